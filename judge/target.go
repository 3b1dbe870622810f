package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/testdata"
)

const module = "example.com/poj"

var ourModule = regexp.MustCompile(`(?m)^module ` + regexp.QuoteMeta(module) + `\s`)

var goldens = cases.Folder{FS: testdata.Goldens, Path: "testdata"}

// A target is what PROBLEM names: rules, default limits, and cases.
type target struct {
	title   string
	problem *problem.Problem // nil for a folder
	limits  proc.Limits
	folder  cases.Folder
	cases   []cases.Case
}

// findTarget reads PROBLEM, and casesDir if it is not empty.
func findTarget(word, casesDir string) (t target, err error) {
	switch p := problem.Find(word); {
	case p == nil && !isDir(word):
		return t, fmt.Errorf("%s is neither a built-in problem (%s) nor a folder", word, builtInNames())
	case p == nil && casesDir != "":
		return t, fmt.Errorf("-cases goes with a built-in problem (%s), not with %s", builtInNames(), word)
	case p == nil:
		t = target{title: word, limits: proc.Limits{CPU: 2 * time.Second, MemoryMiB: 256}, folder: cases.Dir(word)}
	case casesDir == "":
		sub, _ := fs.Sub(goldens.FS, p.Name) // fails only for a malformed path
		t = builtInTarget(p, cases.Folder{FS: sub, Path: goldens.Name(p.Name)})
	case !isDir(casesDir):
		return t, fmt.Errorf("%s is not a folder", casesDir)
	default:
		t = builtInTarget(p, cases.Dir(casesDir))
	}
	t.cases, err = t.folder.Find()
	return t, err
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func builtInTarget(p *problem.Problem, folder cases.Folder) target {
	return target{title: p.Name, problem: p, limits: proc.Limits{CPU: p.Time, MemoryMiB: p.MemoryMiB}, folder: folder}
}

// builtIn reads the PROBLEM of a command that takes no folder.
func builtIn(words []string) (*problem.Problem, error) {
	if len(words) == 0 {
		return nil, fmt.Errorf("name a problem: %s", builtInNames())
	}
	if p := problem.Find(words[0]); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%s is not a built-in problem (%s)", words[0], builtInNames())
}

func builtInNames() string {
	var names []string
	for _, p := range problem.All {
		names = append(names, p.Name)
	}
	return strings.Join(names, " or ")
}

// ownSolver finds the project's solver, if the judge runs inside a checkout.
func ownSolver(p *problem.Problem) (string, error) {
	if p == nil {
		return "", errors.New("name the PROGRAM to judge")
	}
	dir, err := os.Getwd()
	for below := ""; err == nil && dir != below; dir, below = filepath.Dir(dir), dir {
		if mod, _ := os.ReadFile(filepath.Join(dir, "go.mod")); ourModule.Match(mod) {
			return filepath.Join(dir, p.Name, "main.go"), nil
		}
	}
	return "", fmt.Errorf("name the PROGRAM to judge, as in judge test %s mine.cpp; only a checkout has a default", p.Name)
}
