package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	goSum   = "package main\nimport \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }\n"
	javaSum = "public static void main(String[] x) { java.util.Scanner s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); }"
	cSum    = `int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);`
)

func TestLanguages(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		tool, file, source string
		status             int
		says               string
	}{
		{"go", "my_test.go", goSum, 0, "/2000 ms"},
		{"go", "package/sum.go", goSum, 0, "AC"},
		{"go", "syntax.go", "package main\nfunc main() {", 1, "syntax.go:2:"},
		{"go", "library.go", "package library", 1, "CE"},

		{"gcc", "-sum.c", "#include <stdio.h>\n#include <math.h>\nint main() {\n#if defined ONLINE_JUDGE && defined __OPTIMIZE__\n" + cSum + "\nreturn pow(a, b) < 0;\n#endif\n}", 0, "AC"},
		{"gcc", "syntax.c", "int main() {", 1, "syntax.c:1:"},
		{"g++", "新 SUM.CPP", "#include <cstdio>\nint main() { auto sum = [] {" + cSum + "}; sum(); }", 0, "AC"},
		{"g++", "no-main.cpp", "int mian() { return 0; }", 1, "there is no main function"},

		{"python3", "sum.py", "import os\nos.environ['ONLINE_JUDGE']\nprint(sum(map(int, input().split())))", 0, "/6000 ms"},
		{"python3", "syntax.py", "print(3)\nprint 3", 1, "CE"},
		{"python3", "raises.py", "1 / 0", 1, "ZeroDivisionError"},
	} {
		t.Run(test.file, func(t *testing.T) {
			need(t, test.tool)
			t.Parallel()
			dir := folder(t, files{"cases/1.in": "1 2", "cases/1.out": "3", test.file: test.source})
			program, _, _ := strings.Cut(test.file, "/")
			if program[0] == '-' {
				program = "./" + program
			}
			call{dir: dir}.run(t, "test", "cases", program).want(test.status, test.says)
		})
	}
}

func TestPackageInAModule(t *testing.T) {
	t.Parallel()
	call{dir: root}.run(t, words("test pots ./pots -run ^sample$")...).want(0, "pots (the Go package in ./pots): 1 case;")
}

func TestExplicitLimitsHaveNoAllowance(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	dir := folder(t, files{"1.in": "", "1.out": "", "a.py": ""})
	call{dir: dir}.run(t, words("test . a.py -time 4s -memory 100")...).want(0, "/4000 ms", "/100 MiB")
}

func TestCompileErrorInJSON(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"a.go": "package main\nfunc main() {"})
	for _, command := range []string{"test", "hack"} {
		all := call{dir: dir}.run(t, command, "pots", "a.go", "-json").want(1).objects()
		if len(all) != 1 || all[0].Verdict != "CE" || !strings.Contains(all[0].Reason, "a.go:2") {
			t.Errorf("%s: got %+v", command, all)
		}
	}
}

func TestChoiceOfCompiler(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "", "1.out": "7", "a.c": "", "a.go": "", "a.py": "", "a.java": "",
		"a.cpp": "#include <cstdio>\nint main() { printf(\"%d\", SEVEN); }"})
	for file, remedy := range map[string]string{"a.c": "CC", "a.cpp": "CXX", "a.go": "install Go", "a.py": "install Python", "a.java": "install a JDK"} {
		call{dir: dir, env: []string{"PATH=", "CC=", "CXX="}}.run(t, "test", ".", file).want(2, remedy)
	}
	call{dir: dir, env: []string{"CC=no-such-cc"}}.run(t, "test", ".", "a.c").want(2, "no-such-cc", "correct CC")
	need(t, "g++")
	call{dir: dir, env: []string{"CXX=g++ -DSEVEN=7"}}.run(t, "test", ".", "a.cpp").want(0)
}

func TestJavaBesideJavacIsRunInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "1 2", "c/1.out": "3", "a.java": "class A {" + javaSum + "}", "old/" + executable("java"): helper})}
	c.env = []string{"PATH=" + filepath.Join(c.dir, "old") + string(os.PathListSeparator) + os.Getenv("PATH")}
	c.run(t, words("test c a.java")...).want(0)
}

// The judge chooses a garbage collector too, and Java refuses to have two.
func TestOptionsThatStopTheJVMGiveNoVerdictInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	const twoCollectors = "-XX:+UseG1GC"
	c := call{dir: folder(t, files{
		"c/1.in": "1 2", "c/1.out": "3", "a.java": "class A {" + javaSum + "}", "wrong.java": "class A {",
		"gbk.java": "class A { int \xC7\xA1; " + javaSum + "}",
	})}
	for _, variable := range words("_JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS") {
		c.env = []string{variable + "=" + twoCollectors}
		e := c.run(t, words("test c a.java")...)
		java := exec.Command("java", "-XX:+UseSerialGC", "-version")
		java.Env = append(java.Environ(), c.env...)
		if java.Run() == nil { // Java 8 does not know the last variable
			e.want(0)
		} else {
			e.want(2, "the JVM does not start", "Picked up "+variable+": "+twoCollectors).lacks("RE ", "CE ")
		}
	}
	c.run(t, words("test c wrong.java")...).want(1, "CE ")

	// It takes a JVM to read GBK, and a JVM that does not start ends with the status of a checker's WA.
	c.env = []string{"_JAVA_OPTIONS=" + twoCollectors}
	c.run(t, words("test c gbk.java")...).want(2, "the JVM does not start").lacks("CE ")
	c.run(t, words("test c -checker a.java", learner(t, "echo")...)...).want(2, "the JVM does not start").lacks("WA ")
}

func TestHarmlessOptionsStillWorkInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "a.java": inJava("assert false;", "")})}
	c.env = []string{"JAVA_TOOL_OPTIONS=-ea -XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput -XX:LogFile=jvm.log"}
	c.run(t, words("test c a.java")...).want(1, "RE ", "AssertionError")
	if _, err := os.Stat(filepath.Join(c.dir, "jvm.log")); err == nil {
		t.Error("Java's log is in the user's folder")
	}
}

// A checker, a generator and the reader of GBK run in the user's folder, so an option may name
// a file there. A reference does not.
func TestOptionsAreTriedWhereAProgramRunsInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{env: []string{"JDK_JAVA_OPTIONS=@options"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "options": "-ea", "cat.exe": helper,
		"silent.java": inJava("", ""), "gen.java": inJava("System.out.println(1);", ""), "gbk.java": "// \xC7\xF3\nclass A {",
	})}
	c.run(t, words("test c cat.exe -checker silent.java")...).want(0)
	c.run(t, words("hack c cat.exe -gen gen.java -for 1ms")...).want(0)
	c.run(t, words("test c gbk.java")...).want(1, "CE ", "gbk.java:2:")
	c.run(t, words("hack c cat.exe -gen gen.java -ref gen.java -for 1ms")...).lacks("the reference gen.java failed")
}

func TestJVMIsTriedOnlyWhenThereAreOptions(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.java": inJava("", ""),
		"bin/javac.sh": `PATH=$REAL_PATH; exec javac "$@"`,
		"bin/java.sh":  `PATH=$REAL_PATH; case "$*" in *-version) kill -9 $$;; esac; exec java "$@"`,
	})}
	bin := filepath.Join(c.dir, "bin")
	for _, tool := range words("javac java") {
		must(t, os.Rename(filepath.Join(bin, tool+".sh"), filepath.Join(bin, tool)))
	}
	c.env = words("JAVA_TOOL_OPTIONS= _JAVA_OPTIONS= JDK_JAVA_OPTIONS=", "PATH="+bin, "REAL_PATH="+os.Getenv("PATH"))
	c.run(t, words("test c a.java")...).want(0)
	c.env = append(c.env, "JDK_JAVA_OPTIONS=-ea")
	c.run(t, words("test c a.java")...).want(2, "killed")
}
