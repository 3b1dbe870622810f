package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/text"
	"example.com/poj/testdata"
)

// A target is what PROBLEM names.
type target struct {
	title   string
	kind    kind
	limits  proc.Limits // the defaults
	path    string      // of the cases
	found   cases.Found
	onPOJ   bool
	saveDir string // where hack suggests saving a case
}

// A kind is all that differs between a built-in problem and a folder.
type kind interface {
	// admit returns a case from a folder as a program may be given it.
	admit(cases.Case) cases.Case
	// checker returns nil where comparing with the answer is enough.
	checker() engine.Checker
	defaultProgram() (string, error)
	strategy(*session, target) (search.Strategy, error)
	// testWords returns the PROBLEM and the flags with which test runs the cases in dir.
	testWords(dir string) (string, []string)
	// bookmark returns the value of -input by which recall finds a failure again.
	bookmark(*session, cases.Case) (string, error)
	recall(input string) (cases.Case, error)
}

// findTarget is the one place that tells a built-in problem from a folder.
func findTarget(cfg config) (t target, err error) {
	word := cfg.words[0]
	var folder cases.Folder
	switch p := problem.Find(word); {
	case p == nil && !holdsCases(word):
		err = fmt.Errorf("%s is neither a built-in problem (%s) nor a folder or a .zip", word, problem.Names())
	case p == nil && cfg.casesDir != "":
		err = fmt.Errorf("-cases goes with a built-in problem (%s), not with %s", problem.Names(), word)
	case p == nil:
		t = target{title: word, kind: userFolder{}, limits: folderLimits, saveDir: word}
		if folder, err = cases.Open(word); folder.ReadOnly {
			t.saveDir = word[:len(word)-len(".zip")] + "-cases"
		}
	case cfg.casesDir == "":
		t, folder = builtInTarget(p, cfg), cases.Embedded(testdata.Goldens, p.Name, "testdata/"+p.Name)
	case !holdsCases(cfg.casesDir):
		err = fmt.Errorf("%s is not a folder or a .zip", cfg.casesDir)
	default:
		t = builtInTarget(p, cfg)
		folder, err = cases.Open(cfg.casesDir)
	}
	if err != nil {
		return t, err
	}
	return t.withCases(folder, cfg)
}

var folderLimits = proc.Limits{CPU: 2 * time.Second, MemoryMiB: 256}

func holdsCases(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || cases.IsZip(path)
}

// everyBuiltIn names its cases pots/sample and so on, to keep them apart.
func everyBuiltIn(cfg config) (targets []target, err error) {
	for _, p := range problem.All {
		t, err := builtInTarget(p, cfg).withCases(cases.Embedded(testdata.Goldens, ".", "testdata"), cfg)
		if err != nil {
			return nil, err
		}
		t.found.Cases = slices.DeleteFunc(t.found.Cases, func(c cases.Case) bool { return !strings.HasPrefix(c.Name, p.Name+"/") })
		targets = append(targets, t)
	}
	return targets, nil
}

func (t target) withCases(folder cases.Folder, cfg config) (_ target, err error) {
	if cfg.fill && folder.ReadOnly {
		return t, fmt.Errorf("-fill needs a folder on disk, and %s is read-only", folder.Path)
	}
	t.path = folder.Path
	t.found, err = folder.Find(cfg.fill)
	for i, c := range t.found.Cases {
		if c.Input = cfg.asRead(c.Input); c.Answer != nil {
			c.Answer = cfg.asRead(c.Answer)
		}
		t.found.Cases[i] = t.kind.admit(c)
	}
	return t, err
}

// orDefault returns a program's name, or else that of the target's own solver.
func (t target) orDefault(name string) (string, error) {
	if name != "" {
		return name, nil
	}
	return t.kind.defaultProgram()
}

// asRead returns a case file as programs and comparisons get it.
func (c config) asRead(file cases.Source) cases.Source {
	if c.rules.Exact {
		return file
	}
	return file.Plain()
}

// notRun names, in one line, the files that could be taken for cases.
func (t target) notRun() string {
	const named = 6
	names := t.found.NotRun
	if len(names) == 0 {
		return ""
	} else if len(names) > named {
		names = append(names[:named-1:named-1], "and "+text.Count(len(names)-named+1, "more file"))
	}
	return text.Safe("not taken as cases in " + t.path + ": " + strings.Join(names, ", "))
}
