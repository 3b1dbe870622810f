package engine

// This file notices a program that prints the right answer, and then does not end.

import (
	"context"
	"io"
	"slices"
	"strings"

	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

// overran reports whether a run was seen to go on well after a whole right answer: for half
// of its time, or to an OLE. A program that is only slow also prints before it ends, and
// may then take a while to free its memory.
func (j Judge) overran(ctx context.Context, res Result, ran run, answer, output *spool) bool {
	if res.Verdict != verdict.TLE && res.Verdict != verdict.OLE {
		return false
	}
	size := verdict.AsLongAs(answer.reader(), output.reader())
	printedLate := res.Verdict == verdict.TLE && size > ran.process.PrintedEarly
	if size == 0 || printedLate {
		return false
	}
	j.Rules.Exact = false // the start ends with a token, not with its newline
	return j.accepts(ctx, res.Case, answer.reader(), io.NewSectionReader(output.reader(), 0, size))
}

func (j Judge) noteOverrun(res *Result) {
	res.overran = true
	res.Reason = "prints the whole right answer, but then " + res.Reason
	if !slices.ContainsFunc(j.Solution.Warnings, program.Warning.LacksReturn) { // which alone can make it run on
		res.Evidence.Hint = "Does it stop at the end of the input, and stop searching after the answer?"
	}
}

// LookInBuffer returns a failure with a better reason, if its time ran out while the
// right answer lay in the program's buffer. To see that, it runs the case again with a
// terminal for output, to which C and Python send each line at once.
func (j Judge) LookInBuffer(ctx context.Context, failed Result) Result {
	mayBeInBuffer := failed.TimedOut && failed.printedLess && !failed.overran
	heedsTerminal := j.Solution.Language != program.Go && j.Solution.Language != program.Java
	if !mayBeInBuffer || !heedsTerminal || !proc.HasTerminals {
		return failed
	}
	j.terminal = true
	if again, err := j.One(ctx, failed.Case); err == nil && again.overran {
		j.noteOverrun(&failed)
		const inBuffer = "The answer is not shown as printed, since it still lay in the program's buffer."
		failed.Evidence.Hint = strings.TrimSpace(failed.Evidence.Hint + " " + inBuffer)
	}
	return failed
}
