package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// A mistake is a source, and what the judge must say of it on the one input 100.
type mistake struct {
	name    string
	source  string // with HERE in a comment on the faulty line
	says    string // a part of the message; "" if no line may be blamed
	certain bool   // it is the line of the crash, not a lead
	flags   string
	header  string // local.h, if the faulty line is there
}

func checkMistakes(t *testing.T, tool string, mistakes []mistake) {
	need(t, tool)
	t.Parallel()
	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			if m.says == timeRanOut {
				needDumps(t)
			}
			if tool == "g++" {
				needFeature(t, sanitizers)
			}
			t.Parallel()
			dir := folder(t, files{"c/1.in": "100", "c/1.out": "right", "src/" + m.name: m.source, "src/local.h": m.header})
			flags := cmp.Or(m.flags, "-time 1m")
			last := call{dir: dir}.run(t, words("test c -json "+flags, "src/"+m.name)...).want(1).last()
			got := last.Diagnosis
			if got == nil || m.says == "" {
				if got != nil || m.says != "" {
					t.Errorf("%s (%s), with the diagnosis %+v; want %q", last.Verdict, last.Reason, got, m.says)
				}
				return
			}
			file := "src/" + m.name
			if m.header != "" {
				file = "src/local.h"
			}
			before, _, _ := strings.Cut(cmp.Or(m.header, m.source), "HERE")
			line := strings.Count(before, "\n") + 1
			if !strings.Contains(got.Message, m.says) || filepath.ToSlash(got.File) != file || got.Line != line || got.Certain != m.certain {
				t.Errorf("%s (%s), with %+v; want %q at %s:%d, certain: %v", last.Verdict, last.Reason, got, m.says, file, line, m.certain)
			}
		})
	}
}

// inC puts statements into a main that has read n.
func inC(declarations, statements string) string {
	return "#include <stdio.h>\n" + declarations + "\nint main() {\nint n;\nscanf(\"%d\", &n);\n" + statements + "\nreturn 0;\n}\n"
}

const harmlessOverflow = "int h = 0; for (int i = 0; i < 20; i++) h = h * 131 + n; printf(\"%d\", h);\n"

// These programs end well and print the wrong thing, so no fault is known to be the cause.
func TestLeadsInC(t *testing.T) {
	checkMistakes(t, "g++", []mistake{
		{name: "global.c", says: "index 100 is past the end of an array of 100",
			source: inC("int a[100];", "a[n] = 1; // HERE")},
		{name: "local.c", says: "index -1 is before the start",
			source: inC("", "int a[100] = {0};\nprintf(\"%d\", a[n - 101]); // HERE")},
		{name: "heap.cpp", says: "writes outside",
			source: inC("", "int *a = new int[n];\na[n] = 1; // HERE")},
		{name: "header.c", says: "reads outside", header: "int at(int *a, int i) {\nreturn a[i]; // HERE\n}",
			source: inC("#include \"local.h\"\nint a[100];", "at(a, n);")},
		{name: "vector.cpp", says: "the index is outside the vector",
			source: inC("#include <vector>", "std::vector<int> v(n);\nv[n] = 1; // HERE")},
		{name: "queue.cpp", says: "front() is called on an empty",
			source: inC("#include <queue>", "std::queue<int> q;\nn = q.front(); // HERE")},
		{name: "overflow.c", says: "100 * 100000000 overflows int",
			source: inC("", "n *= 100000000; // HERE")},
		{name: "after-overflow.c", says: "index 100",
			source: inC("int a[100];", harmlessOverflow+"a[n] = 1; // HERE")},
		{name: "return.c", says: "without returning a value",
			source: inC("int half(int n) {\nif (n < 9) return 7;\n} // HERE", `printf("%d", half(n));`)},
		{name: "return.cpp", says: "without returning a value",
			source: inC(`int say() { puts("wrong"); } // HERE`, "say();"), flags: "-time 1s"},
		{name: "unset.c", says: "sum may be used before",
			source: inC("", `int sum; for (int i = 0; i < n; i++) sum += i; printf("%d", sum); // HERE`)},
		{name: "old.cpp", says: "index 100",
			source: "#include <iostream.h>\n__int64 a[100];\nvoid main() {\nint n; cin >> n; memset(a, 0, 8);\na[n] = 1; // HERE\n}"},
		{name: "inline.c", says: "index 100",
			source: inC("int a[100];\ninline int at(int i) { return a[i]; } // HERE", `printf("%d", at(n)); a[n / 2] = 1;`)},
		{name: "divides.c", says: "division by zero",
			source: inC("", "int unused = 7 / (n - 100); // HERE")},
		{name: "huge.cpp", says: "asks for far too much memory",
			source: inC("#include <vector>", "std::vector<int> v(n * 1000000000000000); // HERE\nprintf(\"%d\", v[n]);")},
		{name: "exits.c", says: "index 100",
			source: inC("int a[100];", "a[n] = 1; // HERE\nreturn 3;")},
	})
}

func TestCausesInC(t *testing.T) {
	// No test divides by zero to crash: an ARM processor, as in a Mac, gives 0 and goes on.
	const null, followsNull = "int *volatile null;\n", "*null = n; // HERE"
	checkMistakes(t, "g++", []mistake{
		{name: "null.c", says: "a null pointer is followed", certain: true,
			source: inC(null, followsNull)},
		{name: "after-overflow.c", says: "a null pointer is followed", certain: true,
			source: inC(null, harmlessOverflow+followsNull)},
		// Only the unoptimised build reads what is never used, and dies there.
		{name: "unused.c", says: "pointer", certain: true,
			source: inC(null, "int *p = null, unused = *p;\nif (n != 100) printf(\"%d\", unused);\n"+followsNull)},
		{name: "after-read.c", says: "pointer", certain: true,
			source: inC("int a[100];\nint *volatile p;", "printf(\"%d\", a[n]);\n*p = 1; // HERE")},
		{name: "after-check.cpp", says: "the assertion n < 100 fails", certain: true,
			source: inC("#include <cassert>\n#include <vector>", "std::vector<int> v(n); printf(\"%d\", v[n]);\nassert(n < 100); // HERE")},
		{name: "tail-call.c", says: "pointer", certain: true, flags: "-time 1m -memory 16",
			source: inC(null+"long f(int n, long s) { return n ? f(n - 1, s + n) : s; }", `*null = f(n * 100000, 0); // HERE`)},
		{name: "wild.c", says: "index 1000000000 is past the end", certain: true,
			source: inC("volatile int a[100];", "a[n * 10000000] = 1; // HERE")},
		{name: "throws.cpp", says: "nothing catches std::out_of_range", certain: true,
			source: inC("#include <vector>", "std::vector<int>().at(n); // HERE")},
		{name: "asserts.c", says: "the assertion n < 100 fails", certain: true,
			source: inC("#include <assert.h>", "for (int i = 0; i < 9999; i++) fprintf(stderr, \"%d \", i);\nassert(n < 100); // HERE")},
		{name: "recurses.c", says: "stack overflows", certain: true, flags: "-time 1m -memory 32",
			source: inC("volatile int stop;\nint f(int n) {\nint r = stop ? 0 : f(n + 1); // HERE\nreturn printf(\"%d\", r); }", "f(n);")},
	})
}

func TestNoBlameInC(t *testing.T) {
	checkMistakes(t, "g++", []mistake{
		{name: "logic.cpp", source: inC("", `int *leak = new int[n]; printf("%d", (n << 30) + !leak);`)},
		{name: "warned.c", source: inC("int unused() { int u; return u; }", `puts("wrong");`)},
		{name: "pretends.cpp", source: inC("", `fputs("src/pretends.cpp:3:1: runtime error: division by zero\n", stderr); return 1;`)},
		// Only the checked build's larger frames overflow the stack.
		{name: "deep.c", flags: "-time 1m -memory 16",
			source: inC("#include <stdlib.h>\n#include <string.h>\nlong f(int n, long s) { return n ? f(n - 1, s + n) : s; }\nchar *volatile p;",
				`printf("%ld", f(n * 100000, 0)); p = malloc(n << 19); memset(p, 1, n << 19);`)},
	})
}

// Each of these programs spends all its time on one line, so it is found there at any speed.
const timeRanOut = "when its time ran out"

func TestTimeoutInC(t *testing.T) {
	checkMistakes(t, "g++", []mistake{
		{name: "spins.c", says: timeRanOut, flags: "-time 500ms",
			source: inC("volatile int v;", "puts(\"start\");\nwhile (v < n) v = 0; // HERE")},
		{name: "empty.c", says: timeRanOut, flags: "-time 500ms",
			source: inC("", "puts(\"start\");\nfor (;;); // HERE")},
		{name: "loops.c", says: timeRanOut, flags: "-time 500ms",
			source: inC("volatile int v;\nint f(int n) { return v ? 0 : f(n ^ 1); } // HERE", "return f(n);")},
		// Its time goes into one long call, because Clang gives no line to some of the code that it inlines.
		{name: "inserts.cpp", says: timeRanOut, flags: "-time 500ms",
			source: inC("#include <vector>\nstd::vector<int> v(1 << 20);", "for (;;) v.insert(v.begin(), n); // HERE")},
		// Only a sanitizer's slow malloc never hands out at once the block that was just freed.
		{name: "moved-on.c", says: timeRanOut, flags: "-time 500ms",
			source: inC("#include <stdlib.h>\nvoid *volatile p, *volatile q;",
				"do { free(p = malloc(n)); free(q = malloc(n)); } while (p != q);\nwhile (p); // HERE")},
		{name: "moved-on.cpp", says: timeRanOut, flags: "-time 500ms",
			source: inC("int *volatile p, *volatile q;",
				"do { delete (p = new int); delete (q = new int); } while (p != q);\nwhile (p); // HERE")},
	})
}

func inGo(declarations string) string {
	return "package main\nimport (\"os\"; \"runtime/debug\"; \"sync\")\nvar _, _ = os.Exit, debug.Stack\nvar wg sync.WaitGroup\nvar n = 100\n" + declarations
}

func TestFaultyLineInGo(t *testing.T) {
	checkMistakes(t, "go", []mistake{
		{name: "index.go", says: "index out of range [100]", certain: true,
			source: inGo("func at(a []int) int {\nreturn a[n] // HERE\n}\nfunc main() { go at(nil); select {} }")},
		{name: "library.go", says: "negative WaitGroup counter", certain: true,
			source: inGo("func main() {\nwg.Done() // HERE\n}")},
		{name: "spins.go", says: timeRanOut, flags: "-time 500ms",
			source: inGo("func main() {\nwg.Add(1)\ngo func() {\nfor n >= 0 { n ^= 1 } // HERE\n}()\nwg.Wait()\n}")},
		{name: "logic.go", source: inGo(`func main() { println("panic: not really") }`)},
		{name: "recovers.go", source: inGo(`func main() { defer func() { recover(); println("panic: caught"); debug.PrintStack(); os.Exit(2) }(); panic(1) }`)},
	})
}

func TestFaultyLineInPython(t *testing.T) {
	const inThread = "\nimport threading\nt = threading.Thread(target=work)\nt.start()\nt.join()"
	// Before Python 3.11 each call takes room on the C stack too, and so many would overflow it.
	const deepLimit = "import sys\nsys.setrecursionlimit(200_000 if sys.version_info >= (3, 11) else 1000)\n"
	const printsCaught = "import sys, traceback\ntry: 1 // 0\nexcept Exception: traceback.print_exc()\n"
	checkMistakes(t, "python3", []mistake{
		{name: "library.py", says: "JSONDecodeError", certain: true, source: "import json\ndef f():\n  json.loads('?') # HERE\nf()"},
		{name: "recurses.py", says: "RecursionError", certain: true, source: "def f():\n  f() # HERE\nf()"},
		{name: "endless.py", says: "RecursionError", certain: true, source: deepLimit + "def f():\n  f() # HERE\nf()"},
		{name: "copies.py", says: "RecursionError", certain: true,
			source: "import copy, sys\nsys.setrecursionlimit(1500)\na = []\nfor _ in range(9999): a = [a]\ncopy.deepcopy(a) # HERE"},
		{name: "returns.py", says: "ZeroDivisionError", certain: true,
			source: "def f(n):\n  return 1 // n + g(n) # HERE\ndef g(n):\n  return f(n - 1)\nf(2)"},
		{name: "second.py", says: "KeyError", certain: true, source: "try: 1 // 0\nexcept Exception:\n  {}[1] # HERE"},
		{name: "spins.py", says: timeRanOut, flags: "-time 2s", source: "def work():\n  while True: n = 1 # HERE" + inThread},
		{name: "thread.py", says: "ZeroDivisionError", source: "def work():\n  1 // 0 # HERE" + inThread},
		{name: "caught.py", source: printsCaught},
		{name: "exits.py", source: printsCaught + "sys.exit(1)"},
	})
}

// .ci/run gives this test Python 3.5 too, whose dicts keep no order.
func TestInnermostOfManyLinesInPython(t *testing.T) {
	source := "def f0():\n  1 // 0 # HERE\n"
	for n := range 200 {
		source += fmt.Sprintf("def f%d():\n  f%d()\n", n+1, n)
	}
	checkMistakes(t, "python3", []mistake{
		{name: "chain.py", says: "ZeroDivisionError", certain: true, source: source + "f200()"},
	})
}

// Python's collections imports modules of these names, which would then hide the user's from
// the probe, and lead it to another line. Before Python 3.14, threading may do that already.
func TestFaultyLineBesideModulesWithStandardNamesInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	for _, module := range words("keyword operator") {
		source := "import sys, " + module + " as own\nif hasattr(own, 'zero') and sys.version_info >= (3, 14): 1 // 0\n2 // 0"
		c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "a.py": source, module + ".py": "zero = 0"})}
		c.run(t, words("test c a.py -time 1m")...).want(1, "This is the cause:\n  a.py:")
	}
}

// inJava puts statements into main, and members after it.
func inJava(statements, members string) string {
	return "public class Sum {\npublic static void main(String[] a) throws Exception {\n" + statements + "\n}\n" + members + "\n}"
}

func TestFaultyLineInJava(t *testing.T) {
	const inThread = "Thread t = new Thread(() -> work());\nt.start();\nt.join();"
	checkMistakes(t, "javac", []mistake{
		{name: "library.java", says: "NumberFormatException", certain: true,
			source: inJava(`Integer.parseInt("?"); // HERE`, "")},
		{name: "static.java", says: "/ by zero", certain: true,
			source: inJava("", "static int zero;\nstatic int n = 1 / zero; // HERE")},
		{name: "recurses.java", says: "stack overflows", certain: true, flags: "-time 1m -memory 100",
			source: inJava("f(0);", "static int f(int n) { return f(n + 1) + 1; } // HERE")},
		{name: "spins.java", says: timeRanOut, flags: "-time 2s",
			source: inJava(inThread, "static void work() {\nfor (int i = 0, n = 0; n != -7; i++) for (int k = 0; k < 1e9; k++) n = n & 3 ^ k & 1; // HERE\n}")},
		{name: "thread.java", says: "ArrayIndexOutOfBoundsException",
			source: inJava(inThread, "static void work() {\n(new int[1])[1] = 0; // HERE\n}")},
		{name: "unnamed.java", says: "ArrayIndexOutOfBoundsException",
			source: inJava(`new Thread(null, Sum::work, "", 1 << 26).start();`, "static void work() {\n(new int[1])[1] = 0; // HERE\n}")},
		{name: "second-main.java", says: "ArrayIndexOutOfBoundsException",
			source: inJava(`new Thread(null, Sum::work, "main", 1 << 26).start();`, "static void work() {\n(new int[1])[1] = 0; // HERE\n}")},
		{name: "caught.java",
			source: inJava(`new RuntimeException(new Error("caught")).printStackTrace(); System.exit(1);`, "")},
	})
}

func TestEndlessRecursionAtAFoldersOwnLimitInJava(t *testing.T) {
	needThat(t, runtime.GOOS != "windows", "a JVM whose overflow takes less memory with -XX:StackReservedPages=0")
	checkMistakes(t, "javac", []mistake{
		{name: "endless.java", says: "stack overflows", certain: true,
			source: inJava("f(0);", "static int f(int n) { return f(n + 1) + 1; } // HERE")},
	})
}

const oneTooSmall = "#include <stdio.h>\nint a[1];\nint main() {\n\tint n;\n\tscanf(\"%d\", &n);\n\ta[n] = 1;\n}\n"

func TestFaultyLineIsShown(t *testing.T) {
	needFeature(t, sanitizers)
	t.Parallel()
	const fault = "  a.c:6: index 1 is past the end of an array of 1\n  6| a[n] = 1;\n\n"
	const lead = "\nA lead, which may be unrelated:\n"
	c := call{dir: folder(t, files{
		"a.c":      oneTooSmall,
		"two/a.c":  edit(t, oneTooSmall, "\n}", "\nif (n == 1) __builtin_abort();\n}"),
		"aborts.c": inC("", "__builtin_abort();"),
		"old.sh":   `case "$*" in *-fsanitize*) exit 1; esac; exec gcc "$@"`,
	})}
	c.run(t, words("test pots a.c -run all-ones")...).want(1, "WA ", lead+fault+"Rerun").lacks("cause")
	const stopped = "\nWhere it stopped:\n  two/a.c:7: the program aborts\n"
	c.run(t, words("test pots two/a.c -run all-ones")...).want(1, stopped, lead+"  two/a.c:6: index 1").lacks("cause")
	const earlier = `"earlier":{"file":"two/a.c","line":6,"message":"index 1 is past the end of an array of 1"}`
	const diagnosis = `"diagnosis":{"file":"two/a.c","line":7,"message":"the program aborts","certain":true,` + earlier + "}"
	c.run(t, words("test pots two/a.c -run all-ones -json")...).want(1, diagnosis)
	c.run(t, words("hack pots two/a.c -json")...).want(1, diagnosis)
	c.run(t, words("test pots aborts.c -run all-ones")...).want(1, "\nThis is the cause:\n  aborts.c:6: the program aborts\n").lacks(lead)
	c.run(t, words("hack pots a.c")...).want(1, "WA ", lead+fault+"Save it")
	if d := c.run(t, words("hack pots a.c -json")...).lacks("certain").last().Diagnosis; d == nil || d.Line != 6 {
		t.Errorf("got %+v", d)
	}
	c.run(t, words("test pots a.c a.c -json")...).want(1).lacks("diagnosis")
	c.env = []string{"CC=./old.sh"}
	c.run(t, words("test pots a.c")...).want(1, "WA ", "sanitizers (libasan, libubsan) are not installed", "Rerun")
}

func TestDoubtfulWarningOnlyAfterAFailureInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	source := inC("", "int last;\nif (n > 0) last = getchar();\nprintf(\"%d\", last);")
	c := call{dir: folder(t, files{"a.c": source, "right/1.in": "7!", "right/1.out": "33", "wrong/1.in": "7!", "wrong/1.out": "8"})}
	c.run(t, words("test right a.c")...).want(0).lacks("uninitialized")
	c.run(t, words("test wrong a.c")...).want(1, "uninitialized")
}

func TestGrowingProgramIsNotFollowedForLongInC(t *testing.T) {
	needFeature(t, sanitizers)
	t.Parallel()
	const headers = "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\nchar *volatile p; int mib;"
	const growsSlowly = `for (mib = 1; mib < 600; mib++) {
		memset(p = malloc(1 << 20), 1, 1 << 20);
		while (clock() < mib * (CLOCKS_PER_SEC / 100)) {}
	}
	fopen(getenv("MARK"), "w");`
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "a.c": inCWithoutInput(headers, growsSlowly)})}
	mark := filepath.Join(c.dir, "reached 600 MiB")
	c.env = []string{"MARK=" + mark}
	c.run(t, words("test c a.c -time 1s -memory 16")...).want(1, "MLE ")
	if _, err := os.Stat(mark); err == nil {
		t.Error("a second run went on for six times the time limit")
	}
}
