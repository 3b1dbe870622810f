package cli

// This file chooses the inputs that hack tries, and for how long.

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/warm"
)

const defaultSearch = 10 * time.Second

// shrinkFor is a string so that tests can set it with the linker's -X.
var shrinkFor = "2s"

func (s *session) strategy(t target) (search.Strategy, error) {
	if t.problem == nil {
		return s.generatedInputs(t)
	}
	return s.legalInputs(t)
}

func (s *session) legalInputs(t target) (search.Strategy, error) {
	if s.cfg.gen != "" || s.cfg.ref != "" {
		return nil, fmt.Errorf("-gen and -ref are for a folder; %s needs neither", t.title())
	}
	var goldens []problem.Input
	for _, c := range t.found.Cases {
		in, err := parseInput(t.problem, c.Input)
		if err != nil {
			return nil, err
		}
		goldens = append(goldens, in)
	}
	return search.Legal(t.problem, goldens), nil
}

func (s *session) generatedInputs(t target) (_ search.Strategy, err error) {
	if s.cfg.gen == "" {
		return nil, errors.New("a folder needs -gen PROGRAM to make inputs; add -ref PROGRAM to have their answers checked")
	}
	if s.cfg.all {
		return nil, errors.New("-all is for a built-in problem; give -for to search longer")
	}
	makers := search.Makers{TempDir: s.tempDir, AsRead: s.cfg.asRead}
	if makers.Generator, err = s.helper(asGenerator, s.cfg.gen, t); err != nil {
		return nil, err
	}
	if s.cfg.ref != "" {
		reference, err := s.helper(asReference, s.cfg.ref, t)
		if err != nil {
			return nil, err
		}
		makers.Reference = &reference
		s.reference = &reference
	}
	return search.Generated(s.ctx, t.found.Cases, makers), nil
}

func (s *session) search(t target, j engine.Judge, strategy search.Strategy) search.Summary {
	shrinkLimit, _ := time.ParseDuration(shrinkFor)
	plan := search.Plan{
		Try:       j.One,
		Workers:   s.cfg.workers,
		Searching: s.within(cmp.Or(s.cfg.searchFor, defaultSearch), "searching"),
		Shrinking: s.within(shrinkLimit, "shrinking a failure"),
		Repeating: 500 * time.Millisecond,
	}
	if s.cfg.all {
		plan.Searching = s.toTheEnd(strategy.Summary().Total)
	}
	var pool *warm.Pool
	if t.problem != nil {
		plan.Hasten = func(peak proc.Usage) (try engine.Try) {
			var err error
			if pool, err = warm.New(s.ctx, s.builder, j, peak); err != nil {
				return j.One // fresh processes are only slower
			}
			return pool.Try
		}
	}
	s.out.Doing("trying the known cases")
	summary := plan.Run(s.ctx, strategy)
	if pool != nil {
		pool.Close()
	}
	return summary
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

// toTheEnd returns a function that shows progress, and is always true.
func (s *session) toTheEnd(total int) func(tried int) bool {
	var began time.Time
	return func(tried int) bool {
		if began.IsZero() {
			began = time.Now()
		}
		s.out.Progress(func() string { return report.Bar(tried, total, 0, time.Since(began)) })
		return true
	}
}
