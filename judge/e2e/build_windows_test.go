package e2e

// These tests give the judge a student's PATH and folders.

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

var printsSeven = files{"c/1.in": "", "c/1.out": "7", "a.cpp": "#include <iostream>\nint main() { std::cout << 7; }"}

func compileIn(t *testing.T, dir, line string) {
	cmd := exec.Command("g++", words(line)...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestAnotherProgramsDLLOnPath(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	c := call{dir: folder(t, printsSeven)}
	other := folder(t, files{"empty.c": ""})
	compileIn(t, other, "-shared -o libstdc++-6.dll empty.c")
	c.env = []string{"PATH=" + other + ";" + os.Getenv("PATH")}
	c.run(t, words("test c a.cpp")...).want(0)
}

func TestMissingDLLIsNamed(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "lib.cpp": "int zero() { return 0; }", "a.cpp": "int zero(); int main() { return zero(); }"})}
	compileIn(t, c.dir, "-shared -o gone.dll lib.cpp")
	compileIn(t, c.dir, "-o a.exe a.cpp gone.dll")
	must(t, os.Remove(filepath.Join(c.dir, "gone.dll")))
	c.run(t, words("test c a.exe")...).want(1, "RE ", "a DLL that it needs is missing")
}

func TestCompilerThatIsNotOnPath(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	compiler, err := exec.LookPath("g++")
	must(t, err)
	c := call{dir: folder(t, printsSeven), env: []string{"CXX=" + compiler, "PATH=" + os.Getenv("SystemRoot"), "WINEPATH=", "JUDGE_CACHE=off"}}
	c.run(t, words("test c a.cpp")...).want(0)
}

func TestChineseTemporaryFolderIsKeptFromTheLinker(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := inChineseFolders(t, files{"gcc-recent.exe": helper, "求 和.c": inCWithoutInput("", `puts("题是");`)})
	shared := t.TempDir()
	c.env = append(c.env, "CC=./gcc-recent.exe", "ProgramData="+shared)
	c.run(t, "test", "第 1 题", "求 和.c").want(0)
	if left, _ := os.ReadDir(shared); len(left) > 0 {
		t.Errorf("left behind %v", left)
	}
}

func TestPauseUnderTheUsersFlagsInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	call{env: []string{withFlags("CC", "-fwhole-program -include mine.h")}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7", "mine.h": "__attribute__((externally_visible)) int seven = 7;",
		"a.c": inCWithoutInput("#include <stdlib.h>", `printf("%d", seven); system("pause");`),
	})}.run(t, words("test c a.c")...).want(0)
}
