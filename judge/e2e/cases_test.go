package e2e

import (
	"archive/zip"
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

const writesAnswer = `package main
import "os"
func main() {
	if left, _ := os.ReadDir("."); len(left) > 0 {
		os.Exit(9)
	}
	os.WriteFile("1.out", []byte("0"), 0o666)
}`

func TestProgramsCannotSpoilTheCases(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "in", "1.out": "in", "2.in": "in", "2.out": "in", "writes.go": writesAnswer, "scribbles.exe": helper, "gen.exe": helper})
	c := call{dir: dir}
	c.run(t, words("test . scribbles.exe")...).want(0, "2 cases")
	for _, program := range []string{"writes.go", goBuild(t, "writes", filepath.Join(dir, "writes.go"))} {
		c.run(t, words("test . -j 1 -v", program)...).want(1, "prints nothing, but writes the file 1.out", "#ifndef ONLINE_JUDGE").lacks("RE ")
	}
	c.run(t, words("hack . scribbles.exe -gen gen.exe -ref writes.go")...).want(2, "the reference writes.go failed: prints nothing, but writes")
	if answer := read(t, filepath.Join(dir, "1.out")); answer != "in" {
		t.Errorf("the answer is now %q", answer)
	}
}

// On Linux and a Mac, system("pause>nul") leaves a file.
func TestFileCalledNulIsNoMisdirectedOutput(t *testing.T) {
	needThat(t, runtime.GOOS != "windows", "a system on which nul can be a file")
	need(t, "gcc")
	t.Parallel()
	const failsIfAnyIsLeft = `if (system("test -z \"$(ls)\"")) return 9;`
	calling := func(command string) string {
		return inCWithoutInput("#include <stdlib.h>", failsIfAnyIsLeft+`system("`+command+`");`)
	}
	c := call{dir: folder(t, files{
		"c/1.in": "1", "c/2.in": "2", "gen.exe": helper,
		"waits.c":  calling("pause>nul; cls>NULL"),
		"writes.c": calling("pause>NUL; cls>null; echo >nulls.txt"),
	})}
	c.run(t, words("run waits.c")...).want(0, "ended well")
	c.run(t, words("test c waits.c -fill -j 1")...).want(0, "Wrote c/1.out", "Wrote c/2.out")
	c.run(t, words("hack c waits.c -gen gen.exe -ref waits.c -for 200ms")...).want(0)
	c.run(t, words("run writes.c")...).want(1, "prints nothing, but writes the file nulls.txt")
}

func TestReopenedInputIsOnlyACopy(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "in", "1.out": "in", "reopens.sh": `printf X >/dev/stdin; echo no`})}
	c.run(t, words("test . reopens.sh")...).want(1, "Input:\n  in\n")
}

func TestChangedCaseIsTrouble(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"-j 1", "-run 1", "-json"} {
		dir := folder(t, files{"1.in": "", "1.out": "0", "2.in": "", "2.out": "right", "spoils.exe": helper})
		call{dir: dir}.run(t, words("test . spoils.exe "+flags)...).want(2, "2.out changed during the run").lacks("AC  .", `"passed"`)
	}
}

func TestMixedNamingsAndZip(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"c/s.in": "1", "c/s.out": "1", "c/in/a.txt": "2", "c/out/a.txt": "3", "c/input.txt": "4", "c/output.txt": "5"})
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	must(t, cmp.Or(w.AddFS(os.DirFS(filepath.Join(dir, "c"))), w.Close(), os.WriteFile(filepath.Join(dir, "c.zip"), archive.Bytes(), 0o666)))
	for _, problem := range []string{"c", "c.zip"} {
		e := call{dir: dir}.run(t, append(words("test", problem), learner(t, "echo")...)...).want(1, "1 of 2 cases", "WA  in/a: ", "in "+problem+": input.txt, output.txt\n")
		call{dir: dir}.run(t, e.commands()[0]...).want(1, "0 of 1 case")
	}
}

func TestOwnOldOutputIsSetAside(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "5", "1.exp": "25", "1.out": "5"})
	call{dir: dir}.run(t, append(words("test ."), learner(t, "echo")...)...).want(1, "WA ", "not taken as cases in .: 1.out\n")
}

func TestFolderWithoutCasesSaysWhatItHolds(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"nested/tests.zip": "", "nested/D.1.diff": "", "empty/.keep": ""})}
	c.run(t, append(words("test nested"), learner(t, "echo")...)...).want(2, "It holds D.1.diff, tests.zip.", "does not look inside tests.zip")
	c.run(t, append(words("test empty"), learner(t, "echo")...)...).want(2, "It holds no files.")
}

func TestPackedCasesAreNotRun(t *testing.T) {
	t.Parallel()
	echoOn(t, files{"data.zip.download": ""}, "").want(2, "It holds data.zip.download.").lacks("unpack")
	content := files{"1.in.gz": "packed input", "1.out.gz": "packed answer"}
	echoOn(t, content, "").want(2, "does not look inside 1.in.gz: unpack it first")
	content["1.in"] = "7"
	content["1.out"] = "7"
	echoOn(t, content, "").want(0, "1 case;", "not taken as cases in .: 1.in.gz, 1.out.gz\n")
}

func TestRivalAnswersAreNamedIfTheyDiffer(t *testing.T) {
	t.Parallel()
	const warning = "two files could be the answer, and they differ"
	echoOn(t, files{"1.in": "8", "1.out": "8", "1.ans.txt": "7"}, "").want(0, warning, "case 1 is judged by 1.out, and not by 1.ans.txt")
	echoOn(t, files{"1.in": "7", "1.out": "7", "1.sol": "add"}, "").want(1, warning, "case 1 is judged by 1.sol, and not by 1.out")
	echoOn(t, files{"1.in": "7", "1.out": "\uFEFF7 \r\n", "1.ans": "7"}, "").want(0).lacks(warning)
	echoOn(t, files{"1.in": "7", "1.out": "7", "2.in": "", "2.out": "", "2.sol": "add"}, "-run 1").want(0).lacks(warning)
}
