// This file keeps a solver running while its answers are read.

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

	"example.com/poj/judge/internal/text"
)

// A process is a solver at work. None of its methods waits longer than timeLimit for it.
type process struct {
	output *bufio.Reader

	cmd    *exec.Cmd
	ctx    context.Context
	stop   context.CancelCauseFunc
	pipe   io.Closer
	stderr *capture
}

// start gives s its whole input. The process ends with the test at the latest.
func (s program) start(t *testing.T, input string) *process {
	ctx, stop := context.WithCancelCause(context.Background())
	stderr := &capture{stop: stop}
	cmd := exec.CommandContext(ctx, s.executable)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), stderr
	cmd.WaitDelay = timeLimit
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		stop(nil)
		cmd.Wait()
	})
	var printed io.Reader = pipe
	if s.printsCRLF {
		printed = text.Plain(pipe)
	}
	return &process{output: bufio.NewReaderSize(printed, 1<<16), cmd: cmd, ctx: ctx, stop: stop, pipe: pipe, stderr: stderr}
}

func (p *process) giveUp() {
	p.stop(fmt.Errorf("no answer within %v", timeLimit))
	p.pipe.Close() // a child of the solver may hold the other end
}

// wait returns nil if the process ends well.
func (p *process) wait() error {
	watchdog := time.AfterFunc(timeLimit, p.giveUp)
	defer watchdog.Stop()
	err := p.cmd.Wait()
	if p.ctx.Err() != nil {
		err = context.Cause(p.ctx)
	}
	return badEnd(err, p.stderr.String())
}

// surplus returns the start of what is left to read.
func (p *process) surplus() string {
	watchdog := time.AfterFunc(timeLimit, p.giveUp)
	defer watchdog.Stop()
	left, _ := p.output.Peek(100)
	return string(left)
}

// wholeLines reads n bytes, and then on to the end of their last line.
func (p *process) wholeLines(n int) string {
	watchdog := time.AfterFunc(timeLimit, p.giveUp)
	defer watchdog.Stop()
	const mostAdded = 200 // since a line may have no end
	var lines []byte
	for len(lines) < n+mostAdded {
		char, err := p.output.ReadByte()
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
