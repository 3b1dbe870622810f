package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var doubling = files{
	"cases/1.in": "1", "cases/1.out": "2",
	"gen.sh":    `case $1 in 2) echo 50000;; 3) printf '500\r\n';; 4) echo 600;; *) echo 7;; esac`,
	"dies.sh":   `[ "$1" -lt 9 ] && exec ./gen.sh "$1"; exit 5`,
	"fickle.sh": `echo 50$$`,
	"ref.sh":    `read n; echo $((2 * n))`,
	"mine.sh":   `read n; echo $((2 * n % 1000))`,
	"fails.sh":  `echo out of luck >&2; exit 9`,
	"near.sh":   `read n; echo $((2 * n)).0001`,
}

func TestHackOnAFolderKeepsTheShortestFailureThoughAHelperBreaks(t *testing.T) {
	t.Parallel()
	dir := folder(t, doubling)
	hack := func(line string) ending { return unhurried(t, dir, words("hack cases -for 1h "+line)...) }
	got := hack("mine.sh -gen dies.sh -ref ref.sh -json -save cases").want(2, "seed 9: the generator dies.sh failed").last()
	if got.Verdict != "WA" || got.Input != "500\n" || got.Seed != 3 {
		t.Errorf("got %+v, want seed 3", got)
	}
	if saved := read(t, filepath.Join(dir, "cases/hack-seed-3.out")); saved != "1000\n" {
		t.Errorf("saved the answer %q", saved)
	}
	must(t, os.Remove(filepath.Join(dir, "cases/hack-seed-3.in")))
	hack("mine.sh -gen gen.sh -ref ref.sh").want(2, "hack-seed-3.out has no input")
}

func TestHackOnAFolderSavesTheInputThatItShowed(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, doubling)}
	e := c.run(t, words("hack cases mine.sh -gen fickle.sh -ref ref.sh")...).want(1)
	_, shown, _ := strings.Cut(e.stdout, "Input:")
	shown, _, _ = strings.Cut(shown, "Save it")
	c.run(t, e.commands()[0]...).want(0, "Saved as")
	c.run(t, e.commands()[1]...).want(1, "0 of 1 case", shown)
}

func TestHackOnAFolderRunsTheFolderFirst(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, doubling)}
	c.run(t, words("hack cases near.sh -gen gen.sh -ref ref.sh")...).want(1, "is the case 1.", "judge test cases near.sh -run '^1$'")
}

func TestHackOnAFolderCountsDistinctInputs(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"gen.sh": `[ "$1" -le 20 ] || { kill -INT $PPID; sleep 100; }; echo $(($1 % 3))`, "cat.sh": "cat"})}
	c.run(t, words("hack . cat.sh -gen gen.sh -ref cat.sh -j 1 -for 1h")...).want(2, "no failure in 3 inputs", "mostly repeats itself: 17 times")
}

func TestHackOnAFolderBlamesItsHelpers(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, doubling)}
	c.run(t, words("hack cases near.sh -gen gen.sh -ref ref.sh -tolerance 1e-3 -for 100ms")...).want(0, "no failure in")
	c.run(t, words("hack cases ref.sh -gen fails.sh -ref ref.sh -j 1")...).want(2, "seed 1: the generator fails.sh failed: exit status 9", "out of luck")
	c.run(t, words("hack cases ref.sh -gen gen.sh -ref fails.sh -j 1")...).want(2, "seed 1: the reference fails.sh failed", "Its input was:\n      7\n")
}

func TestHackWithoutAReference(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"none/.keep": "", "cases/1.in": "1", "cases/1.out": "1",
		"gen.sh": "echo $1", "wrong.sh": "echo no", "crashes.sh": `read n; echo $n; [ $n != 3 ]`,
	})}
	c.run(t, words("hack none wrong.sh -gen gen.sh -for 1ms")...).want(0, "No crash", "no answer was checked\n").lacks("AC")
	c.run(t, words("hack none wrong.sh -gen gen.sh -for 1ms -json")...).want(0, `"unchecked":true`)
	c.run(t, words("hack cases wrong.sh -gen gen.sh -for 1ms")...).want(1, "WA ", "is the case 1.")

	e := c.run(t, words("hack cases crashes.sh -gen gen.sh -for 1h")...).want(1, "RE ", "Input:\n  3\n", "judge run crashes.sh < cases/hack-seed-3.input")
	c.run(t, e.commands()[0]...).want(0, "Saved as cases/hack-seed-3.input")
	if saved := read(t, filepath.Join(c.dir, "cases/hack-seed-3.input")); saved != "3\n" {
		t.Errorf("saved %q", saved)
	}
	c.run(t, words("test cases crashes.sh")...).want(0, "not taken as cases in cases: hack-seed-3.input")
}
