package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// unhurried runs a judge that has no clock to cut its shrinking short.
func unhurried(t *testing.T, dir string, args ...string) ending {
	t.Helper()
	return call{judge: judgeShrinkingFor(t, "1h"), dir: dir}.run(t, args...)
}

func TestHackShrinksAndSaves(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"kept/HACK-2-1-1.ans": "impossible\n", "kept/HACK-2-1-1.in": "2 2 1\n"})
	program := learner(t, "pots", "shortcut-for-difference")
	got := unhurried(t, dir, append(words("hack pots -for 1h -json"), program...)...).want(1).objects()
	want := []object{{Verdict: "WA", Input: "2 1 1\n", Reason: "valid, but 2 steps where 1 suffices", Smallest: true, Total: 671650, Tried: got[0].Tried}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	rerun := "test pots -cases kept -run " + quoted("^hack-2-1-1-2$") + " --"
	unhurried(t, dir, append(words("hack pots -all -save kept"), program...)...).want(1, "smallest", "Your steps:", rerun)
	call{dir: dir}.run(t, append(words("test pots -cases kept"), program...)...).want(1, "1 of 2 cases")
	if saved := read(t, filepath.Join(dir, "kept/hack-2-1-1-2.out")); saved != "1\nFILL(2)\n" {
		t.Errorf("saved the answer %q", saved)
	}

	unhurried(t, dir, append(words("hack pots -all -save kept/hack-2-1-1-2.in"), program...)...).want(2, "2 1 1", "cannot save", "-input "+quoted("2 1 1"))
}

func TestPrintedCommandsSaveAndRerun(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"pots-cases/hack-1-1-1.in": "2 2 1", "pots-cases/hack-1-1-1.out": "impossible"})}
	commands := c.run(t, append(words("hack pots"), learner(t, "pots", "no-count")...)...).want(1).commands()
	c.run(t, commands[0]...).want(0, "hack-1-1-1-2.in")
	c.run(t, commands[1]...).want(1, "0 of 1 case", "Input:\n  1 1 1\n")
	c.run(t, append(words("test pots -cases pots-cases -run 1-2"), learner(t, "pots", "no-count")...)...).want(1, "Input:\n  1 1 1\n")
}

func TestSavedAsGivesACommandThatTakesEitherTie(t *testing.T) {
	t.Parallel()
	c := call{dir: t.TempDir()}
	command := c.run(t, "hack", "pots", "-input", "1 1 1", "-save", "kept").want(0, "judge test pots PROGRAM -cases kept").commands()[0]
	command = slices.DeleteFunc(command, func(word string) bool { return word == "PROGRAM" })
	c.run(t, append(command, learner(t, "pots", "right-other-tie")...)...).want(0, "1 case")
}

func TestChanceFailureIsSaidToBeOne(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"fails-once.exe": helper}), env: []string{"SOLVER=" + solver(t, "pots")}}
	c.run(t, words("hack pots fails-once.exe -j 1")...).want(1, "does not repeat").lacks("smallest")
}

func TestHackStopsByItself(t *testing.T) {
	t.Parallel()
	e := call{}.run(t, append(words("hack pots -for 100ms"), learner(t, "pots", "right-other-tie")...)...).want(0, "no failure in ", " of 671,650 inputs", "-all would take about ")
	if strings.ContainsAny(e.stdout+e.stderr, "\r\x1b") {
		t.Errorf("colour or progress off a terminal: %q", e.stdout+e.stderr)
	}
}

func TestExplain(t *testing.T) {
	t.Parallel()
	fromWords := call{}.run(t, words("explain 3414 3, 5, 04")...).want(0, "6 steps").stdout
	call{stdin: strings.NewReader("\uFEFF3\r\n5 4\r\n2 2 1\r\n3 x")}.run(t, "explain", "pots").want(2, fromWords+"\nPots of 2 and 2", `line 4: B is "x"`)
}
