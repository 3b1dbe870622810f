package cli

// This file sees to it that a failure which hack has found is not lost.

import (
	"context"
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
	// Not s.ctx: a Ctrl-C that has ended the search is no reason to save a failure twice.
	ctx, stop := untilSignal()
	defer stop()
	if s.cfg.saveDir == "" {
		if s.cfg.json {
			return nil // it shows no commands
		}
		return s.offerToSave(ctx, t, found, next)
	}
	if err := s.cfg.save(ctx, t, toSave(found.Failure.Case), next); err != nil {
		return errors.Join(fmt.Errorf("cannot save the case: %w", err), s.offerToSave(ctx, t, found, next))
	}
	return nil
}

// save writes a failure into the folder of -save unless it is there, and tells next of it.
func (c config) save(ctx context.Context, t target, failure cases.Case, next *report.Next) (err error) {
	saved, wasThere := cases.Twin(ctx, c.saveDir, failure, c.asRead)
	if !wasThere {
		if saved, err = cases.Save(c.saveDir, failure); err != nil {
			return err
		}
	}
	next.Saved = saved.InputFile
	next.WasThere = wasThere
	next.Rerun = c.rerunSaved(t, c.saveDir, saved)
	return nil
}

// rerunSaved returns the command that runs a failure once it is in dir. Without an answer it
// is no case for judge test, so judge run takes it.
func (c config) rerunSaved(t target, dir string, saved cases.Case) report.Command {
	if saved.Answer != nil {
		return report.Command{Words: c.testLine(t, dir, saved.Name)}
	}
	return report.Command{Words: c.commandLine("run", c.words[1:]), Input: saved.InputFile}
}

func (s *session) offerToSave(ctx context.Context, t target, found search.Summary, next *report.Next) error {
	c := found.Failure.Case
	if found.Stored {
		next.Rerun.Words = s.cfg.testLine(t, t.path, c.Name)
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
	next.Save.Words = slices.Concat(selfName(s.cfg.self), []string{"hack", s.cfg.words[0], "-input", input, "-save", dir})
	if t.problem != nil { // its input needs no file
		next.Rerun.Words = s.cfg.commandLine("test", s.cfg.words, "-input", input)
		return nil
	}
	saved, isThere := cases.Twin(ctx, dir, c, s.cfg.asRead)
	if !isThere {
		saved = cases.Place(dir, toSave(c))
	}
	next.Rerun = s.cfg.rerunSaved(t, dir, saved)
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
	dir, err := os.MkdirTemp("", "judge-failure")
	if err != nil {
		return "", err
	}
	saved, err := cases.Save(dir, c)
	if err != nil {
		os.RemoveAll(dir)
		return "", err
	}
	if entry, ok := s.builder.Cache.Put(cache.Key(dir, time.Now().String()), dir); ok {
		os.RemoveAll(dir)
		dir = entry
	}
	return filepath.Join(dir, filepath.Base(saved.InputFile)), nil
}

// saveInput is hack -input: it saves a legal input or a kept failure, and runs nothing.
func saveInput(cfg config, t target, out *report.Printer) error {
	c, err := recall(t, cfg.input)
	if err != nil {
		return err
	}
	cfg.given = slices.DeleteFunc(cfg.given, func(f givenFlag) bool { return f.name == "input" })
	if len(cfg.words) == 1 && cfg.argv == nil {
		cfg.words = append(cfg.words, "PROGRAM")
	}
	var next report.Next
	if err := cfg.save(context.Background(), t, c, &next); err != nil {
		return err
	}
	out.Saved(next)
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
	c, ok := cases.Saved(input)
	if !ok {
		return cases.Case{}, fmt.Errorf("-input: %s is not a case that hack has kept, or is there no more; search again, with -save", input)
	}
	return c, nil
}

// toSave gives a failure the name of its files.
func toSave(c cases.Case) cases.Case {
	c.Name = "hack-" + strings.ReplaceAll(filepath.Base(c.Name), " ", "-")
	return c
}

// testLine returns the command that runs the solution on one case in dir.
func (c config) testLine(t target, dir, name string) []string {
	words := slices.Clone(c.words)
	if t.problem != nil {
		words[0] = t.problem.Name
		return c.commandLine("test", words, "-cases", dir, "-run", only(name))
	}
	words[0] = dir
	if problem.Find(dir) != nil || strings.HasPrefix(dir, "-") {
		words[0] = "./" + dir
	}
	return c.commandLine("test", words, "-run", only(name))
}
