package cli

// This file sees to it that a failure which hack has found is not lost.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/search"
)

// keep saves the failure if -save asks for that. If not, or if saving fails, it
// puts into next the command that will.
func (s *session) keep(t target, found search.Summary, next *report.Next) error {
	dir := s.cfg.saveDir
	if dir == "" {
		if s.cfg.json {
			return nil // it shows no commands
		}
		return s.offerToSave(t, found, next)
	}
	name, err := cases.Save(dir, toSave(found.Failure.Case))
	if err != nil {
		return errors.Join(fmt.Errorf("cannot save the case: %w", err), s.offerToSave(t, found, next))
	}
	next.Saved = filepath.Join(dir, name+".in")
	next.Rerun = s.testLine(t, dir, name)
	return nil
}

func (s *session) offerToSave(t target, found search.Summary, next *report.Next) error {
	c := found.Failure.Case
	if found.Stored {
		next.Rerun = s.testLine(t, t.path, c.Name)
		return nil
	}
	input := c.Name // the name of a legal input is its words
	if t.problem == nil {
		file, err := s.putAside(toSave(c))
		if err != nil {
			return fmt.Errorf("cannot keep the case: %w", err)
		}
		input = file
	}
	dir := suggestedFolder(t)
	next.Save = slices.Concat(selfName(s.cfg.self), []string{"hack", s.cfg.words[0], "-input", input, "-save", dir})
	next.Rerun = s.testLine(t, dir, cases.FreeName(dir, toSave(c).Name))
	return nil
}

func suggestedFolder(t target) string {
	switch {
	case t.problem != nil:
		return t.problem.Name + "-cases"
	case cases.IsZip(t.path):
		return t.path[:len(t.path)-len(".zip")] + "-cases"
	}
	return t.path
}

// putAside stores a generated case, because a generator need not print the same
// again: in the cache, or else in a temporary folder that outlasts the judge.
func (s *session) putAside(c cases.Case) (inputFile string, err error) {
	dir, err := os.MkdirTemp(filepath.Dir(s.tempDir), "judge-failure")
	if err != nil {
		return "", err
	}
	name, err := cases.Save(dir, c)
	if err != nil {
		os.RemoveAll(dir)
		return "", err
	}
	if entry, ok := s.builder.Cache.Put(cache.Key(dir, time.Now().String()), dir); ok {
		os.RemoveAll(dir)
		dir = entry
	}
	return filepath.Join(dir, name+".in"), nil
}

// saveInput is hack -input: it saves a failure that has been shown, and runs nothing.
func saveInput(cfg config, t target, out *report.Printer) error {
	c, err := recall(t, cfg.input)
	if err != nil {
		return err
	}
	name, err := cases.Save(cfg.saveDir, c)
	if err != nil {
		return err
	}
	out.Saved(filepath.Join(cfg.saveDir, name+".in"))
	return nil
}

// recall finds a failure by the -input that offerToSave gave it.
func recall(t target, input string) (cases.Case, error) {
	if t.problem != nil {
		c, err := typedCase(t.problem, input)
		if err != nil {
			return cases.Case{}, err
		}
		return toSave(c), nil
	}
	base, isInput := strings.CutSuffix(input, ".in")
	if _, err := os.Stat(input); err != nil || !isInput {
		return cases.Case{}, fmt.Errorf("-input: %s is not a case that hack has kept, or is there no more; search again, with -save", input)
	}
	return cases.Case{Name: filepath.Base(base), Input: cases.File(input), Answer: cases.File(base + ".out")}, nil
}

// toSave gives a failure the name of its files.
func toSave(c cases.Case) cases.Case {
	c.Name = "hack-" + strings.ReplaceAll(filepath.Base(c.Name), " ", "-")
	return c
}

// testLine returns the command that runs the solution on one case in dir.
func (s *session) testLine(t target, dir, name string) []string {
	words := slices.Clone(s.cfg.words)
	if t.problem != nil {
		words[0] = t.problem.Name
		return s.cfg.commandLine("test", words, "-cases", dir, "-run", only(name))
	}
	words[0] = dir
	if problem.Find(dir) != nil || strings.HasPrefix(dir, "-") {
		words[0] = "./" + dir
	}
	return s.cfg.commandLine("test", words, "-run", only(name))
}
