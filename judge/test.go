package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/pool"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// test runs a program on a folder of cases.
func test(a *app) (status int, err error) {
	targets, err := a.testTargets()
	if err != nil {
		return 0, err
	}
	var tallies []*report.Tally
	for _, t := range targets {
		tally := &report.Tally{Title: t.title, Total: len(t.cases)}
		if tallies = append(tallies, tally); a.failfast && status != exitOK {
			continue
		}
		if err := a.withSession(t, func(s *session) error { return s.runCases(tally) }); err != nil {
			return 0, err
		}
		a.out.Summary(tally, a.commandLine("test", a.words, "-run", only(tally.FirstName)))
		if tally.Passed < tally.Total {
			status = exitRejected
		}
	}
	a.out.Totals(tallies)
	return status, nil
}

// testTargets returns the named target, or else every built-in problem, each
// with the cases that -run selects. None is without a case.
func (a *app) testTargets() (targets []target, err error) {
	switch {
	case len(a.words) > 0:
		targets = make([]target, 1)
		if targets[0], err = findTarget(a.words[0], a.casesDir); err == nil && len(targets[0].cases) == 0 {
			err = fmt.Errorf("%s has no cases: expected pairs such as 1.in and 1.out", targets[0].folder.Path)
		}
	case a.casesDir != "":
		err = fmt.Errorf("-cases needs a problem: %s", builtInNames())
	default:
		targets, err = everyBuiltIn()
	}
	if err != nil || a.run == nil {
		return targets, err
	}
	where := targets[0].folder.Path
	for i, t := range targets {
		targets[i].cases = slices.DeleteFunc(t.cases, func(c cases.Case) bool { return !a.run.MatchString(c.Name) })
	}
	if targets = slices.DeleteFunc(targets, func(t target) bool { return len(t.cases) == 0 }); len(targets) == 0 {
		return nil, fmt.Errorf("no case in %s matches -run %s", where, a.run)
	}
	return targets, nil
}

// everyBuiltIn names its cases pots/sample and so on, to keep them apart.
func everyBuiltIn() (targets []target, err error) {
	all, err := goldens.Find()
	for _, p := range problem.All {
		t := builtInTarget(p, goldens)
		t.cases = slices.DeleteFunc(slices.Clone(all), func(c cases.Case) bool { return !strings.HasPrefix(c.Name, p.Name+"/") })
		targets = append(targets, t)
	}
	return targets, err
}

// runCases reports the cases in their order, whatever order they end in.
func (s *session) runCases(tally *report.Tally) error {
	compileError, err := s.prepare()
	if err != nil {
		return err
	} else if compileError != "" {
		tally.First.Outcome = verdict.Outcome{Verdict: verdict.CE, Reason: compileError}
		return nil
	}
	tally.Limits = s.referee.Limits
	waiting, reported, failed := map[int]referee.Result{}, 0, false
	began := time.Now()
	jobs := func(yield func(int) bool) {
		for i := range s.cases {
			s.out.Progress(func() string { return report.Bar(reported, tally.Total, time.Since(began)) })
			if s.failfast && failed || !yield(i) {
				return
			}
		}
	}
	return pool.Run(s.workers, jobs, func(worker, i int) (func(), error) {
		res, err := s.judgeCase(worker, i)
		return func() {
			waiting[i], failed = res, failed || res.Verdict != verdict.AC
			for !s.failfast || tally.Passed == reported {
				res, ready := waiting[reported]
				if !ready {
					break
				}
				delete(waiting, reported)
				tally.Add(s.cases[reported].Name, res)
				s.out.Case(s.cases[reported].Name, res, s.verbose)
				reported++
			}
		}, err
	})
}
