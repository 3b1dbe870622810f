package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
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
	return newTarget(p, folder, cfg)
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

// notRun names, in one line, the files that could be taken for cases.
func (t target) notRun() string {
	if len(t.found.NotRun) == 0 {
		return ""
	}
	return text.Safe("not taken as cases in "+t.path+": "+someOf(t.found.NotRun)) + unreadableNames(t.found.NotRun)
}

func unreadableNames(names []string) string {
	if utf8.ValidString(strings.Join(names, "/")) {
		return ""
	}
	return "\nSome names are not UTF-8, and may be GBK. If they are cases, unpack or rename them so that they can be read."
}

var archiveName = regexp.MustCompile(`(?i)\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$`)

// noCases is the error for a target without any, and says what it holds instead.
func (t target) noCases() error {
	files := t.found.AllFiles()
	holds := "It holds no files."
	if len(files) > 0 {
		holds = "It holds " + text.Safe(someOf(files)) + "." + unreadableNames(files)
	}
	if i := slices.IndexFunc(files, archiveName.MatchString); i >= 0 {
		holds += "\nThe judge does not look inside " + text.Safe(files[i]) + ": unpack it first."
	}
	return fmt.Errorf("%s has no cases: expected pairs such as 1.in and 1.out, or inputs and -fill\n%s", t.path, holds)
}

// someOf lists a few file names, and counts the rest.
func someOf(names []string) string {
	const most = 6
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	listed, rest := names[:most-1], names[most-1:]
	return strings.Join(listed, ", ") + ", and " + text.Count(len(rest), "more file")
}
