package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/verdict"
)

// builtIn is the kind of target whose rules the judge knows.
type builtIn struct {
	problem *problem.Problem
	rules   verdict.Rules
}

func builtInTarget(p *problem.Problem, cfg config) target {
	return target{title: p.Name, kind: builtIn{p, cfg.rules}, limits: proc.Limits{CPU: p.Time, MemoryMiB: p.MemoryMiB}, onPOJ: true, saveDir: p.Name + "-cases"}
}

// namedProblem reads the PROBLEM of a command that takes no folder.
func namedProblem(words []string) (*problem.Problem, error) {
	if len(words) == 0 {
		return nil, fmt.Errorf("name a problem: %s", problem.Names())
	}
	if p := problem.Find(words[0]); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%s is not a built-in problem (%s)", words[0], problem.Names())
}

// legalInput reads a case's input, and holds its answer, if any, to the reference.
func legalInput(p *problem.Problem, c cases.Case) (in problem.Input, err error) {
	err = c.Input(func(r io.Reader) (err error) {
		in, err = p.Parse(r)
		return err
	})
	if err == nil && c.Answer != nil {
		err = c.Answer(func(r io.Reader) error { return problem.Confirm(in, r) })
	}
	return in, err
}

func (b builtIn) admit(c cases.Case) cases.Case {
	admitted := c
	admitted.Input = c.Input.After(sync.OnceValue(func() error {
		_, err := legalInput(b.problem, c)
		return err
	}))
	return admitted
}

// checker lets any right answer pass, and draws what is wrong with another.
func (b builtIn) checker() engine.Checker {
	return func(_ context.Context, c cases.Case, output cases.Source, compared verdict.Outcome) (found verdict.Finding, err error) {
		if compared.Verdict == verdict.AC {
			return verdict.Finding{Outcome: compared}, nil
		}
		in, err := legalInput(b.problem, cases.Case{Input: c.Input})
		if err != nil {
			return found, err
		}
		err = output(func(r io.Reader) (err error) {
			found, err = in.Check(b.rules.Scanner(r))
			return err
		})
		if found.Verdict == verdict.AC && b.rules.Exact {
			found.Outcome = compared
		} else if found.Verdict == verdict.WA && found.Picture == nil {
			found.Picture = append([]string{"A right answer"}, in.Explain()...)
		}
		return found, err
	}
}

func (b builtIn) defaultProgram() (string, error) {
	if root := checkout(); root != "" {
		return filepath.Join(root, b.problem.Name, "main.go"), nil
	}
	return "", fmt.Errorf("name the PROGRAM to judge, as in judge test %s mine.cpp; only a checkout has a default", b.problem.Name)
}

func (b builtIn) strategy(s *session, t target) (search.Strategy, error) {
	if s.cfg.gen != "" || s.cfg.ref != "" {
		return nil, fmt.Errorf("-gen and -ref are for a folder; %s needs neither", t.title)
	}
	var goldens []problem.Input
	for _, c := range t.found.Cases {
		in, err := legalInput(b.problem, cases.Case{Input: c.Input}) // admit has seen the answer
		if err != nil {
			return nil, err
		}
		goldens = append(goldens, in)
	}
	return search.Legal(b.problem, goldens), nil
}

func (b builtIn) testWords(dir string) (string, []string) {
	return b.problem.Name, []string{"-cases", dir}
}

// bookmark needs to store nothing: the name of a legal input is its words.
func (builtIn) bookmark(_ *session, c cases.Case) (string, error) { return c.Name, nil }

func (b builtIn) recall(words string) (cases.Case, error) {
	var typed strings.Builder
	for in, err := range b.problem.Inputs(strings.NewReader(words)) {
		if err != nil {
			return cases.Case{}, fmt.Errorf("-input: %w", err)
		}
		typed.WriteString(in.String())
	}
	in, err := b.problem.Parse(strings.NewReader(typed.String()))
	if err != nil {
		return cases.Case{}, fmt.Errorf("-input: %w", err)
	}
	return toSave(search.CaseOf(in)), nil
}
