package main

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/hunt"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/report"
)

// hunt is hack on a built-in problem.
func (s *session) hunt(h *report.Hack) (*failure, error) {
	first, err := s.goldenInputs()
	if err != nil {
		return nil, err
	}
	search := hunt.New(s.problem, s.workers, func(worker int, in problem.Input) (referee.Result, error) {
		d, err := s.load(worker, in)
		if err != nil {
			return referee.Result{}, err
		}
		res, err := d.Judge(s.ctx)
		return res, on("input "+oneLine(in, " "), err)
	})
	more := s.until(cmp.Or(s.searchFor, defaultSearch), "searching", &search.Tried)
	if began := time.Now(); s.all {
		more = func() bool {
			s.out.Progress(func() string { return report.Bar(search.Tried, s.problem.Count, time.Since(began)) })
			return true
		}
	}
	err = search.Search(first, more)
	if err == nil && search.Failing != nil {
		err = search.Shrink(s.until(shrinkTime(), "shrinking a failure", &search.Tried))
	}
	if h.Tried, h.Total = search.Tried, s.problem.Count; search.Failing == nil {
		return nil, err
	}
	h.Smallest, h.Picture = search.Smallest(), search.Failing.Explain()
	d, loadErr := s.load(0, search.Failing)
	return &failure{search.Result, d, oneLine(search.Failing, "-")}, cmp.Or(loadErr, err)
}

func (s *session) load(worker int, in problem.Input) (*referee.Desk, error) {
	d, err := s.desk(worker)
	if err != nil {
		return nil, err
	}
	return d, d.LoadInput(in)
}

func oneLine(in problem.Input, separator string) string {
	return strings.Join(strings.Fields(in.String()), separator)
}

// goldenInputs returns the smallest first, so that less is left to shrink.
func (t target) goldenInputs() (inputs []problem.Input, err error) {
	for _, c := range t.cases {
		err := t.folder.Read(c.Input, func(r io.Reader) error {
			in, err := t.problem.Parse(r)
			inputs = append(inputs, in)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(inputs, func(a, b problem.Input) int { return a.Rank() - b.Rank() })
	return inputs, nil
}
