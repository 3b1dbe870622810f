package e2e

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheirCheckers(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		flag, file, source string
		status             int
		says               string
	}{
		{"-checker", "accepts.exe", helper, 0, "AC"},
		{"-checker", "wa.exe", helper, 1, `WA  1: too \x1b[2Jfar`},
		{"-checker", "pe.exe", helper, 1, "PE  1: the checker pe.exe rejects it"},
		{"-checker", "fails.exe", helper, 2, "case 1: the checker fails.exe failed: exit status 9\n    out of luck"},
		{"-checker", "crashes.sh", `kill -SEGV $$`, 2, "the checker crashes.sh failed: segmentation fault"},
		{"-checker", "no-points.exe", helper, 1, "WA  1: partially correct"},
		{"-checker", "points.exe", helper, 1, "WA  1: partially correct"},
		{"-checker", "panics.go", "package main\nfunc main() { panic(1) }", 2, "the checker panics.go failed"},
		{"-checker", "raises.py", "1 / 0", 2, "the checker raises.py failed"},
		{"-checker", "Throws.java", "class Throws { public static void main(String[] a) { a[9] = null; } }", 2, "the checker Throws.java failed"},
		{"-checker", "syntax.go", "package main\nfunc", 2, "the checker syntax.go: it does not compile"},
		{"-validator", "valid.exe", helper, 0, "AC"},
		{"-validator", "invalid.exe", helper, 1, "WA  1: too near"},
		{"-validator", "cat.exe", helper, 2, "the validator cat.exe failed: exit status 0"},
		{"-validator", "wa.exe", helper, 2, "the validator wa.exe failed: exit status 1"},
	} {
		t.Run(test.file, func(t *testing.T) {
			if tool := map[string]string{".py": "python3", ".java": "javac"}[filepath.Ext(test.file)]; tool != "" {
				need(t, tool)
			}
			t.Parallel()
			dir := folder(t, files{"1.in": "in\r\n", "1.out": "ans\r\n", test.file: test.source})
			call{dir: dir}.run(t, append(words("test . -time 1m", test.flag, test.file), learner(t, "print", "out")...)...).want(test.status, test.says)
		})
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestOurCheckers(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{
		"in": "\uFEFF1 1 1\r\n", "answer": "\uFEFF1\r\nFILL(1)\r\n", "other": "1\nFILL(2)", "one-line": "1 FILL(2)", "wrong": "0",
		"illegal": "1 1 2", "empty": "", "board": "bbbb\nbbbb\nbbbb\nbbbb\n",
	})
	for _, test := range []struct {
		line   string
		status int
		says   string
	}{
		{"pots in other", 0, "AC"},
		{"pots in other answer", 0, "AC"},
		{"pots in wrong answer", 1, "neither is 1"},
		{"pots in one-line answer", 2, "belongs on line 2"},
		{"1753 board wrong wrong", 0, "AC"},
		{"1753 board other wrong", 1, "the fewest moves are 0"},
		{"pots illegal other answer", 3, "illegal: not a legal pots input"},
		{"pots in other wrong", 3, "wrong: the reference contradicts"},
		{"pots in gone answer", 2, "PE there is no output file gone"},
		{"pots illegal gone answer", 3, "not a legal pots input"},
		{"pots in other gone", 3, "gone"},
		{"pots in answer answer", 0, "AC"}, // with a byte-order mark
		{"pots in wrong answer report", 1, "neither is 1"},
		{"pots in", 3, "usage"},
		{"potz in other", 3, "not a built-in problem"},
		{"pots in other -nope", 3, "-nope"},
	} {
		call{dir: dir}.run(t, words("check "+test.line)...).want(test.status, test.says)
	}
	if got := read(t, filepath.Join(dir, "report")); !strings.HasPrefix(got, "WA ends with") {
		t.Errorf("the report is %q", got)
	}
	for _, test := range []struct {
		files  string
		output io.Reader
		status int
		says   string
	}{
		{"in answer", strings.NewReader("1\nFILL(2)\n"), 42, "AC"},
		{"in answer", strings.NewReader("1 FILL(2)\n"), 43, "belongs on line 2"},
		{"in answer", endless('9'), 43, "is not an operation"},
		{"in answer", io.MultiReader(strings.NewReader("1\nFILL(2)"), endless(' ')), 43, "more than 32 MiB"},
		{"in empty", strings.NewReader("1\nFILL(2)\n"), 42, "AC"},
		{"in empty", strings.NewReader(""), 43, "prints nothing"},
		{"in wrong", strings.NewReader("0"), 3, "contradicts"},
	} {
		feedback := t.TempDir()
		call{dir: dir, stdin: test.output}.run(t, words("check -icpc pots "+test.files, feedback, "float_tolerance", "-1", "--other")...).want(test.status)
		if got := read(t, filepath.Join(feedback, "judgemessage.txt")); !strings.Contains(got, test.says) {
			t.Errorf("message %q, want %q", got, test.says)
		}
	}
}

func TestOurCheckersInOurJudge(t *testing.T) {
	t.Parallel()
	c := call{env: []string{"JUDGE=" + judgeBinary(t)}, dir: folder(t, files{
		"1.in": "1 1 1", "1.out": "1\nFILL(1)\n",
		"our-checker.exe": helper, "our-validator.exe": helper,
	})}
	for _, flags := range []string{"-checker our-checker.exe", "-validator our-validator.exe"} {
		c.run(t, append(words("test . "+flags), learner(t, "pots", "right-other-tie")...)...).want(0)
		c.run(t, append(words("test . "+flags), learner(t, "pots", "no-count")...)...).want(1, "number of steps is missing")
	}
}

func TestCheckerAndValidatorRunInTheUsersFolder(t *testing.T) {
	t.Parallel()
	const exitsWithSizeOfFile = `package main
import "os"
func main() {
	content, _ := os.ReadFile("beside.txt")
	os.Exit(len(content))
}`
	const valid = 42
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "cat.exe": helper, "a.go": exitsWithSizeOfFile, "beside.txt": strings.Repeat("x", valid),
	})}
	for _, program := range []string{"a.go", goBuild(t, "size", filepath.Join(c.dir, "a.go"))} {
		c.run(t, words("test c cat.exe -validator", program)...).want(0)
		c.run(t, words("test c cat.exe -checker", program)...).want(2, "exit status 42")
	}
}
