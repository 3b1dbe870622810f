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

// A program is a solver that has been built.
type program struct {
	executable string
	printsCRLF bool // as C++ does on Windows
}

// answer is run, with lines that end as the goldens' do.
func (s program) answer(input string) (stdout, stderr string, err error) {
	stdout, stderr, err = run(s.executable, input)
	if s.printsCRLF {
		stdout = strings.ReplaceAll(stdout, "\r\n", "\n")
	}
	return stdout, stderr, err
}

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
	wantGoodEnd := func(where string) {
		err := cmd.Wait()
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if err != nil || stderr.Len() > 0 {
			t.Fatalf("%s: error %v; standard error:\n%s", where, err, stderr)
		}
	}

	var printed io.Reader = pipe
	if s.printsCRLF {
		printed = text.Plain(pipe)
	}
	output := bufio.NewReaderSize(printed, 1<<16)
	var previous problem.Input
	for in, err := range p.Inputs(strings.NewReader(inputs)) {
		must(t, err)
		want := in.Answer()
		got, err := output.Peek(len(want))
		if err != nil { // a solver that dies takes its last answers with it
			wantGoodEnd(fmt.Sprintf("input %q, or one soon after it", in))
		}
		if string(got) != want {
			s.wantAlone(t, previous) // whose answer may have gone on too long
			s.wantAlone(t, in)
			t.Fatalf("right by itself, but not after the inputs before it: %s", difference(in.String(), want, string(got)))
		}
		output.Discard(len(want))
		watchdog.Reset(timeLimit)
		agreed(in, want)
		previous = in
	}
	if surplus, _ := output.Peek(100); len(surplus) > 0 {
		t.Fatalf("prints %q after the last answer", surplus)
	}
	wantGoodEnd("one of the legal inputs")
}

// wantAlone runs one input by itself, because in a stream an answer has no end to see.
func (s program) wantAlone(t *testing.T, in problem.Input) {
	if in != nil {
		s.want(t, in.String(), in.Answer())
	}
}

func (s program) want(t *testing.T, input, want string) {
	got, stderr, err := s.answer(input)
	if err != nil || stderr != "" {
		t.Fatalf("input %q: error %v; standard error:\n%s", input, err, stderr)
	}
	if got != want {
		t.Fatal(difference(input, want, got))
	}
}

func difference(input, want, got string) string {
	return fmt.Sprintf("input %q: the output differs\nwant %q\n got %q", input, want, got)
}
