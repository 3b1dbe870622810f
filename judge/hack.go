package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/hunt"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

const defaultSearch = 10 * time.Second

// shrinkFor is a variable so that tests need not depend on the machine's speed.
var shrinkFor = 2 * time.Second

// A failure is a case that the solution failed.
type failure struct {
	referee.Result
	desk *referee.Desk // holds the case
	name string        // for -save
}

// hack searches for a small input that a program fails.
func hack(a *app) (status int, err error) {
	if len(a.words) == 0 {
		return 0, errors.New("usage: judge hack PROBLEM PROGRAM")
	}
	t, err := findTarget(a.words[0], "")
	switch {
	case err != nil:
		return 0, err
	case t.problem != nil && (a.gen != "" || a.ref != ""):
		return 0, fmt.Errorf("-gen and -ref are for a folder; %s needs neither", t.title)
	case t.problem == nil && (a.gen == "" || a.ref == ""):
		return 0, errors.New("a folder needs -gen PROGRAM to make inputs and -ref PROGRAM to answer them")
	case t.problem == nil && a.all:
		return 0, errors.New("-all is for a built-in problem; give -for to search longer")
	}
	h := &report.Hack{Verdict: verdict.AC}
	if err := a.withSession(t, func(s *session) error { return s.hack(h) }); err != nil {
		return 0, err
	}
	if h.Verdict != verdict.AC {
		return exitRejected, nil
	} else if h.Interrupted {
		return exitTrouble, nil
	}
	return exitOK, nil
}

func (s *session) hack(h *report.Hack) error {
	search := s.hunt
	if s.problem == nil {
		search = s.stress
	}
	var found *failure
	compileError, err := s.prepare()
	if compileError != "" {
		h.Verdict, h.Reason = verdict.CE, compileError
	} else if err == nil {
		found, err = search(h)
	}
	if h.Interrupted = errors.Is(err, errInterrupted); err != nil && !h.Interrupted {
		return err
	}
	err = nil
	if found != nil {
		err = s.describe(found, h) // a case that cannot be saved is still worth seeing
	}
	s.out.Hack(h)
	return err
}

// hunt searches a built-in problem's legal inputs.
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
		err = search.Shrink(s.until(shrinkFor, "shrinking a failure", &search.Tried))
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
		f, err := t.folder.Open(c.Input)
		if err != nil {
			return nil, err
		}
		in, err := t.problem.Parse(f)
		if f.Close(); err != nil {
			return nil, fmt.Errorf("%s: %w", t.folder.Name(c.Input), err)
		}
		inputs = append(inputs, in)
	}
	slices.SortFunc(inputs, func(a, b problem.Input) int { return a.Rank() - b.Rank() })
	return inputs, nil
}

// until returns a function that shows progress, and is true for a time from its
// first call: so even the shortest search tries something.
func (s *session) until(limit time.Duration, doing string, tried *int) func() bool {
	var end time.Time
	return func() bool {
		if end.IsZero() {
			end = time.Now().Add(limit)
			return true
		}
		s.out.Progress(func() string {
			return fmt.Sprintf("%s: %s tried, %v remaining", doing, text.Count(*tried, "input"), time.Until(end).Round(time.Second))
		})
		return time.Now().Before(end)
	}
}

// describe puts a failure in the report, and saves it if asked to.
func (s *session) describe(f *failure, h *report.Hack) error {
	const maxShown = 1 << 20
	input, answer := f.desk.Case()
	head, err := io.ReadAll(io.NewSectionReader(input, 0, maxShown))
	shown := string(head)
	h.Input, h.InputClipped = &shown, input.Size() > maxShown
	h.Verdict, h.Reason, h.Evidence = f.Verdict, f.Reason, f.Evidence

	dir, name := s.folder.Path, "hack-"+f.name
	if s.problem != nil {
		dir = s.problem.Name + "-cases"
	}
	if s.saveDir != "" && err == nil {
		var saved string
		if saved, err = cases.Save(s.saveDir, name, input, answer); err == nil {
			h.Saved, h.Rerun = filepath.Join(s.saveDir, saved+".in"), s.testLine(s.saveDir, saved)
			return nil
		}
		err = fmt.Errorf("cannot save the case: %w", err)
	}
	if h.Case != "" {
		h.Rerun = s.testLine(dir, h.Case)
	} else {
		h.Save, h.Rerun = s.commandLine("hack", s.words, "-save", dir), s.testLine(dir, name)
	}
	return err
}

// testLine returns the command that runs the solution on one stored case.
func (s *session) testLine(dir, name string) []string {
	if s.problem != nil {
		return s.commandLine("test", s.words, "-cases", dir, "-run", only(name))
	}
	if problem.Find(dir) != nil {
		dir = "./" + dir
	}
	return s.commandLine("test", append([]string{dir}, s.words[1:]...), "-run", only(name))
}
