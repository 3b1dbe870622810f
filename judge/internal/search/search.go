// Package search looks for an input that a solution fails, and then for a
// smaller one.
package search

import (
	"cmp"
	"context"
	"iter"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/verdict"
)

// A Strategy chooses the cases to try, in the light of what it has recorded.
// Its sequences end early when more returns false.
type Strategy interface {
	// Known yields the cases that were there before the search: the goldens, or the
	// user's. Like Cases, which goes on to new ones, it ends at the first failure.
	Known() iter.Seq[cases.Case]
	Cases(more func() bool) iter.Seq[cases.Case]
	// Smaller yields cases that could take the failure's place.
	Smaller(more func() bool) iter.Seq[cases.Case]
	Record(engine.Result)
	Summary() Summary
}

// A Summary is what came of a search.
type Summary struct {
	Tried    int            // distinct inputs that got a verdict
	Repeats  int            // inputs that a generator had printed before
	Total    int            // legal inputs, where they can be counted
	Failure  *engine.Result // the smallest found, or nil
	Seed     int            // that made the failure's input, if one did
	Stored   bool           // the failure is one of the user's cases
	Smallest bool           // every smaller input passed, and the failure repeats
	Flaky    bool           // the failure did not repeat
	Pace     time.Duration  // for each input after the known ones, if there was any
	Trouble  error          // what cut the search short; the rest holds all the same
	NoInput  error          // names a generator whose every input was empty
}

// A Plan says how to search, and for how long.
type Plan struct {
	Try engine.Try
	// Hasten, if set, is called once the known cases have passed within peak. It returns a
	// quicker way to try the rest, whose every failure must still come from Try.
	Hasten  func(peak proc.Usage) engine.Try
	Workers int
	// Searching and Shrinking are asked before each new case whether to go on.
	Searching, Shrinking func(tried int) bool
	// Repeating is how long to go on trying the failure again, after the first time.
	Repeating time.Duration
}

// Run carries out the plan.
func (p Plan) Run(ctx context.Context, s Strategy) Summary {
	var tally engine.Tally
	tryAll := func(all iter.Seq[cases.Case], try engine.Try) error {
		return engine.Each(ctx, p.Workers, all, try, func(res engine.Result) bool {
			s.Record(res)
			tally.Add(res)
			return true
		})
	}
	asking := func(more func(int) bool) func() bool {
		return func() bool { return more(s.Summary().Tried) }
	}

	try := p.Try
	var pace time.Duration
	err := tryAll(s.Known(), try)
	if err == nil && tally.Failed == 0 {
		if p.Hasten != nil {
			try = p.Hasten(tally.Peak)
		}
		known, began := tally.Passed, time.Now()
		err = tryAll(s.Cases(asking(p.Searching)), try)
		pace = time.Since(began) / time.Duration(max(tally.Passed-known, 1))
	}
	if err == nil && tally.Failed > 0 {
		err = tryAll(s.Smaller(asking(p.Shrinking)), try)
	}
	summary := s.Summary()
	summary.Pace = pace
	summary.Trouble = err
	if summary.Failure == nil {
		return summary
	}
	flaky, err := p.passesSometimes(ctx, summary.Failure.Case)
	if err != nil {
		summary.Trouble = cmp.Or(summary.Trouble, err)
		summary.Smallest = false
	} else if flaky {
		summary.Flaky = true
		summary.Smallest = false
	}
	return summary
}

// passesSometimes tries a failed case again: once if that is slow, else more often.
func (p Plan) passesSometimes(ctx context.Context, c cases.Case) (bool, error) {
	const times = 10
	for i, began := 0, time.Now(); i == 0 || i < times && time.Since(began) < p.Repeating; i++ {
		res, err := p.Try(ctx, c)
		if err != nil {
			return false, err
		}
		if res.Verdict == verdict.AC {
			return true, nil
		}
	}
	return false, nil
}
