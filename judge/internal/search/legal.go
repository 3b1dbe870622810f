package search

import (
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/verdict"
)

// legal tries no input twice. Its memory is a byte for each legal input.
type legal struct {
	problem *problem.Problem
	first   []int
	kinds   [][]int
	state   []state // by rank
	tried   int
	failure *engine.Result
}

type state uint8

const (
	untried state = iota
	started
	judged
)

// Legal returns the strategy for a built-in problem. It starts with the given
// inputs, from the smallest, so that less is left to shrink.
func Legal(p *problem.Problem, first []problem.Input) Strategy {
	return &legal{problem: p, first: slices.Sorted(ranks(first)), kinds: p.Kinds(), state: make([]state, p.Count)}
}

// CaseOf returns a legal input as a case, which is named by its words.
func CaseOf(in problem.Input) cases.Case {
	input := in.String()
	answer := func(use func(io.Reader) error) error { return use(strings.NewReader(in.Answer())) }
	return cases.Case{Name: strings.Join(strings.Fields(input), " "), Number: in.Rank(), Input: cases.Literal(input), Answer: answer}
}

func (l *legal) Known() iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		l.offer([]iter.Seq[int]{slices.Values(l.first)}, func() bool { return l.failure == nil }, yield)
	}
}

// Cases takes the problem's kinds and an even spread of all inputs by turns, so that
// even a slow program meets some of each.
func (l *legal) Cases(more func() bool) iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		l.offer([]iter.Seq[int]{l.byTurns(l.problem.Count)}, func() bool { return l.failure == nil && more() }, yield)
	}
}

// Smaller starts afresh from each smaller input that fails.
func (l *legal) Smaller(more func() bool) iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		for from := (*engine.Result)(nil); from != l.failure; {
			from = l.failure
			const tiniest = 6 // where a program that is wrong on everything fails
			below := from.Case.Number
			// The climb from 0 takes two turns, since only it can prove "smallest" in time.
			order := []iter.Seq[int]{upTo(min(tiniest, below)), ranks(l.problem.At(below).Simpler()), l.byTurns(below, upTo(below), upTo(below))}
			if !l.offer(order, func() bool { return l.failure == from && more() }, yield) {
				return
			}
		}
	}
}

func (l *legal) Record(res engine.Result) {
	l.state[res.Case.Number] = judged
	l.tried++
	if res.Verdict != verdict.AC && (l.failure == nil || res.Case.Number < l.failure.Case.Number) {
		l.failure = &res
	}
}

func (l *legal) Summary() Summary {
	smallest := l.failure != nil && !slices.ContainsFunc(l.state[:l.failure.Case.Number], func(s state) bool { return s != judged })
	return Summary{Tried: l.tried, Total: l.problem.Count, Failure: l.failure, Smallest: smallest}
}

// offer yields the untried inputs of each sequence while going returns true.
// It returns false if yield did.
func (l *legal) offer(order []iter.Seq[int], going func() bool, yield func(cases.Case) bool) bool {
	for _, part := range order {
		for rank := range part {
			if l.state[rank] != untried {
				continue
			}
			if !going() {
				return true
			}
			l.state[rank] = started
			if !yield(CaseOf(l.problem.At(rank))) {
				return false
			}
		}
	}
	return true
}

// byTurns takes one untried rank below a bound from each source in turn: those
// given, the problem's kinds, and an even spread, which leaves none out.
func (l *legal) byTurns(below int, sources ...iter.Seq[int]) iter.Seq[int] {
	for _, kind := range l.kinds {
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
			for ok && (rank >= below || l.state[rank] != untried) {
				rank, ok = next()
			}
			turns = turns[1:]
			if !ok {
				continue
			}
			turns = append(turns, next)
			if !yield(rank) {
				return
			}
		}
	}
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
