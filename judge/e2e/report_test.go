package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// numbers returns the lines from first to last, each after an indent.
func numbers(indent string, first, last int) string {
	var lines strings.Builder
	for n := first; n <= last; n++ {
		fmt.Fprintf(&lines, "%s%d\n", indent, n)
	}
	return lines.String()
}

// echoOn judges a program that prints its input.
func echoOn(t *testing.T, content files, flags string) ending {
	return call{dir: folder(t, content)}.run(t, append(words("test . "+flags), learner(t, "echo")...)...)
}

func TestShortTextsAreShownWhole(t *testing.T) {
	t.Parallel()
	echoOn(t, files{"1.in": numbers("", 1, 8), "1.out": "x"}, "").want(1, "Input:\n"+numbers("  ", 1, 8)).lacks("...")
	wide := strings.Repeat("12 ", 70) + "end"
	echoOn(t, files{"1.in": "2\n" + wide, "1.out": "x"}, "").want(1, "Input:\n  2\n  "+wide+"\n")
	echoOn(t, files{"sample.in": "x", "sample.out": numbers("", 1, 20)}, "").want(1, "Expected, in full:\n"+numbers("  ", 1, 20))
	echoOn(t, files{"1.in": numbers("", 1, 20), "1.out": numbers("", 2, 21)}, "").want(1, "  5\n  ...\n").lacks("in full")
}

func TestVerboseShowsTheFailureInFull(t *testing.T) {
	t.Parallel()
	echoOn(t, files{"1.in": numbers("", 1, 300), "1.out": numbers("", 2, 301)}, "-v").want(1,
		"Input:\n"+numbers("  ", 1, 300), "Expected, in full:\n"+numbers("  ", 2, 301), "Actual, in full:\n"+numbers("  ", 1, 300))
	echoOn(t, files{"1.in": numbers("", 1, 20_000), "1.out": "x"}, "-v").want(1, "\n  12000\n", "only the first 64 KiB are shown").lacks("13000")
}

func TestHints(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ answer, output, flags, hint string }{
		{answer: "200.5", output: "200.500000", hint: "-tolerance 1e-6 would accept"},
		{answer: "0.33333", output: "0.3333", hint: "-tolerance 1e-4 would accept"},
		{answer: "Yes 1", output: "YES\n1", hint: "-loose would accept"},
		{answer: "7", output: "\xC7\xEB 7", hint: "The output is not UTF-8"},
		{answer: "\xCA\xC7", output: "是", hint: "The expected answer is not UTF-8"},
		{answer: "\xCA\xC7", output: "\xB7\xF1"},
		{answer: "7", output: "请\uFFFD 7"},
		{answer: "1000000007", output: "1000000008"},
		{answer: "0.5 Yes", output: "0.50 YES"},
		{answer: "0.5", output: "0.7"},
		{answer: "Yes", output: "YES", flags: "-exact"},
	} {
		e := echoOn(t, files{"1.in": test.output, "1.out": test.answer}, test.flags).want(1, test.hint)
		if test.hint == "" {
			e.lacks("Hint")
		}
	}
}

func TestHintOfFreopenInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	const opens = `freopen("in.txt", "r", stdin);`
	program := func(first, last string) string {
		return "#include <stdio.h>\nint main() { int n = 0;\n" + first + "\n" + last + "\nprintf(\"%d\", n); }"
	}
	c := call{dir: folder(t, files{
		"c/1.in": "3", "c/1.out": "7",
		"opens.c":   program(opens, `scanf("%d", &n);`),
		"guarded.c": program("#ifndef ONLINE_JUDGE\n"+opens+"\n#endif", ""),
		"if.c":      program(`if (fopen("in.txt", "r")) `+opens, `scanf("%d", &n);`),
	})}
	c.run(t, words("test c opens.c")...).want(1, "Hint:", "freopen inside #ifndef ONLINE_JUDGE")
	c.run(t, words("test c guarded.c if.c")...).want(1).lacks("freopen")
}

func TestOneInput(t *testing.T) {
	t.Parallel()
	c := call{}
	c.run(t, "test", "pots", solver(t, "pots"), "-input", "11 10 1").want(0, "AC  pots: 1 case")
	e := c.run(t, append([]string{"test", "pots", "-input", "11, 10, 1"}, learner(t, "pots", "key-of-joined-text")...)...)
	e.want(1, "WA  11 10 1: ", "Input:\n  11 10 1\n")
	c.run(t, e.commands()[0]...).want(1, "WA  11 10 1: ")
	c.run(t, "test", "flipgame", solver(t, "flipgame"), "-input", "bwwb bbwb bwwb bwww").want(0)
}

func TestOneOfSeveralHasOneCasesVerdictAndReason(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "the longer", "c/1.out": "", "c/2.in": "3", "c/2.out": "", "fails-on-3.exe": helper})}
	c.run(t, words("test c fails-on-3.exe fails-on-3.exe")...).want(1, `WA  fails-on-3.exe: 0 of 2 cases passed; 1: line 1: prints "the"`)
}

func TestHeadlineNamesAFirstFailureOfAnotherKindThanTheOneShown(t *testing.T) {
	t.Parallel()
	headlines := func(first, sample string) ending {
		content := files{"c/1.in": first, "c/1.out": "YES", "c/sample.in": sample, "c/sample.out": "", "fails-on-3.exe": helper}
		return call{dir: folder(t, content)}.run(t, words("test c fails-on-3.exe -time 1m")...)
	}
	headlines("3", "4").want(1, "RE  c: 0 of 2 cases passed; 1: exit status 1\nWA  sample: ")
	headlines("4", "3").want(1, `WA  c: 0 of 2 cases passed; 1: line 1: prints "4"`, "\nRE  sample: exit status 1\n")
	headlines("yes", "3").want(1, `1: line 1: prints "yes"`, "-loose would accept")
	headlines("4", "5").want(1, "WA  c: 0 of 2 cases passed\nWA  sample: ")
}

func TestFileThatCannotBeJudgedHasALine(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "essay.txt": "", "cat.exe": helper})}
	e := c.run(t, words("test c essay.txt gone.c cat.exe -json")...).want(2)
	e.wantFields(0, fields{"verdict": `""`, "reason": someValue, "passed": "0", "total": "1", "program": `"essay.txt"`})
	all := e.objects()
	if !strings.Contains(all[0].Reason, "neither executable") || !strings.Contains(all[1].Reason, "no such file") || e.last().Verdict != "AC" {
		t.Errorf("got %+v", all)
	}
}

func TestFolderOfSources(t *testing.T) {
	t.Parallel()
	const empty = "package main\nfunc main() {}"
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "class/a.py": "", "gophers/a.go": empty, "gophers/b.go": empty})}
	c.run(t, words("test c class")...).want(2, "write class/*")
	c.run(t, words("test c gophers")...).want(1, "write gophers/*")
}

func TestMissingLastNewlineIsSaid(t *testing.T) {
	t.Parallel()
	const says = "  (the input has no newline at its end)\n"
	echoOn(t, files{"1.in": "abc", "1.out": "x"}, "").want(1, "Input:\n  abc\n"+says)
	echoOn(t, files{"1.in": numbers("", 1, 9999) + "end", "1.out": "x"}, "").want(1, says)
	for _, input := range []string{"", "abc\n", "abc\r\n\x1A"} {
		echoOn(t, files{"1.in": input, "1.out": "x"}, "").want(1).lacks(says)
	}
}

func TestWideToleranceGetsAWarning(t *testing.T) {
	t.Parallel()
	echoOn(t, files{"1.in": "8", "1.out": "7"}, "-tolerance 1").want(0, "warning: a -tolerance of 1 or more")
	echoOn(t, files{"1.in": "8", "1.out": "7"}, "-tolerance 0.5").want(0).lacks("warning")
}

func TestEachOfSeveralHasARow(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "essay.txt": "", "cy/main.c": "", "cat.exe": helper})}
	e := c.run(t, words("test c essay.txt gone.c cy cat.exe")...).want(2)
	const rows = `^--  essay.txt: not judged: .*neither executable.*\n--  gone.c: not judged: no such file.*\n--  cy: not judged: .*\nAC  cat.exe: .*\n$`
	if !regexp.MustCompile(rows).MatchString(e.stdout) {
		t.Errorf("want a row each:\n%s", e.stdout)
	}
}

func TestOneRowForAProgramThatFailsAndThenMeetsTrouble(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "1", "1.out": "", "2.in": "2", "2.out": "", "exits-square.exe": helper, "cat.exe": helper})
	e := call{dir: dir}.run(t, words("test . -checker exits-square.exe cat.exe cat.exe")...).want(2, "WA  cat.exe: ", "the checker exits-square.exe failed")
	if strings.Count(e.stdout, "\n") != 2 {
		t.Errorf("want a row each:\n%s", e.stdout)
	}
}

func TestCRIsShownOnlyWhereItIsTheDifference(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		flags, output string
		shown         bool
	}{
		{flags: "-v", output: strings.Repeat("8\r\n", 20)},
		{flags: "-exact", output: "8\r\n"},
		{flags: "-exact", output: "7\r\n", shown: true},
		{output: "7\r8\r\n", shown: true},
	} {
		e := call{dir: folder(t, files{"1.in": "", "1.out": "7\n"})}.run(t, append(words("test . "+test.flags), learner(t, "print", test.output)...)...).want(1)
		_, columns, _ := strings.Cut(e.stdout, "Actual:")
		columns, _, _ = strings.Cut(columns, "Rerun")
		if strings.Contains(columns, `\r`) != test.shown {
			t.Errorf("%q with %q:\n%s", test.output, test.flags, e.stdout)
		}
	}
}

func TestPatternThatNoShellHasExpanded(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "[1] class/cat.exe": helper, "[1] class/says-no.exe": helper, "[1] class/.hidden": ""})}
	c.run(t, "test", "c", filepath.Join("[1] class", "*")).want(1, "AC  [1] class/cat.exe: ", "WA  [1] class/says-no.exe: ").lacks("hidden")
	c.run(t, words("test c *.py")...).want(2, "*.py matches no file")
}

func TestPatternIgnoresLetterCaseOnWindows(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "7", "[a] class/Ann/a.py": "print(7)", "[a] class/Cat/A.PY": "print(8)"})}
	for _, pattern := range []string{"[a] class/*/*.py", "[a] class/*/a.py"} {
		e := c.run(t, "test", "c", filepath.FromSlash(pattern), "-time", "1m")
		if runtime.GOOS == "windows" {
			e.want(1, "AC  [a] class/Ann/a.py", "WA  [a] class/Cat/A.PY")
		} else {
			e.want(0).lacks("A.PY") // as the shell has it
		}
	}
}
