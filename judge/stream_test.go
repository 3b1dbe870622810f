// This file feeds every legal input to one process, and compares its answers as they come.

package main

import (
	"iter"
	"strings"
	"testing"
	"time"

	"example.com/poj/judge/internal/problem"
)

const (
	rightAlone       = "input %q, or one soon after it, though each is right by itself: %v"
	silent           = rightAlone + "\nit is stuck, or slow to fill a large output buffer; -short leaves out this run"
	wrongAfterOthers = "a solver must read case after case; this one is right by itself, but not after the inputs before it: %v\n" +
		"one possible cause is state that is left over from an earlier case"
)

// wantEveryAnswer fails at the first input on which s differs from the reference. It tells
// agreed of each one before that.
func (s program) wantEveryAnswer(t *testing.T, p *problem.Problem, agreed func(in problem.Input, answer string)) {
	inputs := allInputs(p.Name)
	running := s.start(t, inputs)
	output := running.output
	began := time.Now()
	var previous problem.Input
	answered := 0
	for in, err := range p.Inputs(strings.NewReader(inputs)) {
		must(t, err)
		want := in.Answer()
		if output.Buffered() < len(want) { // answers come in bursts, and only the end of one shows the pace
			wantInTime(t, began, answered, p.Count)
			if !s.await(t, output, len(want), owedAfter(p, answered)) {
				running.giveUp()
				t.Fatalf(silent, in, running.wait())
			}
		}
		got, err := output.Peek(len(want))
		if err != nil {
			if err := running.wait(); err != nil {
				for owed := range owedAfter(p, answered) {
					s.wantAlone(t, owed)
				}
				t.Fatalf(rightAlone, in, err)
			}
		}
		if string(got) != want {
			s.wantAlone(t, previous) // whose answer may have gone on too long
			s.wantAlone(t, in)
			t.Fatalf(wrongAfterOthers, difference(in.String(), want, running.wholeLines(len(got))))
		}
		output.Discard(len(want))
		agreed(in, want)
		previous = in
		answered++
	}
	if surplus := running.surplus(); surplus != "" {
		t.Fatalf("prints %q after the last answer", surplus)
	}
	if err := running.wait(); err != nil {
		t.Fatalf("one of the legal inputs: %v", err)
	}
}

// wantAlone runs one input by itself, because in a stream an answer has no end to see.
func (s program) wantAlone(t *testing.T, in problem.Input) {
	if in != nil {
		must(t, s.check(in.String(), in.Answer()))
	}
}

// owedAfter yields the inputs at which a solver may have died or be stuck. Answers wait in
// its buffer, so that may be any of a bufferful of inputs after those that were answered.
func owedAfter(p *problem.Problem, answered int) iter.Seq[problem.Input] {
	return func(yield func(problem.Input) bool) {
		toSkip := answered
		bufferLeft := 16 << 10 // a Mac's; most have 4 KiB
		for in := range p.Inputs(strings.NewReader(allInputs(p.Name))) {
			if toSkip > 0 {
				toSkip--
				continue
			}
			if bufferLeft < 0 || !yield(in) {
				return
			}
			bufferLeft -= len(in.Answer())
		}
	}
}
