// Package wrong holds solutions with one plausible mistake each, and a few right
// ones that are easy to accuse. It shares no code with the judge.
package wrong

import (
	"io"

	"example.com/poj/judge/internal/verdict"
)

// A Solution is a problem's ordinary solution with the named change switched on.
type Solution struct {
	Problem, Name string
	Verdict       verdict.Verdict // from the goldens; AC if it was written to slip past them
	Smallest      string          // the smallest input that it fails; empty if it is right
}

// Solutions is checked against every legal input by go test -exhaustive.
var Solutions = []Solution{
	{"pots", "right", verdict.AC, ""},
	{"pots", "right-other-tie", verdict.AC, ""},
	{"pots", "right-crlf", verdict.AC, ""},
	{"pots", "zero-if-c-is-a-pot", verdict.WA, "1 1 1"},
	{"pots", "arrays-for-50-litres", verdict.RE, "1 51 1"},
	{"pots", "empty-for-drop", verdict.WA, "4 1 2"},
	{"pots", "no-count", verdict.WA, "1 1 1"},
	{"pots", "capital-impossible", verdict.WA, "2 2 1"},
	{"pots", "one-line", verdict.PE, "1 1 1"},
	{"pots", "arrays-for-99-litres", verdict.RE, "1 100 1"},
	{"pots", "one-direction", verdict.WA, "1 3 2"},
	{"pots", "only-pot-1-counts", verdict.WA, "1 2 2"},
	{"pots", "depth-first", verdict.WA, "1 2 1"},
	{"pots", "depth-limit", verdict.WA, "31 33 32"},
	{"pots", "short-queue", verdict.RE, "75 77 76"},
	{"pots", "short-path", verdict.RE, "77 78 39"},
	{"pots", "count-overflows", verdict.WA, "65 66 33"},
	{"pots", "key-times-100", verdict.WA, "1 100 51"},
	{"pots", "key-of-6-bits", verdict.WA, "1 64 33"},
	{"pots", "key-of-digits", verdict.WA, "1 10 6"},
	{"pots", "key-of-joined-text", verdict.WA, "11 10 1"},
	{"pots", "key-hashed", verdict.WA, "76 53 1"},
	{"pots", "100-means-unreached", verdict.AC, "51 52 26"},
	{"pots", "shortcut-for-difference", verdict.AC, "2 1 1"},
	{"pots", "shortcut-for-double", verdict.AC, "3 1 2"},

	{"flipgame", "right", verdict.AC, ""},
	{"flipgame", "right-no-newline", verdict.AC, ""},
	{"flipgame", "only-white", verdict.WA, "bbbb bbbb bbbb bbbb"},
	{"flipgame", "zero-then-searches-on", verdict.WA, "wwww wwww wwww wwww"},
	{"flipgame", "never-impossible", verdict.WA, "bwww wwww wwww wwww"},
	{"flipgame", "no-test-for-end-of-input", verdict.OLE, "wwww wwww wwww wwww"},
	{"flipgame", "small-impossible", verdict.WA, "bwww wwww wwww wwww"},
	{"flipgame", "wraps-round-the-edge", verdict.WA, "wwbb wwwb wwww wwww"},
	{"flipgame", "skips-last-cell", verdict.WA, "bbbb bbbb bbbw bbww"},
	{"flipgame", "depth-limit", verdict.WA, "bwwb wbww wwww bwww"},
	{"flipgame", "first-found", verdict.WA, "bbbb bbbb bbbb bbbb"},
	{"flipgame", "signed-state", verdict.RE, "bbbb bbbb bbbb bbbb"},
	{"flipgame", "short-queue", verdict.RE, "wwww wbwb wwww wbww"},
	{"flipgame", "skips-last-first-row", verdict.AC, "wbbw bbbb wwww wwww"},
	{"flipgame", "shortcut-for-few-pieces", verdict.AC, "wwwb wwww wbww wwww"},
}

// A GoalTest is the moment at which a search asks whether a state is the goal. A right
// search may choose any, but a mistake can show on other inputs with each.
type GoalTest string

const (
	OnLeaving  GoalTest = "as a state leaves the queue" // Solutions describes this one
	OnEntering GoalTest = "as a state enters the queue"
	OnSight    GoalTest = "before the visited set is asked"
)

// Solve answers one input. It panics where a C program would overrun an array.
func (s Solution) Solve(input string, when GoalTest, out io.Writer) {
	if s.Problem == "pots" {
		solvePots(s.Name, when, input, out)
	} else {
		solveFlipGame(s.Name, when, input, out)
	}
}

// pick returns a number that a mistake changes.
func pick(mistaken bool, wrong, right int) int {
	if mistaken {
		return wrong
	}
	return right
}
