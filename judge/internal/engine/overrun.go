package engine

// This file notices a program that prints the right answer, and then does not end.

import (
	"context"
	"io"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

// startsRight reports whether an output opens with a whole right answer. It is false if
// that cannot be told.
func (j Judge) startsRight(ctx context.Context, c cases.Case, answer, output *spool) bool {
	size := verdict.AsLongAs(answer.reader(), output.reader())
	if size == 0 {
		return false
	}
	j.Rules.Exact = false // the start ends with a token, not with its newline
	return j.accepts(ctx, c, answer.reader(), io.NewSectionReader(output.reader(), 0, size))
}

func (res *Result) noteOverrun() {
	res.overran = true
	res.Reason = "prints the whole right answer, but then " + res.Reason
	res.Evidence.Hint = "Does its loop stop at the end of the input?"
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
		failed.noteOverrun()
		failed.Evidence.Hint += " The answer is not shown as printed, since it still lay in the program's buffer."
	}
	return failed
}
