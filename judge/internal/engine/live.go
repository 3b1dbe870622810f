package engine

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// Streams are the judge's own, lent to a program.
type Streams struct {
	Stdin          *os.File
	Stdout, Stderr io.Writer
	Terminal       bool // Stdout is one
	Typed          bool // so is Stdin
}

// Live runs the solution on input that may still be on its way, and passes on
// what it prints as it comes. The result's case has the input that it was given.
func (j Judge) Live(ctx context.Context, s Streams) (Result, error) {
	record, err := os.CreateTemp(j.Runner.tempDir, "stdin")
	if err != nil {
		return Result{}, err
	}
	defer record.Close()
	stderr := &text.Tail{Size: StderrShown}
	input := cases.File(record.Name())
	command := proc.Command{Stdout: s.Stdout, Stderr: io.MultiWriter(stderr, s.Stderr), Terminal: s.Terminal, Limits: j.Limits}
	unreadable := make(chan error, 1)
	if info, err := s.Stdin.Stat(); err == nil && info.Mode().IsRegular() { // it stays a file, whose size a program may ask
		if _, err := io.Copy(record, text.Plain(s.Stdin)); err != nil {
			return Result{}, fmt.Errorf("standard input: %w", err)
		}
	} else {
		r, w, err := s.openStdin()
		if err != nil {
			return Result{}, err
		}
		defer r.Close()
		source := &awaited{from: s.Stdin}
		go func() { // it may be waiting for the keyboard until the judge exits
			_, err := io.Copy(io.MultiWriter(record, w), text.Plain(source))
			unreadable <- err // r stays open, so the fault is never that the program has ended
			w.Close()
		}()
		command.Stdin, command.Awaiting = r, source.waiting.Load
	}
	ran, err := j.Runner.run(ctx, j.Solution, input, command)
	if err == nil && len(unreadable) > 0 {
		if err = <-unreadable; err != nil {
			return Result{}, fmt.Errorf("standard input: %w", err)
		}
	}
	res := ran.result(cases.Case{Name: "standard input", Input: input}, ran.process.Outcome, stderr)
	res.Reason += j.blameGlobals(res)
	if ran.misdirected() && res.Verdict == verdict.AC {
		res.Outcome = verdict.Wrong(ran.blameFile(verdict.Silent))
	}
	return res, err
}

// openStdin returns the program's standard input, and the end at which to fill it.
func (s Streams) openStdin() (*os.File, io.WriteCloser, error) {
	if s.Typed && s.Terminal {
		if stdin, keys, err := proc.OpenKeyboard(); err == nil {
			return stdin, keys, nil
		}
	}
	return os.Pipe()
}

// awaited is a reader that tells when it is being waited for.
type awaited struct {
	from    io.Reader
	waiting atomic.Bool
}

func (a *awaited) Read(p []byte) (int, error) {
	a.waiting.Store(true)
	defer a.waiting.Store(false)
	return a.from.Read(p)
}
