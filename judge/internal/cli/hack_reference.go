package cli

// This file looks for a sign that it is the reference, and not the solution, that is wrong.

import (
	"context"
	"fmt"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/verdict"
)

// noteIfReferenceIsWrong judges the reference on one stored case, if the failure rests on
// its answer. That changes nothing else, since a brute force for one subtask fails a sample
// honestly. It gets the solution's limits, so a slow one costs little.
func (s *session) noteIfReferenceIsWrong(t target, j engine.Judge, found search.Summary) {
	if s.reference == nil || found.Stored || !found.Failure.WrongOutput() {
		return
	}
	s.out.Doing("trying the reference on a known case")
	defer s.out.ClearProgress()
	c, ok := engine.Easiest(s.ctx, t.found.Cases)
	if !ok {
		return
	}
	j.Solution = s.reference.Program
	if j.Check != nil {
		j.Check = acceptingTheAnswer(j.Check)
	}
	res, err := j.One(s.ctx, c)
	if err != nil || !res.WrongOutput() {
		return
	}
	const note = "%s gets %s on %s, one of the folder's own cases, so the expected answer may be wrong"
	s.out.Note(fmt.Sprintf(note, s.reference.Name, res.Verdict, c.Name))
}

// acceptingTheAnswer asks check only about an output that differs from the answer. A checker
// may want more of a solution than a reference prints, such as a path as well as its length.
func acceptingTheAnswer(check engine.Checker) engine.Checker {
	return func(ctx context.Context, c cases.Case, output cases.Source, compared verdict.Outcome) (verdict.Finding, error) {
		if compared.Verdict == verdict.AC {
			return verdict.Finding{Outcome: compared}, nil
		}
		return check(ctx, c, output, compared)
	}
}
