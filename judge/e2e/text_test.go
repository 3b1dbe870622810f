package e2e

// On Windows these tests concern the code page, and CI runs them under two.

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// executable returns the file name by which PATH finds a program.
func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// pythonIn makes a Python in a new folder of the given name, and returns the place for PATH.
func pythonIn(t *testing.T, name string) string {
	dir := filepath.Join(t.TempDir(), name)
	if output, err := exec.Command(python(), "-m", "venv", "--without-pip", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(dir, "Scripts")
	}
	return filepath.Join(dir, "bin")
}

// inChineseFolders returns a call whose own folder, temporary folder and cache have
// Chinese names with blanks. Its one case, in 第 1 题, asks for the input and then 是.
func inChineseFolders(t *testing.T, content files) call {
	all := files{"临时 文件/.keep": "", "张 三/第 1 题/甲.in": "题\n", "张 三/第 1 题/甲.out": "题是\n"}
	for name, text := range content {
		all["张 三/"+name] = text
	}
	dir := folder(t, all)
	temp := filepath.Join(dir, "临时 文件")
	env := []string{"TMP=" + temp, "TMPDIR=" + temp, "JUDGE_CACHE=" + filepath.Join(dir, "缓 存"), "PYTHONIOENCODING=gbk"}
	return call{dir: filepath.Join(dir, "张 三"), env: env}
}

func TestChineseTextAndNames(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ tool, name, right, broken, says string }{
		{
			tool: "g++", name: "作 业/求 和.cpp",
			right:  "#include <iostream>\n#include \"local.h\"\nint main() { std::string s; std::cin >> s; std::cout << s << YES; }",
			broken: "int main() {\nmisspelt(1, 2);\n}", says: "misspelt(1, 2);",
		},
		{
			tool: "python3", name: "作 业/求 和.py",
			right:  "text = input()\nprint(text + '是' * len(text))",
			broken: "\nraise ValueError('错')", says: "ValueError: 错",
		},
		{
			tool: "javac", name: "作 业/求 和.java",
			right:  `public class 求和 { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next() + "是"); } }`,
			broken: "public class 求和 {\nint n = 错; }", says: "int n = 错",
		},
		{
			tool: "javac", name: "作 业/抛 出.java",
			broken: "public class 抛出 {\npublic static void main(String[] a) { throw new Error(\"错\"); } }", says: "Error: 错",
		},
		{
			tool: "go", name: "作 业/求 和.go",
			right:  "package main\nimport \"fmt\"\nfunc main() { var s string; fmt.Scan(&s); fmt.Println(s + \"是\") }",
			broken: "package main\nfunc main() { panic(\"错\") }", says: "panic: 错",
		},
	} {
		t.Run(test.tool, func(t *testing.T) {
			need(t, test.tool)
			t.Parallel()
			c := inChineseFolders(t, files{test.name: test.broken, "作 业/local.h": "#include <string>\n#define YES \"是\""})
			c.run(t, "test", "第 1 题", test.name, "-time", "1m").want(1, test.name+":2", test.says).lacks(`\x`, "/copy/")
			if test.right != "" {
				must(t, os.WriteFile(filepath.Join(c.dir, test.name), []byte(test.right), 0o666))
				c.run(t, "test", "第 1 题", test.name, "-time", "1m").want(0, "AC  第 1 题: ")
			}
		})
	}
}

func TestChineseNamesInAWarningAndAHeader(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := inChineseFolders(t, files{
		"求 和.c":   "#include <stdio.h>\nint none() {}\nint main() { puts(\"题是\"); }",
		"作 业/a.c": "#include \"local.h\"", "作 业/local.h": "int n = ?;",
	})
	c.run(t, "test", "第 1 题", "求 和.c").want(0, "judge: 求 和.c:2: warning: ")
	c.run(t, "test", "第 1 题", "作 业/a.c").want(1, "作 业/local.h:1:")
}

func TestChineseTemporaryFolderReachesAChecker(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := inChineseFolders(t, files{"检 查.c": "#include <stdio.h>\nint main(int n, char **files) { return !fopen(files[2], \"r\"); }"})
	c.run(t, append([]string{"test", "第 1 题", "-checker", "检 查.c"}, learner(t, "echo")...)...).want(0)
}

func TestChineseFolderOfPython(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := inChineseFolders(t, files{"a.py": "import sys\nassert '张 三' in sys.executable\nprint('题是')"})
	c.env = append(c.env, "PATH="+pythonIn(t, "张 三"))
	c.run(t, "test", "第 1 题", "a.py", "-time", "1m").want(0)
}
