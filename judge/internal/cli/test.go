package cli

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// test runs each program on the cases of each target.
func test(cfg config, con console) (status int, err error) {
	targets, err := testTargets(cfg)
	if err != nil {
		return 0, err
	}
	programs, err := cfg.programsNamed(cfg.words[min(1, len(cfg.words)):])
	if err != nil {
		return 0, err
	}
	return withSession(cfg, con.out, func(s *session) (status int, err error) {
		checkers := make([]engine.Checker, len(targets))
		for i, t := range targets {
			s.out.NoteOnce(t.notRun())
			if checkers[i], err = s.checker(t); err != nil {
				return 0, err
			}
		}
		for _, name := range programs {
			own, err := s.testProgram(name, targets, checkers)
			if err != nil && (!cfg.several() || s.ctx.Err() != nil) {
				return 0, err
			} else if err != nil { // one bad file does not stop a class's others
				own = exitTrouble
				s.out.Note(name + ": " + err.Error())
			}
			status = max(status, own)
		}
		return status, nil
	})
}

// testTargets returns the named target, or else every built-in problem, each
// with the cases that -run selects. None is without a case.
func testTargets(cfg config) (targets []target, err error) {
	switch {
	case len(cfg.words) > 0:
		t, err := findTarget(cfg)
		if targets = append(targets, t); err != nil {
			return nil, err
		} else if len(t.found.Cases) == 0 {
			return nil, fmt.Errorf("%s has no cases: expected pairs such as 1.in and 1.out, or inputs and -fill\n%s", t.path, t.notRun())
		}
	case cfg.casesDir != "":
		return nil, fmt.Errorf("-cases needs a problem: %s", problem.Names())
	default:
		targets, err = everyBuiltIn(cfg)
	}
	if err != nil || cfg.run == nil {
		return targets, err
	}
	where := targets[0].path
	for i, t := range targets {
		targets[i].found.Cases = slices.DeleteFunc(t.found.Cases, func(c cases.Case) bool { return !cfg.run.MatchString(c.Name) })
	}
	if targets = slices.DeleteFunc(targets, func(t target) bool { return len(t.found.Cases) == 0 }); len(targets) == 0 {
		return nil, fmt.Errorf("no case in %s matches -run %s", where, cfg.run)
	}
	return targets, nil
}

// testProgram judges one program and reports on it. What has failed is shown
// even if an error follows.
func (s *session) testProgram(name string, targets []target, checkers []engine.Checker) (status int, err error) {
	var summaries []report.Test
	for i, t := range targets {
		summary := report.Test{Title: t.title, Tally: engine.Tally{Total: len(t.found.Cases)}}
		if status == exitOK || !s.cfg.failfast {
			summary, err = s.testOn(t, name, checkers[i])
		}
		if summaries = append(summaries, summary); err != nil {
			return 0, err
		} else if summary.Tally.Passed < summary.Tally.Total {
			status = exitRejected
		}
	}
	s.out.Totals(name, summaries)
	return status, nil
}

func (s *session) testOn(t target, name string, check engine.Checker) (report.Test, error) {
	name, err := t.orDefault(name)
	if err != nil {
		return report.Test{}, err
	}
	j, err := s.judge(name, t.limits, check)
	summary := report.Test{Title: t.title, Program: name, GoPackage: j.Solution.GoPackage, Limits: j.Limits, Brief: s.cfg.several()}
	if err != nil {
		summary.Tally.Total = len(t.found.Cases)
		summary.CompileError, err = compileError(err)
	} else {
		filler := &filler{target: t}
		j.Keep = filler.keep
		summary.Tally, err = s.runCases(j, t, name)
		summary.Wrote = filler.wrote()
	}
	summary.Unfinished = err != nil
	s.out.Test(summary)
	if err == nil && summary.Tally.Passed == summary.Tally.Total {
		s.noteIfTooNew(t, name, j.Solution)
	} else if summary.Tally.Failed > 0 && !summary.Brief {
		summary.Fault = s.diagnose(j, summary.Tally.Shown)
		s.out.Commands("Rerun", s.cfg.commandLine("test", s.cfg.words, "-run", only(summary.Tally.Shown.Case.Name)))
	}
	return summary, err
}

// enoughTimeouts is as many as it takes to see an endless loop.
const enoughTimeouts = 3

func (s *session) runCases(j engine.Judge, t target, name string) (engine.Tally, error) {
	tally := engine.Tally{Total: len(t.found.Cases)}
	listed := s.cfg.json || s.cfg.verbose
	began := time.Now()
	bar := func() string {
		return report.Bar(tally.Passed+tally.Failed, tally.Total, tally.Failed, time.Since(began))
	}
	s.out.Progress(bar)
	err := engine.Each(s.ctx, s.cfg.workers, slices.Values(t.found.Cases), j.One, func(res engine.Result) bool {
		if tally.Add(res); listed {
			s.out.Case(name, res)
		}
		s.out.Progress(bar)
		return (res.Verdict == verdict.AC || !s.cfg.failfast) && (listed || tally.TimedOut < enoughTimeouts)
	})
	return tally, cmp.Or(t.found.CheckUnchanged(), err)
}
