package engine

import (
	"context"
	"io"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/verdict"
)

// A Tally sums up results, in constant memory.
type Tally struct {
	Total, Passed, Failed, TimedOut int

	First   Result  // the first failure
	Shown   Result  // the failure that is easiest to follow
	Wrong   *Result // the first WA or PE, if any
	Peak    proc.Usage
	Slowest string
}

// Add counts the next result in order.
func (t *Tally) Add(res Result) {
	if res.Usage.CPU >= t.Peak.CPU {
		t.Slowest, t.Peak.CPU = res.Case.Name, res.Usage.CPU
	}
	if res.Usage.MemoryKB > t.Peak.MemoryKB {
		t.Peak.MemoryKB, t.Peak.MemoryAtMost = res.Usage.MemoryKB, res.Usage.MemoryAtMost
	}
	if res.Verdict == verdict.AC {
		t.Passed++
		return
	}
	t.Failed++
	if res.TimedOut {
		t.TimedOut++
	}
	if t.Wrong == nil && res.WrongOutput() {
		t.Wrong = &res
	}
	if t.Failed == 1 {
		t.First, t.Shown = res, res
	} else if easier(res, t.Shown) {
		t.Shown = res
	}
}

// Easiest returns the case that a report would show if all of them failed. There is none
// if an input cannot be read, or ctx ends.
func Easiest(ctx context.Context, all []cases.Case) (_ cases.Case, ok bool) {
	var easiest Result
	for i, c := range all {
		size, err := c.Input.WriteTo(io.Discard)
		if err != nil || ctx.Err() != nil {
			return cases.Case{}, false
		}
		candidate := Result{Case: c, InputSize: size}
		if i == 0 || easier(candidate, easiest) {
			easiest = candidate
		}
	}
	return easiest.Case, len(all) > 0
}

// easier prefers a sample, which the user has seen, and then a short input.
func easier(a, b Result) bool {
	if isSample := cases.IsSample(a.Case.Name); isSample != cases.IsSample(b.Case.Name) {
		return isSample
	}
	return a.InputSize < b.InputSize
}
