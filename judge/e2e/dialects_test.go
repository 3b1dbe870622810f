package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const bigSum = "4000000005"

func judgeSource(t *testing.T, content files, args ...string) ending {
	t.Helper()
	need(t, "gcc", "g++")
	content["sum/1.in"], content["sum/1.out"] = "4000000000 5\n", bigSum+"\n"
	dir := folder(t, content)
	e := call{dir: dir}.run(t, append(words("test sum"), args...)...)
	for name, text := range content {
		if read(t, filepath.Join(dir, name)) != text {
			t.Errorf("%s has been changed", name)
		}
	}
	return e
}

func TestCodeThatPOJAcceptsInC(t *testing.T) {
	t.Parallel()
	const onSomeCompilers = "?" // others take it as it stands
	const read = `scanf("%I64d%I64d", &a, &b); `
	for name, test := range map[string]struct{ source, forgiven string }{
		"int64.cpp":    {"#include <cstdio>\nint main() { unsigned __int64 u = 0; __int64 a, b; " + read + `printf("%3I64u\n", __int64(a) + b + u); }`, "__int64; %I64"},
		"typedef.c":    {"#include <stdio.h>\ntypedef long long __int64;\nint main() { __int64 a, b; " + read + `printf("%I64d\n", a + b); }`, "%I64"},
		"macro.cpp":    {"#include \"format.h\"\nint main() { printf(\"%\" LONG \"\\n\", 4000000005LL); }", "%I64"},
		"void.c":       {"#include <stdio.h>\nvoid main();\nvoid main(int n, char **v) { if (n) { puts(\"4000000005\"); return; } main(1, v); }", "void main"},
		"void.cpp":     {"#include <cstdio>\nvoid\nmain(void) { puts(\"4000000005\"); return; }", "void main"},
		"c89.c":        {"#include <stdio.h>\ninline int restrict(int n) { return n; }\nmain() { restrict(INT_MAX - puts(\"4000000005\")); }\r\n\x1A", "restrict as a name; the C of 1989"},
		"streams.cpp":  {"#include <iostream.h>\n#include <iomanip.h>\nint max, left;\nvoid main() { cout << setw(2) << 4000000005LL + max + left << endl; }", "<iostream.h>; <iomanip.h>; void main"},
		"open.cpp":     {"#include <iostream.h>\nint main() { string s = \"5000000004\"; reverse(s.begin(), s.end()); cout << s; }", "<iostream.h>; the C++ of 1998, and a missing #include <algorithm> or std::"},
		"names.cpp":    {"#include <iostream>\nusing namespace std;\nint data[2], size;\nint main() { memset(data, INT_MAX, 8); cout << 4000000005LL + size; }", "the C++ of 1998, and C's functions without their #include"},
		"compare.c":    {"#include <stdio.h>\n#include <stdlib.h>\nint by(int *x, int *y) { return *x - *y; }\nint main() { int v[] = {9, 5}; qsort(v, 2, 4, by); printf(\"400000000%d\", v[0]); }", onSomeCompilers},
		"bare.c":       {"#include <stdio.h>\nint walk(int n) { if (!n) return; return walk(n - 1); }\nint main() { walk(3); puts(\"4000000005\"); }", onSomeCompilers},
		"untyped.cpp":  {"#include <cstdio>\nmain() { auto s = \"4000000005\"; puts(s); }", onSomeCompilers},
		"twenty.cpp":   {"#include <cstdio>\nconsteval long long sum() { return 4000000005; }\nint main() { printf(\"%lld\", sum()); }", ""},
		"narrows.cpp":  {"#include <cstdio>\nchar c[] = {200};\nint main() { auto p = puts; p(\"4000000005\"); }", ""},
		"innocent.cpp": {"#include <cstdio>\n#include <cstring>\nnamespace my { void main() {} }\n// __int64\nint main() { char s[99]; sprintf(s, \"%%I64d void main() __int64\"); my::main(); if (strlen(s) == 25) puts(\"4000000005\"); }", ""},
	} {
		t.Run(name, func(t *testing.T) {
			needFeature(t, map[string]feature{"int64.cpp": freeInt64, "typedef.c": freeInt64, "twenty.cpp": cpp20}[name])
			t.Parallel()
			e := judgeSource(t, files{"src/" + name: test.source, "src/format.h": "#include <stdio.h>\n#define LONG \"I64d\"\n"}, "src/"+name).want(0)
			switch test.forgiven {
			case "":
				e.lacks("judge: ")
			case onSomeCompilers:
			default:
				e.want(0, "judge: today's judges ", "refuse src/"+name, "by allowing: "+test.forgiven+".\n").lacks("warning")
			}
		})
	}
}

func TestOldCodeIsShownItsModernErrorInC(t *testing.T) {
	t.Parallel()
	const forgets = "#include <stdio.h>\nint main() {\nchar s[] = \"5000000004\";\nstd::reverse(s, s + 10);\nputs(s); }"
	e := judgeSource(t, files{"a.cpp": forgets}, "a.cpp").want(0, "AC ")
	if !regexp.MustCompile(`^judge: today's judges refuse a.cpp, with this error:\n    a.cpp:4:\d+: error: .*\n.*\n$`).MatchString(e.stderr) {
		t.Errorf("says:\n%s", e.stderr)
	}
	const compiles = "#include <stdio.h>\nint main() { printf(\"%I64d\", 4000000005LL); }"
	judgeSource(t, files{"a.c": compiles}, "a.c").want(0, "today's judges may refuse a.c, or run it wrongly").lacks("error")
}

func TestCompileErrorIsTheOneThatBlocksInC(t *testing.T) {
	t.Parallel()
	manyWarnings := "#include <cstdio>\n" + strings.Repeat("int f() __attribute__((unknown));\n", 200)
	for name, test := range map[string]struct{ source, first string }{
		"old.cpp":     {"#include <iostream.h>\n__int64 a[9];\nvoid main() {\nmemset(a, 0, 8);\nmisspelt();\n}", `old.cpp:5:\d+: error: .*misspelt`},
		"new.cpp":     {"int main() {\nauto f = [] {};\nmisspelt();\n}", `new.cpp:3:\d+: error: .*misspelt`},
		"newer.cpp":   {"#include <coroutine>\nint main() { misspelt(); }", `newer.cpp:2:\d+: error: .*misspelt`},
		"broken.cpp":  {"int main() { int n = \"text\"; }", `broken.cpp:1:\d+: error: `},
		"late.cpp":    {manyWarnings + "int main() { misspelt(); }", `late.cpp:202:\d+: error: (?s:.*)\n  \.\.\. [\d,]{3,} more lines\n$`},
		"library.cpp": {"#include <set>\nstruct P {};\nint main() {\nstd::set<P>().insert(P());\n}", `library.cpp:4:\d+: .* here\n.*error: `},
		"clash.cpp":   {"#include <stdio.h>\nint index[2];\nint main() { memset(index, 0, 8); }", `clash.cpp:2:\d+: error: .*index(?s:.*)clash.cpp:3: .*memset`},
		"modern.cpp":  {"#include <stdio.h>\nconstexpr int n = 1;\nint main() { memset(0, 0, 0); }", `modern.cpp:3:\d+: error: .*memset`},
		"empty.cpp":   {"", `empty.cpp: error: there is no main function\n$`},
		"link.cpp":    {"int f();\nint main() { return strlen(\"\") + f(); }", `(.*\n)?.*undefined reference`},
	} {
		t.Run(name, func(t *testing.T) {
			needFeature(t, map[string]feature{"newer.cpp": cpp20, "clash.cpp": takenIndex}[name])
			t.Parallel()
			e := judgeSource(t, files{name: test.source}, name).want(1, "CE ")
			if !regexp.MustCompile(`Compiler:\n(.*: In function .*\n)?  `+test.first).MatchString(e.stdout) || strings.Count(e.stdout, "\n") > 18 {
				t.Errorf("want %s first in:\n%s", test.first, e.stdout)
			}
		})
	}
}

// pageOfWarnings takes 20 lines of a source, and would fill the report of a CE.
var pageOfWarnings = strings.Repeat("int f() __attribute__((unknown));\n", 20)

// Clang and GCC 5 have this. A newer GCC is "sorry", and does not call it an error.
var capturedTables = feature{"lambdas that capture an array of variable size", "-std=gnu++14 -O2", `void clearTable(int n) {
int table[n][n];
auto clear = [&](int i) { table[i][i] = 0; };
clear(0); }
`}

// The attempt in C++98 would blame the auto.
func TestWhatGCCHasNotImplementedIsShownInC(t *testing.T) {
	t.Parallel()
	source := pageOfWarnings + capturedTables.source + inCWithoutInput("", `puts("`+bigSum+`");`)
	e := judgeSource(t, files{"a.cpp": source}, "a.cpp")
	if hasFeature(t, capturedTables) {
		e.want(0)
	} else {
		e.want(1, "CE ", "a.cpp:23:", "sorry, unimplemented").lacks("does not name a type")
	}
}

// GCC is sorry at each use of the array, and so more often than another attempt has errors.
func TestRepeatedSorryDoesNotChooseTheMessageInC(t *testing.T) {
	t.Parallel()
	const start = "int main(int n, char **) {\n"
	const captures = `
auto clear = [&] { table[0][0] = table[0][1] = table[1][0] = table[1][1] = table[2][2] = 0; };
clear(); }`
	const typo = start + "misspelt(); int table[n][n];" + captures
	judgeSource(t, files{"a.cpp": typo}, "a.cpp").want(1, "CE ", "a.cpp:2:").lacks("does not name a type")

	const forgiven = start + "__int64 table[n][n];" + captures
	if !hasFeature(t, capturedTables) {
		judgeSource(t, files{"a.cpp": forgiven}, "a.cpp").want(1, "CE ", "sorry, unimplemented").lacks("error: ")
	}
}

func TestAssemblersErrorIsShownInC(t *testing.T) {
	t.Parallel()
	const source = `int main() {
auto n = 0;
asm("enlarge");
return n; }`
	for _, before := range []string{"", pageOfWarnings} {
		judgeSource(t, files{"a.cpp": before + source}, "a.cpp").want(1, "CE ", "enlarge").lacks("does not name a type")
	}
}

func TestWarningThatSaysErrorIsNotTheAssemblersInC(t *testing.T) {
	t.Parallel()
	const source = `__attribute__((deprecated("old.h:12: Error: do not use"))) void f();
int main() { f(); f(); f(); f(); f(); f();
return misspelt; }`
	judgeSource(t, files{"a.cpp": source}, "a.cpp").want(1, "CE ", "a.cpp:3:", "misspelt")
}

func TestBrokenToolchainIsNoCE(t *testing.T) {
	need(t, "gcc", "javac", "python3")
	t.Parallel()
	dir := folder(t, files{"1.in": "", "1.out": "", "a.go": "package main\nfunc main() {}", "a.c": "int main() {}", "a.java": "class A {}"})
	for _, test := range []struct {
		program string
		env     []string
	}{
		{"a.go", []string{"GOFLAGS=-bogus"}},
		{"a.go", []string{"HOME=", "XDG_CACHE_HOME=", "LocalAppData=", "GOCACHE="}},
		{".", []string{"GOFLAGS=-bogus"}},
		{"a.c", []string{"CC=gcc -bogus"}},
		{"a.c", []string{"CC=gcc -lbogus"}},
		{"a.java", []string{"JAVA_TOOL_OPTIONS=-bogus"}},
	} {
		call{dir: dir, env: test.env}.run(t, "test", ".", test.program).want(2, "the compiler does not work").lacks("CE ")
	}
}

func TestCompilerAtItsLimitIsNotRunAgain(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"a.cpp": "", "floods.exe": helper})
	call{dir: dir, env: []string{"CXX=./floods.exe"}}.run(t, words("test pots a.cpp")...).want(1, "CE ", "prints more than")
	if runs := read(t, filepath.Join(dir, "runs")); runs != "run\n" {
		t.Errorf("the compiler says %q", runs)
	}
}

func TestPythonThatDoesNotWorkIsPassedOver(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "", "1.out": "", "a.py": "", "stub/" + executable("python3"): helper})}
	stub := filepath.Join(c.dir, "stub")
	c.env = []string{"PATH=" + stub}
	c.run(t, words("test . a.py")...).want(2, "install Python 3", "Python was not found")
	c.env = []string{"PATH=" + stub + string(os.PathListSeparator) + pythonIn(t, "venv")}
	c.run(t, words("test . a.py")...).want(0)
}

func TestLocaleIsIgnoredInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	dir := folder(t, files{"1.in": "1.5", "1.out": "1.5", "a.java": `class A { public static void main(String[] x) { System.out.printf("%.1f", new java.util.Scanner(System.in).nextDouble()); } }`})
	call{dir: dir, env: []string{"LC_ALL=de_DE.UTF-8", "JAVA_TOOL_OPTIONS=-Duser.language=de -Duser.country=DE"}}.run(t, words("test . a.java")...).want(0)
}

func TestNoteThatPOJWouldRefuseInC(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	const prints = `int main() { puts("4"); }`
	for source, why := range map[string]string{
		"#include <bits/stdc++.h>\n":                                  "no <bits/stdc++.h>",
		"#include <cstdio>\nauto n = 1;\n":                            "needs C++11",
		"#include <cstdio>\nstruct P { int x = 0; };":                 "needs C++11",
		"#include <cstdio>\nlong long index; // auto, <bits/stdc++\n": "",
	} {
		e := call{dir: folder(t, files{"a.cpp": source + prints})}.run(t, words("test flipgame a.cpp -run ^sample$")...).want(0, why)
		if why == "" {
			e.lacks("POJ")
		}
	}
	judgeSource(t, files{"a.cpp": "#include <cstdio>\nint main() { auto s = \"" + bigSum + "\"; puts(s); }"}, "a.cpp").want(0).lacks("POJ")
}

func TestWarningsThatMeanABugInC(t *testing.T) {
	t.Parallel()
	const style = "#include <stdio.h>\nchar s[9];\nmain() { int unused; unsigned n = 1; if (n < -1) scanf(\"%s\", &s); puts(\"" + bigSum + "\"); }\n"
	judgeSource(t, files{"a.cpp": style}, "a.cpp").want(0).lacks("warning")
	const bugs = "int none() {}\nint unset() { int n; return n; }\nint past() { return s[20]; }\nvoid format() { printf(\"%d\", 1.5); }\n"
	if e := judgeSource(t, files{"a.cpp": style + bugs}, "a.cpp").want(0, "judge: a.cpp:4: warning: "); strings.Count(e.stderr, "warning") != 3 {
		t.Errorf("want three warnings:\n%s", e.stderr)
	}
}
