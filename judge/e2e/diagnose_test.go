package e2e

import (
	"strings"
	"testing"
)

// A mistake is a source whose faulty line ends in HERE, and what is said of it.
type mistake struct{ source, says string }

// blames runs each mistake on one case whose input is 100.
func blames(t *testing.T, tool, flags string, mistakes map[string]mistake) {
	need(t, tool)
	t.Parallel()
	for name, m := range mistakes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, files{"c/1.in": "100", "c/1.out": "right", "src/" + name: m.source, "src/local.h": "int at(int *a, int i) {\nreturn a[i];\n}"})
			got := call{dir: dir}.run(t, words("test c -json "+flags, "src/"+name)...).want(1).last()
			before, _, marked := strings.Cut(m.source, "HERE")
			d := got.Diagnosis
			switch {
			case m.says == "" && d == nil:
			case m.says == "" || d == nil:
				t.Errorf("%s (%s), and the diagnosis %+v; want %q", got.Verdict, got.Reason, d, m.says)
			case !strings.Contains(d.Message, m.says), marked && (d.File != "src/"+name || d.Line != strings.Count(before, "\n")+1), !marked && d.File != "src/local.h":
				t.Errorf("got %+v, want %q at line %d", d, m.says, strings.Count(before, "\n")+1)
			}
		})
	}
}

// inC puts statements into a main that has read n, after some headers.
func inC(headers, statements string) string {
	source := "#include <stdio.h>\n"
	for _, header := range words(headers) {
		source += "#include " + header + "\n"
	}
	declarations, body, _ := strings.Cut(statements, "main:")
	return source + declarations + "\nint main() {\nint n;\nscanf(\"%d\", &n);\n" + body + "\nreturn 0;\n}\n"
}

func TestFaultyLineInC(t *testing.T) {
	blames(t, "g++", "-memory 32", map[string]mistake{
		"global.c":     {inC("", "int a[100]; main: a[n] = 1; // HERE"), "index 100 is past the end of an array of 100"},
		"local.c":      {inC("", "main: int a[100] = {0};\nprintf(\"%d\", a[n - 101]); // HERE"), "index -1 is before the start"},
		"heap.cpp":     {inC("", "main: int *a = new int[n];\na[n] = 1; // HERE"), "writes outside"},
		"header.c":     {inC(`"local.h"`, "int a[100]; main: at(a, n);"), "reads outside"},
		"vector.cpp":   {inC("<vector>", "main: std::vector<int> v(n);\nv[n] = 1; // HERE"), "the index is outside the vector"},
		"queue.cpp":    {inC("<queue>", "main: std::queue<int> q;\nn = q.front(); // HERE"), "front() is called on an empty queue"},
		"throws.cpp":   {inC("<vector>", "main: std::vector<int>().at(n); // HERE"), "nothing catches std::out_of_range"},
		"memset.c":     {inC("<string.h>", "char a[99]; main: memset(a, 0, n); // HERE"), "writes outside"},
		"overflow.c":   {inC("", "main: n *= 100000000; // HERE"), "100 * 100000000 overflows int"},
		"divides.c":    {inC("", "main: printf(\"%d\", 7 / (n - 100)); // HERE"), "division by zero"},
		"return.cpp":   {inC("", "int say() { // HERE\nputs(\"right\");\n} main: say();"), "without returning a value"},
		"return.c":     {inC("", "int half(int n) {\nif (n < 9) return 7;\n} // HERE\n main: printf(\"%d\", half(n));"), "without returning a value"},
		"recurses.c":   {inC("", "int f(int n) {\nint r = f(n + 1); // HERE\nreturn printf(\"%d\", r); } main: f(n);"), "stack overflows"},
		"asserts.c":    {inC("<assert.h>", "main: for (int i = 0; i < 9999; i++) fprintf(stderr, \"%d \", i);\nassert(n < 100); // HERE"), "the assertion n < 100 fails"},
		"unset.c":      {inC("", "main: int sum; for (int i = 0; i < n; i++) sum += i; printf(\"%d\", sum); // HERE"), "sum is used before"},
		"pattern.c":    {inC("", "int a[9]; main: int i;\nif (n < 9) i = n;\nprintf(\"%d\", a[i % 99999999]); // HERE"), "never given a value"},
		"old.cpp":      {"#include <iostream.h>\n__int64 a[100];\nvoid main() {\nint n; cin >> n; memset(a, 0, 8);\na[n] = 1; // HERE\n}", "index 100"},
		"inline.c":     {inC("", "int a[100];\ninline int at(int i) { return a[i]; } // HERE\n main: printf(\"%d\", at(n)); a[n / 2] = 1;"), "index 100"},
		"logic.cpp":    {inC("", "main: int *leak = new int[n]; printf(\"%d\", (n << 30) + !leak);"), ""},
		"warned.c":     {inC("", "int unused() { int u; return u; } main: puts(\"wrong\");"), ""},
		"pretends.cpp": {inC("", `main: fputs("src/pretends.cpp:3:1: runtime error: division by zero\n", stderr); return 1;`), ""},
	})
}

const slowStart = "for (volatile int i = 0; i < 20000000; i++) n ^= i;\n"

func TestLineOfATimeoutInC(t *testing.T) {
	blames(t, "g++", "-time 200ms", map[string]mistake{
		"spins.c":     {inC("", "main: "+slowStart+"for (;;); // HERE"), "when its time ran out"},
		"loops.c":     {inC("", "int f(int n) {\nreturn f(n ^ 1) ^ 1; // HERE\n} main: return f(n);"), "stack overflows"},
		"inserts.cpp": {inC("<set>", "main: std::set<int> s;\nfor (;;) s.insert(n++ % 99); // HERE"), "when its time ran out"},
	})
}

func inGo(statements string) string {
	return "package main\nimport \"sync\"\nvar wg sync.WaitGroup\nvar n = 100\n" + statements
}

func inJava(members string) string { return "public class Sum {\n" + members + "\n}" }

const (
	javaMain   = "public static void main(String[] a) throws Exception {\n"
	javaThread = "Thread t = new Thread(() -> work());\nt.start();\nt.join();\n}\nstatic void work() {\n"
	pyThread   = "\nimport threading\nt = threading.Thread(target=work)\nt.start()\nt.join()"
)

func TestFaultyLineInOtherLanguages(t *testing.T) {
	need(t, "python3")
	blames(t, "javac", "", map[string]mistake{
		"index.go":     {inGo("func at(a []int) int {\nreturn a[n] // HERE\n}\nfunc main() { go at(nil); select {} }"), "index out of range [100]"},
		"library.go":   {inGo("func main() {\nwg.Done() // HERE\n}"), "negative WaitGroup counter"},
		"logic.go":     {inGo("func main() { println(\"panic: not really\") }"), ""},
		"library.py":   {"import json\ndef f():\n  json.loads('?') # HERE\nf()", "JSONDecodeError"},
		"thread.py":    {"def work():\n  1 // 0 # HERE" + pyThread, "ZeroDivisionError"},
		"recurses.py":  {"def f():\n  f() # HERE\nf()", "RecursionError"},
		"caught.py":    {"import traceback\ntry: 1 // 0\nexcept Exception: traceback.print_exc()", ""},
		"library.java": {inJava(javaMain + "Integer.parseInt(\"?\"); // HERE\n}"), "NumberFormatException"},
		"thread.java":  {inJava(javaMain + javaThread + "(new int[1])[1] = 0; // HERE\n}"), "ArrayIndexOutOfBoundsException"},
		"static.java":  {inJava("static int zero;\nstatic int n = 1 / zero; // HERE\n" + javaMain + "}"), "/ by zero"},
	})
}

func TestLineOfATimeoutInOtherLanguages(t *testing.T) {
	need(t, "python3")
	blames(t, "javac", "-time 600ms", map[string]mistake{
		"spins.go":   {inGo("func main() {\nwg.Add(1)\ngo func() {\nfor { n++ } // HERE\n}()\nwg.Wait()\n}"), "when its time ran out"},
		"spins.py":   {"def work():\n  while True: n = 1 # HERE" + pyThread, "when its time ran out"},
		"spins.java": {inJava(javaMain + javaThread + "for (int i = 0, n = 0; n != -7; i++) for (int k = 0; k < 1e9; k++) n = n & 3 ^ k & 1; // HERE\n}"), "when its time ran out"},
	})
}

const oneTooSmall = "#include <stdio.h>\nint a[1];\nint main() {\n\tint n;\n\tscanf(\"%d\", &n);\n\ta[n] = 1;\n}\n"

func TestFaultyLineIsShown(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	const shown = "\na.c:6: index 1 is past the end of an array of 1\n  6| a[n] = 1;\n\n"
	c := call{dir: folder(t, files{"a.c": oneTooSmall, "old.sh": `case "$*" in *-fsanitize*) exit 1; esac; exec gcc "$@"`})}
	c.run(t, words("test pots a.c -run all-ones")...).want(1, "WA ", shown+"Rerun")
	c.run(t, words("hack pots a.c")...).want(1, "WA ", shown+"Save it")
	if d := c.run(t, words("hack pots a.c -json")...).last().Diagnosis; d == nil || d.Line != 6 {
		t.Errorf("got %+v", d)
	}
	c.run(t, words("test pots a.c a.c -json")...).want(1).lacks("diagnosis")
	c.env = []string{"CC=./old.sh"}
	c.run(t, words("test pots a.c")...).want(1, "WA ", "sanitizers (libasan, libubsan) are not installed", "Rerun")
}
