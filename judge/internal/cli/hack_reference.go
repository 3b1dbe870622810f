package cli

// This file looks for a sign that it is the reference, and not the solution, that is wrong.

import (
	"fmt"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/search"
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
	res, err := j.One(s.ctx, c)
	if err != nil || !res.WrongOutput() {
		return
	}
	const note = "%s gets %s on %s, one of the folder's own cases, so the expected answer may be wrong"
	s.out.Note(fmt.Sprintf(note, s.reference.Name, res.Verdict, c.Name))
}
