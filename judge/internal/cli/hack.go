package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/text"
)

const defaultSearch = 10 * time.Second

// shrinkFor is a string so that tests can set it with the linker's -X.
var shrinkFor = "2s"

// hack searches for a small input that a program fails.
func hack(cfg config, con console) (status int, err error) {
	if len(cfg.words) == 0 {
		return 0, errors.New("usage: judge hack PROBLEM PROGRAM")
	}
	t, err := findTarget(cfg)
	if err != nil {
		return 0, err
	} else if cfg.input != "" {
		return exitOK, saveInput(cfg, t, con.out)
	}
	names, err := cfg.programsNamed(cfg.words[1:])
	if err != nil {
		return 0, err
	}
	name, err := t.orDefault(names[0])
	if err != nil {
		return 0, err
	}
	con.out.NoteOnce(t.notRun())
	return withSession(cfg, con.out, func(s *session) (int, error) { return s.hack(t, name) })
}

func (s *session) hack(t target, name string) (status int, err error) {
	j, summary, err := s.search(t, name)
	if summary.Interrupted = errors.Is(err, errInterrupted); summary.Interrupted {
		err = nil
	}
	failure := summary.Search.Failure
	if failure == nil && err != nil {
		return 0, err
	}
	if failure != nil { // whatever else has gone wrong, it is saved and shown
		var saveErr error
		summary.Input, _ = failure.Case.Input.Head(report.MaxInput) // the evidence has its start in any case
		summary.Next, saveErr = s.keep(t, summary.Search)
		err = errors.Join(err, saveErr)
	}
	s.out.Hack(summary)
	if failure != nil {
		summary.Fault = s.diagnose(j, *failure)
	} else if summary.CompileError == "" && !summary.Interrupted {
		s.noteIfTooNew(t, name, j.Solution)
	}
	s.out.HackEnd(summary)
	switch {
	case failure != nil || summary.CompileError != "":
		return exitRejected, err
	case summary.Interrupted:
		return exitTrouble, nil
	}
	return exitOK, nil
}

func (s *session) search(t target, name string) (j engine.Judge, summary report.Hack, err error) {
	strategy, err := t.kind.strategy(s, t)
	if err != nil {
		return j, summary, err
	}
	check, err := s.checker(t)
	if err != nil {
		return j, summary, err
	}
	j, err = s.judge(name, t.limits, check)
	if summary.Program, summary.GoPackage = name, j.Solution.GoPackage; err != nil {
		summary.CompileError, err = compileError(err)
		return j, summary, err
	}
	summary.Search, err = s.plan(j, strategy.Summary().Total).Run(s.ctx, strategy)
	return j, summary, cmp.Or(t.found.CheckUnchanged(), err)
}

func (s *session) plan(j engine.Judge, total int) search.Plan {
	shrinkLimit, _ := time.ParseDuration(shrinkFor)
	plan := search.Plan{
		Try: j.One, Workers: s.cfg.workers,
		Searching: s.within(cmp.Or(s.cfg.searchFor, defaultSearch), "searching"),
		Shrinking: s.within(shrinkLimit, "shrinking a failure"),
		Repeating: 500 * time.Millisecond,
	}
	if began := time.Now(); s.cfg.all {
		plan.Searching = func(tried int) bool {
			s.out.Progress(func() string { return report.Bar(tried, total, 0, time.Since(began)) })
			return true
		}
	}
	return plan
}

// within returns a function that shows progress, and is true for a time from its
// first call: so even the shortest search tries something.
func (s *session) within(limit time.Duration, doing string) func(tried int) bool {
	var end time.Time
	return func(tried int) bool {
		if end.IsZero() {
			end = time.Now().Add(limit)
			return true
		}
		s.out.Progress(func() string {
			return fmt.Sprintf("%s: %s tried, %v remaining", doing, text.Count(tried, "input"), time.Until(end).Round(time.Second))
		})
		return time.Now().Before(end)
	}
}
