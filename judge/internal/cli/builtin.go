package cli

// This file applies a built-in problem's rules to cases and outputs.

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/verdict"
)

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

func parseInput(p *problem.Problem, file cases.Source) (in problem.Input, err error) {
	err = file(func(r io.Reader) (err error) {
		in, err = p.Parse(r)
		return err
	})
	return in, err
}

// parseCase reads a case's input, and holds its answer, if any, to the reference.
func parseCase(p *problem.Problem, c cases.Case) (problem.Input, error) {
	in, err := parseInput(p, c.Input)
	if err != nil {
		return nil, err
	}
	if c.Answer == nil {
		return in, nil
	}
	if err := c.Answer(func(r io.Reader) error { return problem.Confirm(in, r) }); err != nil {
		return nil, err
	}
	return in, nil
}

// onlyIfLegal returns c with an input that cannot be read unless the case is
// sound, so that no program is blamed for a mistake in a case file.
func onlyIfLegal(p *problem.Problem, c cases.Case) cases.Case {
	guarded := c
	guarded.Input = c.Input.After(sync.OnceValue(func() error {
		_, err := parseCase(p, c)
		return err
	}))
	return guarded
}

// typedCase reads the value of -input: one legal input, in any form that the solvers take.
func typedCase(p *problem.Problem, words string) (cases.Case, error) {
	var laidOut strings.Builder
	for in, err := range p.Inputs(strings.NewReader(words)) {
		if err != nil {
			return cases.Case{}, fmt.Errorf("-input: %w", err)
		}
		laidOut.WriteString(in.String())
	}
	in, err := p.Parse(strings.NewReader(laidOut.String()))
	if err != nil {
		return cases.Case{}, fmt.Errorf("-input: %w", err)
	}
	return search.CaseOf(in), nil
}

// builtInChecker lets any right answer pass, and draws what is wrong with another.
func builtInChecker(p *problem.Problem, rules verdict.Rules) engine.Checker {
	return func(_ context.Context, c cases.Case, output cases.Source, compared verdict.Outcome) (verdict.Finding, error) {
		if compared.Verdict == verdict.AC {
			return verdict.Finding{Outcome: compared}, nil
		}
		in, err := parseInput(p, c.Input)
		if err != nil {
			return verdict.Finding{}, err
		}
		var found verdict.Finding
		err = output(func(r io.Reader) (err error) {
			found, err = in.Check(rules.Scanner(r))
			return err
		})
		if err != nil {
			return verdict.Finding{}, err
		}
		if found.Verdict == verdict.AC && rules.Exact {
			found.Outcome = compared
		} else if found.Verdict == verdict.WA && found.Picture == nil {
			found.Picture = append([]string{"A right answer"}, in.Explain()...)
		}
		return found, nil
	}
}
