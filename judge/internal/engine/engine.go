// Package engine judges a solution: one case to one result, or many at once.
package engine

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"syscall"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Judge is a solution, and the rules by which it is judged.
type Judge struct {
	Runner     *Runner
	Solution   program.Program
	Limits     proc.Limits // Output is set for each case
	Rules      verdict.Rules
	Check      Checker // has the last word on an output, if set
	StderrKept int     // bytes, if more are needed than a report shows
	InFull     bool    // evidence is to hold whole texts, up to FullSize

	// Keep, if set, takes what a clean run prints for a case without an answer.
	Keep func(c cases.Case, output cases.Source) error

	terminal bool // the solution prints to one
}

// A Checker judges the output of a run that ended well. It is told what came of
// comparing that with the answer.
type Checker func(ctx context.Context, c cases.Case, output cases.Source, compared verdict.Outcome) (verdict.Finding, error)

// A Result is the verdict on one case.
type Result struct {
	verdict.Outcome
	Case      cases.Case
	Usage     proc.Usage
	InputSize int64
	TimedOut  bool
	Signal    syscall.Signal // that the program died of, or 0
	Stderr    string         // its end
	Evidence  Evidence       // of a failure

	overran     bool // it printed the right answer before it passed a limit
	printedLess bool // than the answer holds
}

// WrongOutput reports whether the program ended well, and failed only by what it printed.
func (r Result) WrongOutput() bool { return r.Verdict == verdict.WA || r.Verdict == verdict.PE }

// endlessOutput marks a program that was printing without end, but flushed so
// often that its time ran out before it reached the output limit.
const endlessOutput = 128 << 10

// One judges the solution on one case. An error is never the solution's fault.
func (j Judge) One(ctx context.Context, c cases.Case) (Result, error) {
	answer, output := j.Runner.newSpool(), j.Runner.newSpool()
	defer answer.discard()
	defer output.discard()
	if c.Answer != nil {
		if _, err := c.Answer.WriteTo(answer); err != nil {
			return Result{}, err
		}
	}
	j.Limits.Output = verdict.OutputLimit(answer.size)
	stderr := &text.Tail{Size: max(j.StderrKept, StderrShown)}
	ran, err := j.Runner.run(ctx, j.Solution, c.Input, proc.Command{Stdout: output, Stderr: stderr, Limits: j.Limits, Terminal: j.terminal})
	if err != nil {
		return Result{}, err
	}
	diff, err := j.Rules.Compare(answer.reader(), output.reader())
	if err != nil {
		return Result{}, err
	}
	found, err := j.decide(ctx, c, ran, answer.size, output, diff.Outcome)
	if err != nil {
		return Result{}, err
	}
	res := ran.result(c, found.Outcome, stderr)
	if res.Verdict == verdict.AC {
		return res, nil
	}
	if ran.misdirected() {
		res.Reason = ran.blameFile(res.Outcome)
	}
	res.Reason += j.blameGlobals(res)
	if res.Evidence, err = j.gather(c, answer.source, output.source, diff); err != nil {
		return Result{}, err
	}
	res.Evidence.Picture = found.Picture
	res.Evidence.Hint = j.hint(ran, answer, output, res)
	res.printedLess = output.size < answer.size
	if j.overran(ctx, res, ran, answer, output) {
		j.noteOverrun(&res)
	}
	return res, nil
}

// Accepts reports whether an output is right. It is false if that cannot be told.
func (j Judge) Accepts(ctx context.Context, c cases.Case, output []byte) bool {
	var answer bytes.Buffer
	if _, err := c.Answer.WriteTo(&answer); err != nil {
		return false
	}
	return j.accepts(ctx, c, bytes.NewReader(answer.Bytes()), bytes.NewReader(output))
}

func (j Judge) accepts(ctx context.Context, c cases.Case, answer io.ReadSeeker, output io.ReadSeeker) bool {
	diff, err := j.Rules.Compare(answer, output)
	if err != nil {
		return false
	}
	if j.Check == nil {
		return diff.Verdict == verdict.AC
	}
	source := func(use func(io.Reader) error) error {
		if _, err := output.Seek(0, io.SeekStart); err != nil {
			return err
		}
		return use(output)
	}
	found, err := j.Check(ctx, c, source, diff.Outcome)
	return err == nil && found.Verdict == verdict.AC
}

// decide puts how the program ended before what it printed.
func (j Judge) decide(ctx context.Context, c cases.Case, ran run, answerSize int64, output *spool, compared verdict.Outcome) (verdict.Finding, error) {
	outcome := compared
	switch {
	case ran.process.Verdict == verdict.TLE && c.Answer != nil && output.size > 2*answerSize+endlessOutput:
		outcome = verdict.Outcome{Verdict: verdict.OLE, Reason: "prints far more than the answer, until its time is up"}
	case ran.process.Verdict != verdict.AC:
		outcome = ran.process.Outcome
	case c.Answer == nil && j.Keep == nil:
		outcome = verdict.Accepted
	case c.Answer == nil && ran.misdirected():
		outcome = verdict.Silent
	case c.Answer == nil:
		return verdict.Finding{Outcome: verdict.Accepted}, j.Keep(c, output.source)
	case j.Check != nil:
		return j.Check(ctx, c, output.source, compared)
	}
	return verdict.Finding{Outcome: outcome}, nil
}

// blameGlobals adds to the reason for a failure that globals over the limit can cause.
// They are no fault by themselves, since only the pages that a program touches count.
func (j Judge) blameGlobals(res Result) string {
	mib := int(j.Solution.GlobalsSize >> 20)
	outOfMemory := res.Verdict == verdict.MLE || res.Signal == syscall.SIGSEGV // the system refuses to load the largest
	if mib <= j.Limits.MemoryMiB || !outOfMemory {
		return ""
	}
	return fmt.Sprintf("; its globals alone are %s MiB, and the limit is %s", text.Number(mib), text.Number(j.Limits.MemoryMiB))
}
