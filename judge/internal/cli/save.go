package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/search"
)

// keep sees to it that hack's failure is not lost: it saves it if asked to, or
// else returns the command that will.
func (s *session) keep(t target, found search.Summary) (next report.Next, err error) {
	c := found.Failure.Case
	if dir := s.cfg.saveDir; dir != "" {
		name, saveErr := cases.Save(dir, toSave(c))
		if saveErr == nil {
			return report.Next{Saved: filepath.Join(dir, name+".in"), Rerun: s.testLine(t, dir, name)}, nil
		}
		err = fmt.Errorf("cannot save the case: %w", saveErr)
	}
	if found.Stored {
		return report.Next{Rerun: s.testLine(t, t.path, c.Name)}, err
	} else if s.cfg.json && err == nil {
		return next, nil // it shows no commands
	}
	input, keepErr := t.kind.bookmark(s, c)
	if keepErr != nil {
		return next, errors.Join(err, fmt.Errorf("cannot keep the case: %w", keepErr))
	}
	next.Save = slices.Concat(selfName(s.cfg.self), []string{"hack", s.cfg.words[0], "-input", input, "-save", t.saveDir})
	next.Rerun = s.testLine(t, t.saveDir, cases.FreeName(t.saveDir, toSave(c).Name))
	return next, err
}

// saveInput is hack -input: it saves a failure that has been shown, and runs nothing.
func saveInput(cfg config, t target, out *report.Printer) error {
	c, err := t.kind.recall(cfg.input)
	if err != nil {
		return err
	}
	name, err := cases.Save(cfg.saveDir, c)
	if err == nil {
		out.Saved(filepath.Join(cfg.saveDir, name+".in"))
	}
	return err
}

// toSave gives a failure the name of its files.
func toSave(c cases.Case) cases.Case {
	c.Name = "hack-" + strings.ReplaceAll(filepath.Base(c.Name), " ", "-")
	return c
}

// testLine returns the command that runs the solution on one stored case.
func (s *session) testLine(t target, dir, name string) []string {
	problem, flags := t.kind.testWords(dir)
	return s.cfg.commandLine("test", append([]string{problem}, s.cfg.words[1:]...), append(flags, "-run", only(name))...)
}
