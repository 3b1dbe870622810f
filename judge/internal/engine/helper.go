package engine

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Helper is a trusted program: a checker, a generator or a reference. When it
// fails, that is an error which names it, and never a verdict on the solution.
type Helper struct {
	Name    string // such as "the checker check.cpp"
	Runner  *Runner
	Program program.Program
	Limits  proc.Limits
}

// Print has the helper print to w.
func (h Helper) Print(ctx context.Context, w io.Writer, input cases.Source, args ...string) error {
	ran, stderr, err := h.run(ctx, w, input, args...)
	switch {
	case err != nil:
		return err
	case ran.process.Verdict != verdict.AC:
		return h.blame(ran.process.Reason, stderr)
	case ran.misdirected():
		return h.blame(ran.blameFile(verdict.Silent), stderr)
	}
	return nil
}

func (h Helper) run(ctx context.Context, stdout io.Writer, input cases.Source, args ...string) (run, string, error) {
	stderr := &text.Tail{Size: StderrShown}
	h.Program.Args = slices.Concat(h.Program.Args, args)
	ran, err := h.Runner.run(ctx, h.Program, input, proc.Command{Stdout: stdout, Stderr: stderr, Limits: h.Limits})
	if err != nil {
		err = fmt.Errorf("%s: %w", h.Name, err)
	}
	return ran, stderr.String(), err
}

func (h Helper) blame(how, message string) error {
	return fmt.Errorf("%s failed: %s", h.Name, strings.Join(append([]string{how}, text.LastLines(message, 10)...), "\n"))
}
