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

// FreeName returns the name that Save would give a case in dir: its own, with a
// number added if that is taken.
func FreeName(dir, name string) string {
	entries, _ := os.ReadDir(dir) // Save reports a folder that cannot be used
	free := name
	taken := func(e fs.DirEntry) bool { return strings.EqualFold(stem(e.Name()), free) }
	for n := 2; slices.ContainsFunc(entries, taken); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	return free
}

// loneInput is the extension of a saved input that has no answer. A NAME.in would be
// half a pair, and keep its folder from opening; this is only named as not run.
const loneInput = ".input"

// InputPath returns the file that holds c's input, once Save has given c a name in dir.
func InputPath(dir, name string, c Case) string {
	if c.Answer == nil {
		return filepath.Join(dir, name+loneInput)
	}
	return filepath.Join(dir, name+".in")
}

// Save writes c as a new case in dir, and returns its name. It never overwrites,
// nor leaves half a pair.
func Save(dir string, c Case) (name string, err error) {
	name = FreeName(dir, c.Name)
	inputFile := InputPath(dir, name, c)
	if err := Create(inputFile, c.Input); err != nil {
		return "", err
	}
	if c.Answer == nil {
		return name, nil
	}
	if err := Create(filepath.Join(dir, name+".out"), c.Answer); err != nil {
		return "", errors.Join(err, os.Remove(inputFile))
	}
	return name, nil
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
