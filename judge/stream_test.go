// This file feeds every legal input to one process, and compares its answers as they come.

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/text"
)

// wantEveryAnswer fails at the first input on which s differs from the reference. It tells
// agreed of each one before that.
func (s program) wantEveryAnswer(t *testing.T, p *problem.Problem, agreed func(in problem.Input, answer string)) {
	inputs := allInputs(p.Name)
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	stderr := &capture{stop: stop}
	cmd := exec.CommandContext(ctx, s.executable)
	cmd.Stdin, cmd.Stderr = strings.NewReader(inputs), stderr
	cmd.WaitDelay = timeLimit
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	watchdog := time.AfterFunc(timeLimit, func() {
		stop(fmt.Errorf("no answer within %v", timeLimit))
		pipe.Close() // a child of the solver may hold the other end
	})
	defer watchdog.Stop()
	wait := func() error {
		err := cmd.Wait()
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return badEnd(err, stderr.String())
	}

	var printed io.Reader = pipe
	if s.printsCRLF {
		printed = text.Plain(pipe)
	}
	output := bufio.NewReaderSize(printed, 1<<16)
	var previous problem.Input
	answered := 0
	for in, err := range p.Inputs(strings.NewReader(inputs)) {
		must(t, err)
		want := in.Answer()
		got, err := output.Peek(len(want))
		if err != nil {
			if err := wait(); err != nil {
				s.wantAloneAfter(t, p, answered)
				t.Fatalf("input %q, or one soon after it, though each is right by itself: %v", in, err)
			}
		}
		if string(got) != want {
			s.wantAlone(t, previous) // whose answer may have gone on too long
			s.wantAlone(t, in)
			const rule = "a solver must read case after case; this one is right by itself, but not after the inputs before it"
			const hint = "one possible cause is state that is left over from an earlier case"
			t.Fatalf("%s: %v\n%s", rule, difference(in.String(), want, wholeLines(output, len(got))), hint)
		}
		output.Discard(len(want))
		watchdog.Reset(timeLimit)
		agreed(in, want)
		previous = in
		answered++
	}
	if surplus, _ := output.Peek(100); len(surplus) > 0 {
		t.Fatalf("prints %q after the last answer", surplus)
	}
	if err := wait(); err != nil {
		t.Fatalf("one of the legal inputs: %v", err)
	}
}

// wholeLines reads n bytes of an output, and then on to the end of their last line.
func wholeLines(output *bufio.Reader, n int) string {
	const mostAdded = 200 // since a line may have no end
	var lines []byte
	for len(lines) < n+mostAdded {
		char, err := output.ReadByte()
		if err != nil {
			break
		}
		lines = append(lines, char)
		if len(lines) >= n && char == '\n' {
			break
		}
	}
	return string(lines)
}

// wantAlone runs one input by itself, because in a stream an answer has no end to see.
func (s program) wantAlone(t *testing.T, in problem.Input) {
	if in != nil {
		must(t, s.check(in.String(), in.Answer()))
	}
}

// wantAloneAfter finds the input on which a solver has died. The answers in its buffer died
// with it, so that may be any of a bufferful of inputs after those that were answered.
func (s program) wantAloneAfter(t *testing.T, p *problem.Problem, answered int) {
	bufferLeft := 16 << 10 // a Mac's; most have 4 KiB
	for in := range p.Inputs(strings.NewReader(allInputs(p.Name))) {
		if answered > 0 {
			answered--
			continue
		}
		s.wantAlone(t, in)
		bufferLeft -= len(in.Answer())
		if bufferLeft < 0 {
			return
		}
	}
}
