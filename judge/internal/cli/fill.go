package cli

import (
	"slices"
	"sync"

	"example.com/poj/judge/internal/cases"
)

// A filler writes the answers that a target lacks, for test -fill.
type filler struct {
	target target
	mu     sync.Mutex
	files  []string
}

// keep writes an output as c's answer, unless a built-in problem knows it to be wrong.
func (f *filler) keep(c cases.Case, output cases.Source) error {
	if p := f.target.problem; p != nil {
		c.Answer = output
		if _, err := parseCase(p, c); err != nil {
			return err
		}
	}
	file := f.target.found.Missing[c.Name]
	if err := cases.Create(file, output); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files = append(f.files, file)
	return nil
}

func (f *filler) wrote() []string { return slices.Sorted(slices.Values(f.files)) }
