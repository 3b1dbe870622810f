package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/search"
)

// userFolder is the kind of target of which the judge knows only the cases.
type userFolder struct{}

func (userFolder) admit(c cases.Case) cases.Case { return c }

func (userFolder) checker() engine.Checker { return nil }

func (userFolder) defaultProgram() (string, error) {
	return "", errors.New("name the PROGRAM to judge")
}

func (userFolder) strategy(s *session, t target) (_ search.Strategy, err error) {
	if s.cfg.gen == "" || s.cfg.ref == "" {
		return nil, errors.New("a folder needs -gen PROGRAM to make inputs and -ref PROGRAM to answer them")
	} else if s.cfg.all {
		return nil, errors.New("-all is for a built-in problem; give -for to search longer")
	}
	makers := search.Makers{TempDir: s.tempDir, AsRead: s.cfg.asRead}
	if makers.Generator, err = s.helper("generator", s.cfg.gen, t); err != nil {
		return nil, err
	}
	if makers.Reference, err = s.helper("reference", s.cfg.ref, t); err != nil {
		return nil, err
	}
	return search.Generated(s.ctx, t.found.Cases, makers), nil
}

func (userFolder) testWords(dir string) (string, []string) {
	if problem.Find(dir) != nil || strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	return dir, nil
}

// bookmark stores the case, because a generator need not print the same again:
// in the cache, or else in a temporary folder that outlasts the judge.
func (userFolder) bookmark(s *session, c cases.Case) (string, error) {
	dir, err := os.MkdirTemp(filepath.Dir(s.tempDir), "judge-failure")
	if err != nil {
		return "", err
	}
	name, err := cases.Save(dir, toSave(c))
	if kept, ok := s.cache.Put(cache.Key(dir, time.Now().String()), dir); ok {
		os.RemoveAll(dir)
		dir = kept
	}
	return filepath.Join(dir, name+".in"), err
}

func (userFolder) recall(file string) (cases.Case, error) {
	base, ok := strings.CutSuffix(file, ".in")
	if _, err := os.Stat(file); err != nil || !ok {
		return cases.Case{}, fmt.Errorf("-input: %s is not a case that hack has kept, or is there no more; search again, with -save", file)
	}
	return cases.Case{Name: filepath.Base(base), Input: cases.File(file), Answer: cases.File(base + ".out")}, nil
}
