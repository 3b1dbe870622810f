package hunt

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strings"
	"sync"
	"testing"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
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

func budget(n int) func() bool {
	return func() bool { n--; return n >= 0 }
}

type capped struct{ strings.Builder }

func (c *capped) WriteString(s string) (int, error) {
	if c.Len() > 4096 {
		return 0, errors.New("too much output")
	}
	return c.Builder.WriteString(s)
}

func fails(s wrong.Solution, in problem.Input) (failed bool) {
	defer func() { failed = recover() != nil || failed }()
	var out capped
	s.Solve(in.String(), &out)
	found, err := in.Check(strings.NewReader(out.String()))
	return err != nil || found.Verdict != verdict.AC
}

// newHunt also holds the hunt to trying no input twice.
func newHunt(t *testing.T, p *problem.Problem, workers int, fails func(problem.Input) bool) *Hunt {
	var mu sync.Mutex
	seen := make([]bool, p.Count)
	return New(p, workers, func(_ int, in problem.Input) (referee.Result, error) {
		mu.Lock()
		if seen[in.Rank()] {
			t.Errorf("%q is tried twice", in)
		}
		seen[in.Rank()] = true
		mu.Unlock()
		if fails(in) {
			return referee.Result{Outcome: verdict.Wrong("")}, nil
		}
		return referee.Result{Outcome: verdict.Accepted}, nil
	})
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

func goldens(t *testing.T, p *problem.Problem) (inputs []problem.Input) {
	names, err := fs.Glob(testdata.Goldens, path.Join(p.Name, "*.in"))
	check(t, err)
	for _, name := range names {
		data, err := fs.ReadFile(testdata.Goldens, name)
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
			h := newHunt(t, p, 1, func(in problem.Input) bool { return fails(s, in) })
			if s.Smallest == "" {
				const some = 1000 // -exhaustive tries all
				if check(t, h.Search(goldens(t, p), budget(some))); h.Failing != nil || h.Tried != some {
					t.Fatalf("accused on %q after %d inputs", h.Failing, h.Tried)
				}
				return
			}
			check(t, h.Search(goldens(t, p), budget(searchBudget)))
			smallest := parse(t, p, s.Smallest)
			if !fails(s, smallest) || h.Failing == nil {
				t.Fatalf("fails on %q: %v; caught: %v", smallest, fails(s, smallest), h.Failing != nil)
			}
			caughtAt := h.Tried
			check(t, h.Shrink(budget(shrinkBudget)))
			t.Logf("caught at input %d, shrunk to size %d of %d", caughtAt, size(h.Failing), size(smallest))
			if 4*size(h.Failing) > 5*size(smallest) || !fails(s, h.Failing) {
				t.Errorf("shrunk to %q, but %q fails", h.Failing, smallest)
			}
			if h.Smallest() && h.Failing != smallest || !h.Smallest() && smallest.Rank() < shrinkBudget/5 {
				t.Errorf("Smallest() = %v for %q; the smallest is %q", h.Smallest(), h.Failing, smallest)
			}
		})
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
		h := newHunt(t, p, 3, func(problem.Input) bool { return false })
		check(t, h.Search(goldens(t, p), func() bool { return true }))
		if h.Tried != p.Count {
			t.Errorf("%s: tried %d of %d", p.Name, h.Tried, p.Count)
		}
	}
}

func TestSolvableBoardsComeEarly(t *testing.T) {
	answers := map[bool]int{}
	h := newHunt(t, problem.FlipGame, 1, func(in problem.Input) bool {
		answers[in.Answer() != "Impossible\n"]++
		return false
	})
	check(t, h.Search(nil, budget(6000)))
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
	first := goldens(t, problem.Pots)
	for name, measure := range measures {
		for threshold := 12; threshold < 100; threshold += 21 { // about the smallest size that fails
			h := newHunt(t, problem.Pots, 1, func(in problem.Input) bool {
				a, b, c, _ := potsOf(in)
				return measure(in, a, b, c) >= threshold
			})
			check(t, h.Search(first, budget(searchBudget)))
			check(t, h.Shrink(budget(150)))
			if 4*size(h.Failing) > 5*threshold {
				t.Errorf("%s >= %d: shrunk to %q", name, threshold, h.Failing)
			}
		}
	}
}

func TestErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	h := New(problem.Pots, 1, func(_ int, in problem.Input) (referee.Result, error) {
		if in.Rank() == 0 {
			return referee.Result{}, broken
		}
		return referee.Result{Outcome: verdict.Wrong("")}, nil
	})
	check(t, h.Search([]problem.Input{problem.Pots.At(1)}, budget(1)))
	if err := h.Shrink(budget(1)); err != broken || h.Tried != 1 || h.Smallest() {
		t.Errorf("error %v, %d tried, Smallest() = %v", err, h.Tried, h.Smallest())
	}
}
