package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/testdata"
)

// A target is what PROBLEM names.
type target struct {
	problem *problem.Problem // nil for a folder, of which the judge knows only the cases
	path    string           // of the cases
	found   cases.Found
}

func findTarget(cfg config) (target, error) {
	word := cfg.words[0]
	p := problem.Find(word)
	path := cfg.casesDir
	switch {
	case p != nil && path == "":
		return newTarget(p, cases.Embedded(testdata.Goldens, p.Name, "testdata/"+p.Name), cfg)
	case p != nil && !holdsCases(path):
		return target{}, fmt.Errorf("%s is not a folder or a .zip", path)
	case p == nil && !holdsCases(word):
		return target{}, fmt.Errorf("%s is neither a built-in problem (%s) nor a folder or a .zip", word, problem.Names())
	case p == nil && path != "":
		return target{}, fmt.Errorf("-cases goes with a built-in problem (%s), not with %s", problem.Names(), word)
	case p == nil:
		path = word
	}
	folder, err := cases.Open(path)
	if err != nil {
		return target{}, err
	}
	t, err := newTarget(p, folder, cfg)
	if err != nil {
		folder.Close()
	}
	return t, err
}

func holdsCases(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return info.IsDir() || cases.IsZip(path)
}

// everyBuiltIn names its cases pots/sample and so on, to keep them apart.
func everyBuiltIn(cfg config) (targets []target, err error) {
	for _, p := range problem.All {
		t, err := newTarget(p, cases.Embedded(testdata.Goldens, ".", "testdata"), cfg)
		if err != nil {
			return nil, err
		}
		t.keepCases(func(name string) bool { return strings.HasPrefix(name, p.Name+"/") })
		targets = append(targets, t)
	}
	return targets, nil
}

func newTarget(p *problem.Problem, folder cases.Folder, cfg config) (target, error) {
	if cfg.fill && folder.ReadOnly {
		return target{}, fmt.Errorf("-fill needs a folder on disk, and %s is read-only", folder.Path)
	}
	found, err := folder.Find(cfg.fill)
	if err != nil {
		return target{}, err
	}
	for i, c := range found.Cases {
		c.Input = cfg.asRead(c.Input)
		if c.Answer != nil {
			c.Answer = cfg.asRead(c.Answer)
		}
		if p != nil {
			c = onlyIfLegal(p, c)
		}
		found.Cases[i] = c
	}
	return target{problem: p, path: folder.Path, found: found}, nil
}

// asRead returns a case file as programs and comparisons get it.
func (c config) asRead(file cases.Source) cases.Source {
	if c.rules.Exact {
		return file
	}
	return file.Plain()
}

func (t *target) keepCases(wanted func(name string) bool) {
	t.found.Cases = slices.DeleteFunc(t.found.Cases, func(c cases.Case) bool { return !wanted(c.Name) })
}

func (t target) title() string {
	if t.problem == nil {
		return t.path
	}
	return t.problem.Name
}

var folderLimits = proc.Limits{CPU: 2 * time.Second, MemoryMiB: 256}

func (t target) defaultLimits() proc.Limits {
	if t.problem == nil {
		return folderLimits
	}
	return proc.Limits{CPU: t.problem.Time, MemoryMiB: t.problem.MemoryMiB}
}

// programOrDefault returns name, or for "" the project's own solver.
func (t target) programOrDefault(name string) (string, error) {
	if name != "" {
		return name, nil
	}
	if t.problem == nil {
		return "", errors.New("name the PROGRAM to judge")
	}
	root := checkout()
	if root == "" {
		return "", fmt.Errorf("name the PROGRAM to judge, as in judge test %s mine.cpp; only a checkout has a default", t.problem.Name)
	}
	return filepath.Join(root, t.problem.Name, "main.go"), nil
}
