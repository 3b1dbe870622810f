// Package hunt chooses the inputs on which to try a solution to a built-in
// problem: first to find one that it fails, and then a smaller one.
package hunt

import (
	"iter"
	"slices"

	"example.com/poj/judge/internal/pool"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/verdict"
)

// A Hunt tries no input twice. Its memory is a byte for each legal input.
type Hunt struct {
	Tried   int           // inputs that got a verdict
	Failing problem.Input // the smallest that has failed, or nil
	Result  referee.Result

	problem *problem.Problem
	workers int
	try     Try
	kinds   [][]int
	state   []state // by rank
}

// Try judges the solution on one input.
type Try func(worker int, in problem.Input) (referee.Result, error)

type state uint8

const (
	untried state = iota
	started
	judged
)

// New returns a hunt that has tried nothing.
func New(p *problem.Problem, workers int, try Try) *Hunt {
	return &Hunt{problem: p, workers: workers, try: try, kinds: p.Kinds(), state: make([]state, p.Count)}
}

// Search tries the given inputs, and then the problem's kinds and an even spread
// of all inputs by turns, so that even a slow program meets some of each. It
// ends at a failure, when more returns false, or when no input is left.
func (h *Hunt) Search(first []problem.Input, more func() bool) error {
	return h.run(func(yield func(int) bool) {
		order := []iter.Seq[int]{ranks(first), h.byTurns(h.problem.Count)}
		h.offer(order, func() bool { return h.Failing == nil && more() }, yield)
	})
}

// Shrink tries inputs below the failing one, and starts afresh from each that
// fails. It ends when more returns false, or when no smaller input is left.
func (h *Hunt) Shrink(more func() bool) error {
	return h.run(func(yield func(int) bool) {
		for from := problem.Input(nil); from != h.Failing; {
			from = h.Failing
			const tiniest = 6 // where a program that is wrong on everything fails
			below := from.Rank()
			// The climb from 0 takes two turns, since only it can prove "smallest" in time.
			order := []iter.Seq[int]{upTo(min(tiniest, below)), ranks(from.Simpler()), h.byTurns(below, upTo(below), upTo(below))}
			if !h.offer(order, func() bool { return h.Failing == from && more() }, yield) {
				return
			}
		}
	})
}

// Smallest reports whether every input below the failing one has passed.
func (h *Hunt) Smallest() bool {
	return !slices.ContainsFunc(h.state[:h.Failing.Rank()], func(s state) bool { return s != judged })
}

// offer yields the untried ranks of each sequence while going returns true.
// It returns false if yield did.
func (h *Hunt) offer(order []iter.Seq[int], going func() bool, yield func(int) bool) bool {
	for _, part := range order {
		for rank := range part {
			if h.state[rank] != untried {
				continue
			}
			if !going() {
				return true
			}
			if h.state[rank] = started; !yield(rank) {
				return false
			}
		}
	}
	return true
}

// byTurns takes one untried rank below a bound from each source in turn: those
// given, the problem's kinds, and an even spread, which leaves none out.
func (h *Hunt) byTurns(below int, sources ...iter.Seq[int]) iter.Seq[int] {
	for _, kind := range h.kinds {
		sources = append(sources, slices.Values(kind))
	}
	sources = append(sources, problem.Spread(below))
	return func(yield func(int) bool) {
		var turns []func() (int, bool)
		for _, source := range sources {
			next, stop := iter.Pull(source)
			defer stop()
			turns = append(turns, next)
		}
		for len(turns) > 0 {
			next := turns[0]
			rank, ok := next()
			for ok && (rank >= below || h.state[rank] != untried) {
				rank, ok = next()
			}
			if turns = turns[1:]; !ok {
				continue
			}
			if turns = append(turns, next); !yield(rank) {
				return
			}
		}
	}
}

func (h *Hunt) run(order iter.Seq[int]) error {
	return pool.Run(h.workers, order, func(worker, rank int) (func(), error) {
		in := h.problem.At(rank)
		res, err := h.try(worker, in)
		return func() {
			h.state[rank] = judged
			h.Tried++
			if res.Verdict != verdict.AC && (h.Failing == nil || rank < h.Failing.Rank()) {
				h.Failing, h.Result = in, res
			}
		}, err
	})
}

func ranks(inputs []problem.Input) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, in := range inputs {
			if !yield(in.Rank()) {
				return
			}
		}
	}
}

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}
