package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var doubling = files{
	"cases/1.in": "1", "cases/1.out": "2",
	"gen.exe": helper, "gen-dies.exe": helper, "gen-fickle.exe": helper,
	"double.exe": helper, "double-mod.exe": helper, "double-near.exe": helper, "fails.exe": helper,
}

func TestHackOnAFolderKeepsTheShortestFailureThoughAHelperBreaks(t *testing.T) {
	t.Parallel()
	dir := folder(t, doubling)
	hack := func(line string) ending { return unhurried(t, dir, words("hack cases -for 1h "+line)...) }
	got := hack("double-mod.exe -gen gen-dies.exe -ref double.exe -json -save cases").want(2, "seed 9: the generator gen-dies.exe failed").last()
	if got.Verdict != "WA" || got.Input != "500\n" || got.Seed != 3 {
		t.Errorf("got %+v, want seed 3", got)
	}
	if saved := read(t, filepath.Join(dir, "cases/hack-seed-3.out")); saved != "1000\n" {
		t.Errorf("saved the answer %q", saved)
	}
	must(t, os.Remove(filepath.Join(dir, "cases/hack-seed-3.in")))
	hack("double-mod.exe -gen gen.exe -ref double.exe").want(2, "hack-seed-3.out has no input")
}

func TestHackOnAFolderSavesTheInputThatItShowed(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, doubling)}
	e := c.run(t, words("hack cases double-mod.exe -gen gen-fickle.exe -ref double.exe")...).want(1)
	_, shown, _ := strings.Cut(e.stdout, "Input:")
	shown, _, _ = strings.Cut(shown, "Save it")
	c.run(t, e.commands()[0]...).want(0, "Saved as")
	c.run(t, e.commands()[1]...).want(1, "0 of 1 case", shown)
}

func TestHackOnAFolderRunsTheFolderFirst(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, doubling)}
	c.run(t, words("hack cases double-near.exe -gen gen.exe -ref double.exe")...).want(1, "is the case 1.", "judge test cases double-near.exe -run "+quoted("^1$"))
}

func TestHackOnAFolderCountsDistinctInputs(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"gen.sh": `[ "$1" -le 20 ] || { kill -INT $PPID; sleep 100; }; echo $(($1 % 3))`, "cat.sh": "cat"})}
	c.run(t, words("hack . cat.sh -gen gen.sh -ref cat.sh -j 1 -for 1h")...).want(2, "no failure in 3 inputs", "mostly repeats itself: 17 times")
}

func TestHackOnAFolderBlamesItsHelpers(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, doubling)}
	c.run(t, words("hack cases double-near.exe -gen gen.exe -ref double.exe -tolerance 1e-3 -for 100ms")...).want(0, "no failure in")
	c.run(t, words("hack cases double.exe -gen fails.exe -ref double.exe -j 1")...).want(2, "seed 1: the generator fails.exe failed: exit status 9", "out of luck").lacks(noInput)
	c.run(t, words("hack cases double.exe -gen gen.exe -ref fails.exe -j 1")...).want(2, "seed 1: the reference fails.exe failed", "Its input was:\n      7\n")
}

const noInput = "printed no input for any seed that was tried"

func TestGeneratorThatPrintsNothingGivesNoVerdict(t *testing.T) {
	t.Parallel()
	saved := t.TempDir()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"cases/1.in": "1", "cases/1.out": "2",
		"gen-silent.exe": helper, "double.exe": helper, "needs-input.exe": helper, "fails.exe": helper,
	})}
	hack := func(line string) ending {
		return c.run(t, words("hack cases -gen gen-silent.exe -for 100ms "+line, "-save", saved)...)
	}
	const says = "judge: the generator gen-silent.exe " + noInput + "\n"
	for _, line := range []string{"double.exe -ref double.exe", "needs-input.exe -ref double.exe", "needs-input.exe", "double.exe -json"} {
		if e := hack(line).want(2); e.stdout+e.stderr != says {
			t.Errorf("%s: want only %q, got:\n%s%s", line, says, e.stdout, e.stderr)
		}
	}
	hack("double.exe -ref needs-input.exe").want(2, says, "the reference needs-input.exe failed")
	wantFolder(t, saved)

	// The empty input fails too, and is the shorter.
	hack("fails.exe -ref double.exe").want(2, says, "RE ", "Tried 1 input.", "is the case 1.")
}

func TestInputThatIsEmptyForSomeSeedsIsTried(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{
		"cases/.keep": "", "needs-input.exe": helper,
		"first.sh":  `[ "$1" -le 3 ] || exit 9; [ "$1" = 1 ] || echo 7`,
		"second.sh": `[ "$1" -le 3 ] || exit 9; [ "$1" = 2 ] || echo 7`,
	})
	for generator, seed := range map[string]string{"first.sh": "1", "second.sh": "2"} {
		e := unhurried(t, dir, words("hack cases needs-input.exe -j 1 -for 1h -gen", generator)...)
		e.want(2, "RE ", "is from seed "+seed, "seed 4: the generator").lacks(noInput) // which only ends the search
	}
}

func TestInterruptedHackNamesAGeneratorThatPrintsNothing(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"cases/.keep": "", "cat.sh": "cat", "gen.sh": `[ "$1" -le 3 ] || { kill -INT $PPID; sleep 100; }`})
	unhurried(t, dir, words("hack cases cat.sh -gen gen.sh -j 1 -for 1h")...).want(2, "gen.sh "+noInput).lacks("no failure")
}

func TestHackWithoutAReference(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"none/.keep": "", "cases/1.in": "1", "cases/1.out": "1",
		"gen-seed.exe": helper, "says-no.exe": helper, "fails-on-3.exe": helper,
	})}
	c.run(t, words("hack none says-no.exe -gen gen-seed.exe -for 1ms")...).want(0, "No crash", "no answer was checked\n").lacks("AC")
	c.run(t, words("hack none says-no.exe -gen gen-seed.exe -for 1ms -json")...).want(0, `"unchecked":true`)
	c.run(t, words("hack cases says-no.exe -gen gen-seed.exe -for 1ms")...).want(1, "WA ", "is the case 1.")

	e := c.run(t, words("hack cases fails-on-3.exe -gen gen-seed.exe -for 1h")...).want(1, "RE ", "Input:\n  3\n", "judge run fails-on-3.exe < cases/hack-seed-3.input")
	c.run(t, e.commands()[0]...).want(0, "Saved as cases/hack-seed-3.input")
	if saved := read(t, filepath.Join(c.dir, "cases/hack-seed-3.input")); saved != "3\n" {
		t.Errorf("saved %q", saved)
	}
	c.run(t, words("test cases fails-on-3.exe")...).want(0, "not taken as cases in cases: hack-seed-3.input")
}

func TestHackSavesAFailureOnlyOnce(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"empty/.keep": "", "lone/1.in": "1", "lone/1.out": "1",
		"crlf/in/a.txt": "1 1 1\r\n", "crlf/out/a.txt": "1\r\nFILL(1)\r\n",
		"other/a.in": "1 1 1\n", "other/a.out": "1\nFILL(2)\n",
		"gen-seed.exe": helper, "says-no.exe": helper, "cat.exe": helper, "fails-on-3.exe": helper,
	})}
	for line, file := range map[string]string{
		"hack empty says-no.exe -gen gen-seed.exe -ref cat.exe -j 1 -save empty": "empty/hack-seed-1.in",
		"hack lone fails-on-3.exe -gen gen-seed.exe -for 1h -j 1 -save lone":     "lone/hack-seed-3.input",
		"hack pots says-no.exe -save other":                                      "other/hack-1-1-1.in",
	} {
		c.run(t, words(line)...).want(1, "Saved as "+file)
		before, err := os.ReadDir(filepath.Join(c.dir, filepath.Dir(file)))
		must(t, err)
		c.run(t, words(line)...).want(1, "It is already there, as "+file).lacks("Saved")
		if after, _ := os.ReadDir(filepath.Join(c.dir, filepath.Dir(file))); len(after) != len(before) {
			t.Errorf("%s: the folder now has %v", line, after)
		}
	}
	e := c.run(t, words("hack pots says-no.exe -input 1,1,1 -save crlf")...).want(0, "It is already there, as crlf/in/a.txt")
	c.run(t, e.commands()[0]...).want(1, "0 of 1 case")
	c.run(t, words("hack pots says-no.exe -exact -save crlf")...).want(1, "Saved as crlf/hack-1-1-1.in")
}

func TestOfferedRerunNamesTheFailureThatIsThere(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"cases/1.in": "1", "cases/1.out": "1", "cases/kept.input": "3\n", "gen-seed.exe": helper, "fails-on-3.exe": helper,
	})}
	e := c.run(t, words("hack cases fails-on-3.exe -gen gen-seed.exe -for 1h -j 1")...).want(1, "judge run fails-on-3.exe < cases/kept.input")
	c.run(t, e.commands()[0]...).want(0, "It is already there, as cases/kept.input")
}

// The generator interrupts the judge while it shrinks the failure.
func TestInterruptedHackSavesAFailureOnlyOnce(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"cases/.keep": "", "fails.sh": "exit 1",
		"gen.sh": `[ "$1" -le 5 ] || { kill -INT $PPID; sleep 100; }; echo 33`})
	hack := words("hack cases fails.sh -gen gen.sh -j 1 -for 1h -save cases")
	unhurried(t, dir, hack...).want(1, "Saved as cases/hack-seed-1.input")
	unhurried(t, dir, hack...).want(1, "It is already there, as cases/hack-seed-1.input")
}
