package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/text"
)

// A filler writes the answers that a target lacks, for test -fill.
type filler struct {
	target  target
	mu      sync.Mutex
	written map[string]digest // by file
}

type digest [sha256.Size]byte

func digestOf(content cases.Source) (digest, error) {
	hash := sha256.New()
	_, err := content.WriteTo(hash)
	return digest(hash.Sum(nil)), err
}

// keep writes an output as c's answer, unless a built-in problem knows it to be wrong.
func (f *filler) keep(c cases.Case, output cases.Source) error {
	if p := f.target.problem; p != nil {
		c.Answer = output
		if _, err := parseCase(p, c); err != nil {
			return err
		}
	}
	sum, err := digestOf(output)
	if err != nil {
		return err
	}
	file := f.target.found.Missing[c.Name]
	if err := cases.Create(file, output); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.written[file] = sum
	return nil
}

func (f *filler) wrote() []string { return slices.Sorted(maps.Keys(f.written)) }

// takeBack removes the answers of a program that has proved wrong, since they would fail a
// right one. Those to a built-in problem stay: keep has held each to the reference.
func (f *filler) takeBack(wrong engine.Result, out *report.Printer) error {
	isNew := func(c cases.Case) bool { return c.Answer == nil }
	if f.target.problem != nil || !slices.ContainsFunc(f.target.found.Cases, isNew) {
		return nil
	}
	var failures []error
	for _, file := range f.wrote() {
		failures = append(failures, removeIfUnchanged(file, f.written[file]))
	}
	clear(f.written)
	if err := errors.Join(failures...); err != nil {
		return fmt.Errorf("these answers come from a wrong program, so delete them:\n%w", err)
	}
	const remedy = "If you trust it all the same, pick the new cases with -run, and leave that one out."
	out.Note(fmt.Sprintf("no new answer is kept, because the program gets %s on case %s\n%s", wrong.Verdict, text.Safe(wrong.Case.Name), remedy))
	return nil
}

// removeIfUnchanged spares an answer that the user has corrected during a long run.
func removeIfUnchanged(file string, written digest) error {
	now, err := digestOf(cases.File(file))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil || now != written {
		return err
	}
	return os.Remove(file)
}
