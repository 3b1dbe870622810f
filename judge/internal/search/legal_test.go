package search

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/verdict"
	"example.com/poj/judge/testdata/wrong"
	"example.com/poj/testdata"
)

var exhaustive = flag.Bool("exhaustive", false, "check the table of wrong solutions against every legal input")

// The budgets are under what a C++ program gets through on two cores in
// the default times.
const (
	searchBudget = 6000
	shrinkBudget = 2000
)

func budget(n int) func(int) bool {
	return func(int) bool { n--; return n >= 0 }
}

type capped struct{ strings.Builder }

func (c *capped) WriteString(s string) (int, error) {
	if c.Len() > 4096 {
		return 0, errors.New("too much output")
	}
	return c.Builder.WriteString(s)
}

func fails(s wrong.Solution, in problem.Input) bool { return failsWith(s, wrong.OnLeaving, in) }

func failsWith(s wrong.Solution, when wrong.GoalTest, in problem.Input) (failed bool) {
	defer func() { failed = recover() != nil || failed }()
	var out capped
	s.Solve(in.String(), when, &out)
	found, err := in.Check(verdict.Rules{}.Scanner(strings.NewReader(out.String())))
	return err != nil || found.Verdict != verdict.AC
}

// An outcome is a summary, with its failure as an input.
type outcome struct {
	Summary
	failing problem.Input
}

// searchFor searches within two budgets, and holds the search to trying no input that passes twice.
func searchFor(t *testing.T, p *problem.Problem, workers, searching, shrinking int, fails func(problem.Input) bool) outcome {
	passed := make([]atomic.Bool, p.Count)
	try := func(_ context.Context, c cases.Case) (engine.Result, error) {
		if fails(p.At(c.Number)) {
			return engine.Result{Outcome: verdict.Wrong(""), Case: c}, nil
		} else if passed[c.Number].Swap(true) {
			t.Errorf("%s is tried twice", c.Name)
		}
		return engine.Result{Outcome: verdict.Accepted, Case: c}, nil
	}
	known := pinnedGoldens(t, p)
	summary := Plan{Try: try, Workers: workers, Searching: budget(searching - len(known)), Shrinking: budget(shrinking), Repeating: time.Hour}.Run(context.Background(), Legal(p, known))
	check(t, summary.Trouble)
	if summary.Failure == nil {
		return outcome{Summary: summary}
	}
	return outcome{summary, p.At(summary.Failure.Case.Number)}
}

func parse(t *testing.T, p *problem.Problem, s string) problem.Input {
	for in, err := range p.Inputs(strings.NewReader(s)) {
		check(t, err)
		return in
	}
	return nil
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pinnedGoldens stand in for the real ones, since a change to those could move the start of a
// search, and so its result.
func pinnedGoldens(t *testing.T, p *problem.Problem) (inputs []problem.Input) {
	list, err := os.ReadFile("../../testdata/pinned-goldens.txt")
	check(t, err)
	for _, line := range strings.Split(string(list), "\n") {
		name, input, _ := strings.Cut(line, " ")
		if path.Dir(name) == p.Name {
			inputs = append(inputs, parse(t, p, input))
		}
	}
	return inputs
}

func realGoldens(t *testing.T, p *problem.Problem) (inputs []problem.Input) {
	inFiles, err := fs.Glob(testdata.Goldens, p.Name+"/*.in")
	check(t, err)
	for _, inFile := range inFiles {
		data, err := fs.ReadFile(testdata.Goldens, inFile)
		check(t, err)
		inputs = append(inputs, parse(t, p, string(data)))
	}
	return inputs
}

// size is the larger pot, or the number of moves.
func size(in problem.Input) (n int) {
	if a, b, _, ok := potsOf(in); ok {
		return max(a, b)
	}
	return min(int(in.Answer()[0]-'0'), 7)
}

func potsOf(in problem.Input) (a, b, c int, ok bool) {
	n, _ := fmt.Sscan(in.String(), &a, &b, &c)
	return a, b, c, n == 3
}

func TestWrongSolutions(t *testing.T) {
	for _, s := range wrong.Solutions {
		t.Run(s.Problem+"/"+s.Name, func(t *testing.T) {
			t.Parallel()
			p := problem.Find(s.Problem)
			failsIt := func(in problem.Input) bool { return fails(s, in) }
			if s.Smallest == "" {
				const some = 1000 // -exhaustive tries all
				if h := searchFor(t, p, 1, some, 0, failsIt); h.failing != nil || h.Tried != some {
					t.Fatalf("accused on %q after %d inputs", h.failing, h.Tried)
				}
				return
			}
			h, smallest := searchFor(t, p, 1, searchBudget, shrinkBudget, failsIt), parse(t, p, s.Smallest)
			if !fails(s, smallest) || h.failing == nil {
				t.Fatalf("fails on %q: %v; caught: %v", smallest, fails(s, smallest), h.failing != nil)
			}
			if 4*size(h.failing) > 5*size(smallest) || !fails(s, h.failing) {
				t.Errorf("shrunk to %q, but %q fails", h.failing, smallest)
			}
			if h.Smallest && h.failing != smallest || !h.Smallest && smallest.Rank() < shrinkBudget/5 {
				t.Errorf("Smallest = %v for %q; the smallest is %q", h.Smallest, h.failing, smallest)
			}
		})
	}
}

func TestGoldensCatchAMistakeWhereverTheGoalIsTested(t *testing.T) {
	for _, s := range wrong.Solutions {
		if s.Verdict == verdict.AC && s.Smallest != "" {
			continue // it was written to slip past them
		}
		known := realGoldens(t, problem.Find(s.Problem))
		for _, when := range []wrong.GoalTest{wrong.OnLeaving, wrong.OnEntering, wrong.OnSight} {
			caught := slices.ContainsFunc(known, func(in problem.Input) bool { return failsWith(s, when, in) })
			isWrong := s.Smallest != ""
			if isWrong && !caught {
				t.Errorf("no golden in testdata/%s catches the mistake %s, with the goal tested %s", s.Problem, s.Name, when)
			}
			if !isWrong && caught {
				t.Errorf("a golden in testdata/%s fails the solution %s, with the goal tested %s", s.Problem, s.Name, when)
			}
		}
	}
}

func TestTableOfSolutions(t *testing.T) {
	if !*exhaustive {
		t.Skip("takes minutes; run it with -exhaustive")
	}
	for _, s := range wrong.Solutions {
		t.Run(s.Problem+"/"+s.Name, func(t *testing.T) {
			t.Parallel()
			p, smallest := problem.Find(s.Problem), ""
			for rank := 0; rank < p.Count && smallest == ""; rank++ {
				if fails(s, p.At(rank)) {
					smallest = strings.Join(strings.Fields(p.At(rank).String()), " ")
				}
			}
			if smallest != s.Smallest {
				t.Errorf("%s %s: the smallest failing input is %q, not %q", s.Problem, s.Name, smallest, s.Smallest)
			}
		})
	}
}

func TestSearchEndsWithEveryInput(t *testing.T) {
	for _, p := range problem.All {
		h := searchFor(t, p, 3, math.MaxInt, 0, func(problem.Input) bool { return false })
		if h.Tried != p.Count {
			t.Errorf("%s: tried %d of %d", p.Name, h.Tried, p.Count)
		}
	}
}

func TestSolvableBoardsComeEarly(t *testing.T) {
	answers := map[bool]int{}
	searchFor(t, problem.FlipGame, 1, 6000, 0, func(in problem.Input) bool {
		answers[in.Answer() != "Impossible\n"]++
		return false
	})
	if answers[true] != 4096 || answers[false] == 0 {
		t.Errorf("%d solvable and %d impossible boards among the first 6,000", answers[true], answers[false])
	}
}

// TestShrinkThresholds needs no solution: it fails whatever passes a threshold,
// on a budget that suits a slow language.
func TestShrinkThresholds(t *testing.T) {
	measures := map[string]func(in problem.Input, a, b, c int) int{
		"pot 1":   func(_ problem.Input, a, _, _ int) int { return a },
		"pot 2":   func(_ problem.Input, _, b, _ int) int { return b },
		"both":    func(_ problem.Input, a, b, _ int) int { return min(a, b) },
		"C":       func(_ problem.Input, _, _, c int) int { return c },
		"gap":     func(_ problem.Input, a, b, _ int) int { return a - b + 1 },
		"product": func(_ problem.Input, a, b, _ int) int { return int(math.Sqrt(float64(a * b))) },
		"steps":   func(in problem.Input, _, _, _ int) int { return strings.Count(in.Answer(), "\n")/2 + 2 },
	}
	for name, measure := range measures {
		for threshold := 12; threshold < 100; threshold += 21 { // about the smallest size that fails
			h := searchFor(t, problem.Pots, 1, searchBudget, 150, func(in problem.Input) bool {
				a, b, c, _ := potsOf(in)
				return measure(in, a, b, c) >= threshold
			})
			if 4*size(h.failing) > 5*threshold {
				t.Errorf("%s >= %d: shrunk to %q", name, threshold, h.failing)
			}
		}
	}
}

func TestErrorIsNoVerdictAndLosesNone(t *testing.T) {
	broken := errors.New("broken")
	try := func(_ context.Context, c cases.Case) (engine.Result, error) {
		if c.Number == 0 {
			return engine.Result{}, broken
		}
		return engine.Result{Outcome: verdict.Wrong(""), Case: c}, nil
	}
	got := Plan{Try: try, Workers: 1, Searching: budget(1), Shrinking: budget(1)}.Run(context.Background(), Legal(problem.Pots, []problem.Input{problem.Pots.At(1)}))
	if !errors.Is(got.Trouble, broken) || got.Tried != 1 || got.Smallest || got.Failure == nil {
		t.Errorf("got %+v", got)
	}
}

func TestChanceFailureIsNotTheSmallest(t *testing.T) {
	for failures := 1; failures <= 3; failures++ {
		left := failures
		h := searchFor(t, problem.Pots, 1, 10, 10, func(problem.Input) bool { left--; return left >= 0 })
		if !h.Flaky || h.Smallest || h.failing != problem.Pots.At(0) {
			t.Errorf("an input that fails %d times gives %+v", failures, h)
		}
	}
}

func TestKnownCasesAreOffTheClockAndNeverHastened(t *testing.T) {
	var slow, quick int
	counting := func(count *int) engine.Try {
		return func(_ context.Context, c cases.Case) (engine.Result, error) {
			*count++
			return engine.Result{Outcome: verdict.Accepted, Case: c}, nil
		}
	}
	hasten := func(proc.Usage) engine.Try { return counting(&quick) }
	known := pinnedGoldens(t, problem.Pots)
	Plan{Try: counting(&slow), Hasten: hasten, Workers: 1, Searching: budget(5)}.Run(context.Background(), Legal(problem.Pots, known))
	if slow != len(known) || quick != 5 {
		t.Errorf("%d of %d goldens were tried, and then %d inputs of 5", slow, len(known), quick)
	}
}
