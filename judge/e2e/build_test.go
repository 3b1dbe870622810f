package e2e

// Tests whose names end in InC use the compilers that CC and CXX name, and so must
// not depend on one compiler's wording.

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// compilerUnderTest returns the command that CC or CXX names, or else GCC.
func compilerUnderTest(variable string) string {
	usual := map[string]string{"CC": "gcc", "CXX": "g++"}
	return cmp.Or(os.Getenv(variable), usual[variable])
}

func usesClang() bool {
	compiler, _, _ := strings.Cut(compilerUnderTest("CXX"), " ")
	version, _ := exec.Command(compiler, "--version").Output()
	return strings.Contains(string(version), "clang")
}

// withFlags returns a setting of CC or CXX: the compiler under test, and then flags.
func withFlags(variable, flags string) string {
	return variable + "=" + compilerUnderTest(variable) + " " + flags
}

// Each of these prints 7, and must be taken without a note.
func TestValidCodeIsLeftAloneInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	for _, test := range []struct{ name, source string }{
		{"own-type.cpp", "#include <cstdio>\ntypedef long long _int64, *p64;\nint main() { _int64 n = 7; printf(\"%lld\", n); }"},
		{"own-variable.c", "#include <stdio.h>\nint main() { int __int64 = 7; printf(\"%d\", __int64); }"},
		{"raw.cpp", "#include <cstdio>\nconst char s[] = R\"x(\"\n%I64d __int64 void main() )\")x\";\nint main() { printf(\"%d\", int(sizeof s) - 24); }"},
		{"data.c", "#include <stdio.h>\nint main() { char s[9]; printf(\"%d\", sprintf(s, \"%s\", \"%I64d\") + 2); }"},
		{"seventeen.cpp", "#include <iostream>\n#include <utility>\nchar s[9];\nint main() { std::cin >> (s + 1); auto [a, b] = std::pair(3, 4); std::cout << a + b; }"},
		{"formats.c", "#include <stdio.h>\nint main() { char s[99]; printf(\"%zu\", (size_t)sprintf(s, \"%lld%.1Lf\", 1000LL, 0.5L)); }"},
		{"own-bool.c", "#include <stdio.h>\ntypedef int bool;\nint main() { bool n = 7; printf(\"%d\", n); }"},
		{"contest.cpp", "#include <bits/stdc++.h>\nusing namespace std;\nint main() { vector<int> v{14, 21}; random_shuffle(v.begin(), v.end());\n" +
			"register int n = __gcd(v[0], v[1]); auto s = to_string(n + __lg(1)); cout << s; }"},
	} {
		t.Run(test.name, func(t *testing.T) {
			needFeature(t, map[string]feature{"own-variable.c": freeInt64, "seventeen.cpp": cpp17}[test.name])
			t.Parallel()
			dir := folder(t, files{"c/1.in": "", "c/1.out": "7", test.name: test.source})
			call{dir: dir}.run(t, "test", "c", test.name).want(0).lacks("judge: ")
		})
	}
}

func TestUsersFlagsWinInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	for _, test := range []struct {
		name, env, source string
		status            int
		says              string
	}{
		{name: "plain.c", env: withFlags("CC", "-O0"), source: inC("", "#ifndef __OPTIMIZE__\nputs(\"7\");\n#endif")},
		{name: "quoted.c", env: withFlags("CC", `-I 'my libs' "-DZERO=1 - 1"`), source: inC("#include <seven.h>", `printf("%d", SEVEN + ZERO);`)},
		{name: "standard.cpp", env: withFlags("CXX", "-std=c++11"), source: inC("", `printf("%ld", __cplusplus - 201096);`)},
		{name: "older.cpp", env: withFlags("CXX", "-std=c++11"), source: inC("", `auto f = [](auto x) { return x; }; puts(f("7"));`), status: 1, says: "CE "},
		{name: "unclosed.c", env: withFlags("CC", "-I 'my libs"), status: 2, says: "CC: a quote is not closed"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, files{"c/1.in": "", "c/1.out": "7", "my libs/seven.h": "#define SEVEN 7", test.name: test.source})
			call{dir: dir, env: []string{test.env}}.run(t, "test", "c", test.name).want(test.status, test.says)
		})
	}
}

func TestHugeGlobalsAreNamedInC(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs executables in ELF, from which the size is read")
	}
	need(t, "gcc")
	t.Parallel()
	c := call{dir: folder(t, files{
		"c/1.in": "7", "c/1.out": "7",
		"filled.c":    inC("volatile char a[100 << 20];", "for (int i = 0; i < sizeof a; i += 4096) a[i] = 1;"),
		"untouched.c": inC("volatile char a[100 << 20];", `printf("%d", n + a[n]);`),
		"wrong.c":     inC("volatile char a[100 << 20];", `printf("%d", a[n]);`),
	})}
	c.run(t, words("test c filled.c -memory 32 -time 1m")...).want(1, "MLE ", "its globals alone are 100 MiB, and the limit is 32")
	c.run(t, words("test c untouched.c wrong.c -memory 32")...).want(1, "AC  untouched.c").lacks("globals")
}

func TestFullDiskIsNoCE(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.c": "int main() {}", "quotes.c": "#error it says No space left on device\n? // error: No space left on device",
		"full-disk.exe": helper,
	})}
	c.run(t, words("test c quotes.c")...).want(1, "CE ")
	c.env = []string{"CC=./full-disk.exe"}
	c.run(t, words("test c a.c")...).want(2, "no room to write").lacks("CE ")
}

// Dev-C++ 5.11 has GCC 4.9.2, which knows no standard after 2014 and defaults to the oldest.
func TestNewestStandardOfAnOldCompilerIsUsed(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	c := call{env: []string{"CC=./gcc-4.9.exe", "CXX=./g++-4.9.exe"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7", "gcc-4.9.exe": helper, "g++-4.9.exe": helper,
		"c99.c":     inCWithoutInput("", `for (int n = 7; n; n = 0) printf("%d", n);`),
		"14.cpp":    inCWithoutInput("", `auto same = [](auto n) { return n; }; printf("%d", same(7));`),
		"old.cpp":   inCWithoutInput("", `printf("%d", (int)strlen("1234567"));`),
		"wrong.cpp": inCWithoutInput("", `auto n = misspelt;`),
	})}
	c.run(t, words("test c c99.c 14.cpp")...).want(0).lacks("judge: ")
	c.run(t, words("test c old.cpp")...).want(0, "without their #include").lacks("unrecognized")
	c.run(t, words("test c wrong.cpp")...).want(1, "CE ", "misspelt").lacks("unrecognized")
}

// GCC 10 has C++20, but defaults to C++14.
func TestCPP20IsTriedWhateverTheDefault(t *testing.T) {
	needFeature(t, cpp20)
	t.Parallel()
	c := call{env: []string{"CXX=./g++-10.exe"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7", "g++-10.exe": helper,
		"a.cpp": inCWithoutInput("consteval int seven() { return 7; }", `printf("%d", seven());`),
	})}
	c.run(t, words("test c a.cpp")...).want(0)
}

func TestCompilerWithoutThreadsWorks(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := call{env: []string{"CC=./gcc-6.3.exe"}, dir: folder(t, files{
		"c/1.in": "7", "c/1.out": "7", "gcc-6.3.exe": helper,
		"right.c": inC("", `printf("%d", n);`), "wrong.c": inC("void nowhere(void);", "nowhere();"),
	})}
	c.run(t, words("test c right.c")...).want(0)
	c.run(t, words("test c wrong.c")...).want(1, "CE ", "nowhere").lacks("pthread")
}

func TestPython2IsNamed(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	const says = "asks for Python 2 in its #! line, but the judge runs it with Python 3"
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "7",
		"divides.py": "#!/usr/bin/python2\nprint(14 / 2)", "prints.py": "#!/usr/bin/env python2.7\nprint 7", "three.py": "#!/usr/bin/python3\nprint(7) # python2"})}
	c.run(t, words("test c divides.py")...).want(1, "WA ", says)
	c.run(t, words("test c prints.py")...).want(1, "CE ", says)
	c.run(t, words("test c three.py")...).want(0).lacks("Python 2")
}

func TestUsersSettingsChangeNoVerdictInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	const source = `import mine, os, sys, tracemalloc, warnings
warnings.warn("harmless")
f = sys.flags
print(sys.stdout.write_through, f.optimize, f.inspect, f.dev_mode, f.verbose, f.hash_randomization, tracemalloc.is_tracing())
print(getattr(f, "int_max_str_digits", 1) != 0, getattr(f, "safe_path", False), os.environ["OPENBLAS_NUM_THREADS"])`
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "False 0 0 False 0 0 False\nTrue False 1", "a.py": source, "libs/mine.py": ""})}
	c.env = words("PYTHONUNBUFFERED=1 PYTHONOPTIMIZE=1 PYTHONINSPECT=1 PYTHONDEVMODE=1 PYTHONVERBOSE=1 PYTHONHASHSEED=0 "+
		"PYTHONTRACEMALLOC=1 PYTHONINTMAXSTRDIGITS=0 PYTHONSAFEPATH=1 PYTHONWARNINGS=error OPENBLAS_NUM_THREADS=8",
		"PYTHONPATH="+filepath.Join(c.dir, "libs"))
	c.run(t, words("test c a.py")...).want(0)
}

func TestCrashedCheckerInColourInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := call{env: []string{"FORCE_COLOR=1", "PYTHON_COLORS=1"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.py": "", "crashes.py": "[][1]",
		"isolated.py": "import subprocess, sys\nsys.exit(subprocess.call([sys.executable, '-I', 'crashes.py']))",
	})}
	c.run(t, words("test c a.py -checker crashes.py")...).want(2, "the checker crashes.py failed").lacks(`\x1b`)
	c.run(t, words("test c a.py -checker isolated.py")...).want(2, "the checker isolated.py failed")
}

func TestSourcesInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	const sum = "\xC7\xF3\xBA\xCD" // 求和 in GBK
	const braceInGBK = "\x81\x7D"  // one character, whose second byte is that of }
	for _, test := range []struct {
		name, source string
		status       int
		says         string
	}{
		{"1 a+b.java", "// public class Not {\npackage poj.easy;\nclass First { String s = \"}\"; }\npublic final class Sum { /* " + sum + " \x95\\u */ " + javaSum + "}", 0, "/384 MiB"},
		{"gbk.java", "public class " + sum + " { int " + braceInGBK + "; " + javaSum + "}", 0, "AC"},
		{"utf8.java", "public class 求和 {" + javaSum + "}", 0, "AC"},
		{"bom.java", "\uFEFFclass Helper {}class Solver {" + javaSum + "}", 0, "AC"},
		{"latin.java", "public class Main { /* caf\xe9*/" + javaSum + "}", 0, "AC"},
		{"self-test.java", "class Sums { public static void main(String[] x) {} } class Main {" + javaSum + "}", 0, "AC"},
		{"method.java", "class Solver { void main(int n) {} } class Main {" + javaSum + "}", 0, "AC"},
		{"no-main.java", "class Solver { static void mian() {} }", 1, "no-main.java has no main method"},
		{"syntax.java", "public class " + sum + " {", 1, "syntax.java:1:"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, files{"cases/1.in": "1 2", "cases/1.out": "3", test.name: test.source})
			call{dir: dir}.run(t, "test", "cases", test.name).want(test.status, test.says)
		})
	}
}

// Java itself says whether it starts a main that is not static.
func TestMainThatIsNotStaticInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	const source = `package p; public class A { void main() { System.out.print("A"); } }
class B { public static void main(String[] x) { System.out.print("B"); } }`
	dir := folder(t, files{"A.java": source})
	must(t, exec.Command("javac", "-d", dir, filepath.Join(dir, "A.java")).Run())
	want := "B"
	if exec.Command("java", "-cp", dir, "p.A").Run() == nil {
		want = "A"
	}
	cases := folder(t, files{"1.in": "", "1.out": want})
	call{dir: dir}.run(t, "test", cases, "A.java").want(0)
}

// Python itself says which of these files it runs.
func TestEncodingOfASourceInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	const sum = "\xC7\xF3\xBA\xCD" // 求和 in GBK
	for _, source := range []string{
		"# 求和", "# " + sum, "x = 1\nx = 2 # " + sum, "# coding: gbk\n# " + sum, "#!/bin/python\r\n# -*- coding: gbk -*-\r\n# " + sum,
		"x = 1\n# coding: gbk\n# " + sum, "# coding: utf-8\n# " + sum, "\uFEFF# " + sum, "# coding: ascii\n# " + sum,
	} {
		dir := folder(t, files{"c/1.in": "", "c/1.out": "7", "a.py": source + "\nprint(7)\n"})
		e := call{dir: dir}.run(t, words("test c a.py")...)
		if exec.Command(python(), filepath.Join(dir, "a.py")).Run() == nil {
			e.want(0)
		} else {
			e.want(1, "CE ")
		}
	}
	call{dir: folder(t, files{"a.py": "\n# " + sum})}.run(t, words("test pots a.py")...).want(1, "a.py:2: error: this line is not UTF-8", "# coding: gbk")
}
