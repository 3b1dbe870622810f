package e2e

import (
	"encoding/binary"
	"os"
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

func TestSourceInUTF16IsToldSo(t *testing.T) {
	t.Parallel()
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		inC := utf16Text(order, "#include <stdio.h>\r\nint main() {"+cSum+"}")
		inGo := utf16Text(order, goSum)
		c := call{dir: folder(t, files{
			"c/1.in": "1 2", "c/1.out": "3", "a.c": inC, "a.cpp": inC, "a.go": inGo, "a.py": utf16Text(order, "print(3)"),
			"package/a.go": inGo, "module/a.go": inGo, "module/go.mod": "module m",
			"second/a.go": `package main; import "fmtt"`, "second/b.go": inGo, "second/go.mod": "module m",
		})}
		for _, file := range words("a.c a.cpp a.go a.py package/a.go module/a.go second/b.go") {
			program, _, _ := strings.Cut(file, "/")
			c.run(t, "test", "c", program).want(1, "CE ", file+": error: this file is UTF-16; save it as UTF-8")
		}
	}
}

func TestFileThatGoLeavesOutMayBeUTF16(t *testing.T) {
	t.Parallel()
	old := utf16Text(binary.LittleEndian, goSum)
	c := call{dir: folder(t, files{
		"c/1.in": "1 2", "c/1.out": "3", "go.mod": "module m",
		"right/_old.go": old, "right/a.go": goSum,
		"wrong/_old.go": old, "wrong/a.go": goSum + "}",
		"alike/_old.go": old, "alike/main_old.go": goSum + "}",
	})}
	c.run(t, words("test c right")...).want(0)
	c.run(t, words("test c wrong")...).want(1, "a.go:4:").lacks("UTF-16")
	c.run(t, words("test c alike")...).want(1, "main_old.go:4:").lacks("UTF-16")
}

func TestSideFilesOfAMacAreNoPartOfAGoPackage(t *testing.T) {
	t.Parallel()
	const sideFile = "\x00\x05\x16\x07"
	c := call{dir: folder(t, files{
		"c/1.in": "1 2", "c/1.out": "3",
		"sum/main.go": goSum, "sum/._main.go": sideFile, "sum/._gone.cpp": sideFile, "sum/.old.cpp": "",
		"none/._main.go": sideFile, "none/._gone.cpp": sideFile,
	})}
	c.run(t, words("test c sum")...).want(0).lacks("judge: ")
	c.run(t, words("test c none")...).want(2, "a folder with no Go files")
}

func TestRowOfACompileErrorQuotesNoSourceInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "old.py": `print "Error: no input"`, "indents.py": ` print("ValueError: no")`})}
	c.run(t, words("test c old.py indents.py")...).want(1, "CE  old.py: SyntaxError: ", "CE  indents.py: IndentationError: ")
}

func TestWarningsHideNoSyntaxErrorInPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	source := strings.Repeat("if len('') is 1: pass\n", 20) + "return 7"
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "a.py": source})}
	c.run(t, words("test c a.py")...).want(1, "CE ", "line 21", "SyntaxError: ").lacks("SyntaxWarning")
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
