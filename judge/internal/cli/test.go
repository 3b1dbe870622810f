package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// test runs each program on the cases of each target.
func test(cfg config, con console) (status int, err error) {
	targets, err := testTargets(cfg)
	if err != nil {
		return 0, err
	}
	defer targets[0].found.Close() // only a lone target can be a zip
	if cfg.run != nil {
		if targets, err = selectCases(targets, cfg); err != nil {
			return 0, err
		}
	}
	programs := cfg.programsNamed(cfg.words[min(1, len(cfg.words)):])
	return withSession(cfg, con, func(s *session) (int, error) { return s.test(programs, targets) })
}

// testTargets returns the named target, or else every built-in problem.
func testTargets(cfg config) ([]target, error) {
	if len(cfg.words) == 0 {
		if cfg.casesDir != "" {
			return nil, fmt.Errorf("-cases needs a problem: %s", problem.Names())
		}
		if cfg.input != "" {
			return nil, fmt.Errorf("-input needs a problem: %s", problem.Names())
		}
		return everyBuiltIn(cfg)
	}
	t, err := findTarget(cfg)
	if err != nil {
		return nil, err
	}
	if cfg.input != "" {
		if t.problem == nil {
			return nil, fmt.Errorf("-input goes with a built-in problem (%s): the judge knows no answer for %s", problem.Names(), t.path)
		}
		c, err := typedCase(t.problem, cfg.input)
		if err != nil {
			return nil, err
		}
		t.found.Cases = []cases.Case{c}
	}
	if len(t.found.Cases) == 0 {
		return nil, t.noCases()
	}
	return []target{t}, nil
}

// selectCases applies -run, and leaves out a target that has no case left.
func selectCases(targets []target, cfg config) (selected []target, err error) {
	for _, t := range targets {
		t.keepCases(cfg.run.MatchString)
		if len(t.found.Cases) > 0 {
			selected = append(selected, t)
		}
	}
	if len(selected) == 0 {
		return nil, fmt.Errorf("no case in %s matches -run %s", targets[0].path, cfg.run)
	}
	return selected, nil
}

func (s *session) test(programs []string, targets []target) (status int, err error) {
	checkers := make([]engine.Checker, len(targets))
	for i, t := range targets {
		s.out.NoteOnce(t.notRun(), t.rivalAnswers(s.cfg), s.cfg.wideTolerance())
		if checkers[i], err = s.checker(t); err != nil {
			return 0, err
		}
	}
	for _, name := range programs {
		own, err := s.testProgram(name, targets, checkers)
		if err == nil {
			status = max(status, own)
			continue
		}
		if !s.cfg.several() || s.ctx.Err() != nil {
			return 0, err
		}
		s.out.NotJudged(name, len(targets[0].found.Cases), err, own == exitRejected) // one bad file does not stop a class's others
		status = exitTrouble
	}
	return status, nil
}

// testProgram returns exitRejected even beside an error, if a failure has been shown.
func (s *session) testProgram(name string, targets []target, checkers []engine.Checker) (status int, err error) {
	var summaries []report.Test
	for i, t := range targets {
		if status == exitRejected && s.cfg.failfast {
			summaries = append(summaries, report.Test{Tally: engine.Tally{Total: len(t.found.Cases)}})
			continue
		}
		summary, err := s.testOn(t, name, checkers[i])
		if summary.CompileError != nil || summary.Tally.Failed > 0 {
			status = exitRejected
		}
		if err != nil {
			return status, err
		}
		summaries = append(summaries, summary)
	}
	s.out.Totals(name, summaries)
	return status, nil
}

// testOn judges one program on one target, and reports on it. What has failed is
// shown even if an error follows.
func (s *session) testOn(t target, name string, check engine.Checker) (report.Test, error) {
	name, err := t.programOrDefault(name)
	if err != nil {
		return report.Test{}, err
	}
	summary := report.Test{Title: t.title(), Program: name, Brief: s.cfg.several(), Verbose: s.cfg.verbose, Tally: engine.Tally{Total: len(t.found.Cases)}}

	j, err := s.judge(name, t.defaultLimits(), check)
	var refused *program.CompileError
	if errors.As(err, &refused) {
		summary.CompileError = refused
		summary.GoPackage = refused.GoPackage
		s.out.Test(summary)
		return summary, nil
	}
	if err != nil {
		return report.Test{}, err
	}

	filler := &filler{target: t, written: map[string]digest{}}
	j.Keep = filler.keep
	trouble := s.runCases(j, t, name, &summary.Tally)
	if wrong := summary.Tally.Wrong; wrong != nil {
		trouble = cmp.Or(filler.takeBack(*wrong, s.out), trouble)
	}
	if !summary.Brief && !s.cfg.json {
		summary.Tally.Shown = j.LookInBuffer(s.ctx, summary.Tally.Shown)
	}
	summary.GoPackage = j.Solution.GoPackage
	summary.Limits = j.Limits
	summary.Wrote = filler.wrote()
	summary.Unfinished = trouble != nil
	s.out.Test(summary)

	if summary.Brief {
		s.noteIfStackIsShort(j, summary.Tally.First)
	} else if summary.Tally.Failed > 0 {
		shown := summary.Tally.Shown
		summary.Fault = s.diagnose(j, shown)
		s.out.Rerun(s.rerunLine(shown.Case))
	}
	if trouble != nil {
		return summary, trouble
	}
	if summary.Tally.Failed == 0 {
		s.noteIfTooNew(t, j.Solution)
	}
	return summary, nil
}

func (s *session) rerunLine(c cases.Case) []string {
	if s.cfg.input != "" {
		return s.cfg.commandLine("test", s.cfg.words)
	}
	return s.cfg.commandLine("test", s.cfg.words, "-run", only(c.Name))
}

// enoughTimeouts is as many as it takes to see an endless loop.
const enoughTimeouts = 3

// runCases adds each result to the tally as it comes.
func (s *session) runCases(j engine.Judge, t target, name string, tally *engine.Tally) error {
	listed := s.cfg.json || s.cfg.verbose
	needsEveryCase := listed || s.cfg.fill // the last case may show that the new answers are wrong
	began := time.Now()
	bar := func() string {
		return report.Bar(tally.Passed+tally.Failed, tally.Total, tally.Failed, time.Since(began))
	}
	record := func(res engine.Result) (goOn bool) {
		tally.Add(res)
		if listed {
			s.out.Case(name, res)
		}
		s.out.Progress(bar)
		if s.cfg.failfast && res.Verdict != verdict.AC {
			return false
		}
		return needsEveryCase || tally.TimedOut < enoughTimeouts
	}
	s.out.Progress(bar)
	err := engine.Each(s.ctx, s.cfg.workers, slices.Values(t.found.Cases), j.One, record)
	return cmp.Or(t.found.CheckUnchanged(), err)
}
