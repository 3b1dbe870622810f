package cases

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// loneInput is the extension of a saved input that has no answer. A NAME.in would be
// half a pair, and keep its folder from opening; this is only named as not run.
const loneInput = ".input"

// Place returns c with the name and the input file that Save would give it in dir. The name
// is its own, with a number added if that is taken.
func Place(dir string, c Case) Case {
	entries, _ := os.ReadDir(dir) // Save reports a folder that cannot be used
	own := c.Name
	taken := func(e fs.DirEntry) bool { return strings.EqualFold(stem(e.Name()), c.Name) }
	for n := 2; slices.ContainsFunc(entries, taken); n++ {
		c.Name = fmt.Sprintf("%s-%d", own, n)
	}
	c.InputFile = filepath.Join(dir, c.Name+".in")
	if c.Answer == nil {
		c.InputFile = filepath.Join(dir, c.Name+loneInput)
	}
	return c
}

// Save writes c as a new case in dir, and returns it as Place does. It never overwrites,
// nor leaves half a pair.
func Save(dir string, c Case) (Case, error) {
	c = Place(dir, c)
	if err := Create(c.InputFile, c.Input); err != nil {
		return Case{}, err
	}
	if c.Answer == nil {
		return c, nil
	}
	if err := Create(filepath.Join(dir, c.Name+".out"), c.Answer); err != nil {
		return Case{}, errors.Join(err, os.Remove(c.InputFile))
	}
	return c, nil
}

// Saved returns the case that Save has written, given the file of its input.
func Saved(inputFile string) (c Case, ok bool) {
	ext := filepath.Ext(inputFile)
	if _, err := os.Stat(inputFile); err != nil || ext != ".in" && ext != loneInput {
		return Case{}, false
	}
	base := strings.TrimSuffix(inputFile, ext)
	c = Case{Name: filepath.Base(base), Input: File(inputFile)}
	if ext == ".in" {
		c.Answer = File(base + ".out")
	}
	return c, true
}

// Create writes a new file, whole or not at all.
func Create(file string, content Source) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = content.WriteTo(f)
	if err = errors.Join(err, f.Close()); err != nil {
		os.Remove(file)
	}
	return err
}
