package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

const defaultSearch = 10 * time.Second

// shrinkFor is a string so that tests can set it with the linker's -X.
var shrinkFor = "2s"

func shrinkTime() time.Duration {
	limit, _ := time.ParseDuration(shrinkFor)
	return limit
}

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
