// This file deals with a solver that is slow on the run of every legal input.

package main

import (
	"bufio"
	"iter"
	"testing"
	"time"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/text"
)

// wantInTime fails a run that go test would otherwise end much later, with a panic. It takes
// the pace so far for that of the rest. It is no rule of speed, since -timeout can be any length.
func wantInTime(t *testing.T, began time.Time, answered, total int) {
	deadline, hasDeadline := t.Deadline()
	elapsed := time.Since(began)
	if !hasDeadline || elapsed < timeLimit || answered == 0 {
		return
	}
	needed := elapsed / time.Duration(answered) * time.Duration(total)
	if began.Add(needed).After(deadline) {
		const remedy = "Add -short to leave out this run, or give a longer -timeout."
		t.Fatalf("the solver is right on the first %s of %s, but at this pace all would take about %v, and go test will not wait that long.\n%s",
			text.Number(answered), text.Count(total, "input"), needed.Round(time.Second), remedy)
	}
}

// await reports whether an output gets n bytes, or ends. A solver that is long silent may
// be stuck, or only slow to fill its buffer. So the inputs that it owes are then run alone,
// while it goes on. A slow solver has a head start, and answers before they are all done.
func (s program) await(t *testing.T, output *bufio.Reader, n int, owed iter.Seq[problem.Input]) bool {
	arrived := make(chan struct{})
	go func() {
		output.Peek(n)
		close(arrived)
	}()
	select {
	case <-arrived:
		return true
	case <-time.After(timeLimit):
	}
	for in := range owed {
		s.wantAlone(t, in)
		select {
		case <-arrived:
			return true
		default:
		}
	}
	return false
}
