package search

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// Makers are what it takes to make new cases for a folder.
type Makers struct {
	Generator engine.Helper
	Reference *engine.Helper // nil if the cases are to have no answers
	TempDir   string
	AsRead    func(cases.Source) cases.Source // treats their output as a case file
}

// generated tries a folder's cases, and then those of the seeds 1, 2, and so on.
type generated struct {
	ctx      context.Context
	makers   Makers
	stored   []cases.Case
	seed     int
	hashSeed maphash.Seed
	seen     map[uint64]bool // inputs, by hash
	summary  Summary
	shortest atomic.Int64 // of the failing inputs; workers read it to skip longer ones

	ofStored            Summary     // as it was before the first seed
	gaveEmpty, gaveText atomic.Bool // for some seed, even one that was then skipped
}

// Generated returns the strategy for a folder. Smaller means shorter.
func Generated(ctx context.Context, stored []cases.Case, m Makers) Strategy {
	g := &generated{ctx: ctx, makers: m, stored: stored, hashSeed: maphash.MakeSeed(), seen: map[uint64]bool{}}
	g.shortest.Store(math.MaxInt64)
	return g
}

func (g *generated) Known() iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		for _, c := range g.stored {
			if g.summary.Failure != nil || !yield(c) {
				return
			}
		}
	}
}

func (g *generated) Cases(more func() bool) iter.Seq[cases.Case] {
	return g.Smaller(func() bool { return g.summary.Failure == nil && more() })
}

func (g *generated) Smaller(more func() bool) iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		for more() {
			if g.seed == 0 {
				g.ofStored = g.summary
			}
			g.seed++
			if !yield(g.caseOf(g.seed)) {
				return
			}
		}
	}
}

// caseOf runs each helper when its text is first read, and so on the worker that
// judges the case. It runs it only once, since a generator may ignore its seed.
func (g *generated) caseOf(seed int) cases.Case {
	inputFile, answerFile := g.files(seed)
	generated := g.madeOnce(inputFile, func(f *os.File) error {
		return g.makers.Generator.Print(g.ctx, f, cases.Literal(""), strconv.Itoa(seed))
	})
	wanted := sync.OnceValue(func() error {
		err := g.admit(generated)
		if err != nil {
			g.discard(seed)
		}
		return err
	})
	input := generated.After(wanted)
	c := cases.Case{Name: fmt.Sprint("seed ", seed), Number: seed, Input: input}
	if g.makers.Reference != nil {
		answer := g.madeOnce(answerFile, func(f *os.File) error { return g.askReference(f, input) })
		c.Answer = answer.After(wanted)
	}
	return c
}

// admit notes whether a new input is empty, and skips one that is too long to take the failure's place.
func (g *generated) admit(input cases.Source) error {
	size, _, err := g.measure(input)
	if err != nil {
		return err
	}
	if size == 0 {
		g.gaveEmpty.Store(true)
	} else {
		g.gaveText.Store(true)
	}
	if size > g.shortest.Load() {
		return engine.ErrSkip
	}
	return nil
}

// askReference shows the input if the reference fails, since either may be at fault.
func (g *generated) askReference(answer io.Writer, input cases.Source) error {
	failure := g.makers.Reference.Print(g.ctx, answer, input)
	if failure == nil {
		return nil
	}
	start, err := engine.Around(input, text.Position{})
	if err != nil {
		return failure
	}
	shown, _ := start.AsInput()
	return fmt.Errorf("%w\nIts input was:\n  %s", failure, strings.Join(shown, "\n  "))
}

func (g *generated) madeOnce(file string, write func(*os.File) error) cases.Source {
	made := sync.OnceValue(func() error {
		f, err := os.Create(file)
		if err != nil {
			return err
		}
		return cmp.Or(write(f), f.Close())
	})
	return g.makers.AsRead(cases.File(file)).After(made)
}

func (g *generated) files(seed int) (input, answer string) {
	base := filepath.Join(g.makers.TempDir, strconv.Itoa(seed))
	return base + ".in", base + ".out"
}

func (g *generated) discard(seed int) {
	input, answer := g.files(seed)
	os.Remove(input)
	os.Remove(answer)
}

func (g *generated) measure(input cases.Source) (size int64, sum uint64, err error) {
	var hash maphash.Hash
	hash.SetSeed(g.hashSeed)
	size, err = input.WriteTo(&hash)
	return size, hash.Sum64(), err
}

func (g *generated) Record(res engine.Result) {
	seed := res.Case.Number
	_, sum, _ := g.measure(res.Case.Input) // it has just been read
	if !g.seen[sum] {
		g.seen[sum] = true
		g.summary.Tried++
	} else if seed > 0 {
		g.summary.Repeats++
	}
	if res.Verdict == verdict.AC || res.InputSize >= g.shortest.Load() {
		g.discard(seed)
		return
	}
	g.discard(g.summary.Seed)
	g.summary.Failure = &res
	g.summary.Seed = seed
	g.summary.Stored = seed == 0
	g.shortest.Store(res.InputSize)
}

// Summary leaves out the seeds if none gave any input. What a solution does with nothing
// to read is then no verdict on it, and must not take the place of a stored case's failure.
func (g *generated) Summary() Summary {
	if g.gaveText.Load() || !g.gaveEmpty.Load() {
		return g.summary
	}
	summary := g.ofStored
	summary.NoInput = fmt.Errorf("%s printed no input for any seed that was tried", g.makers.Generator.Name)
	return summary
}
