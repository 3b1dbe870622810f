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

// Save writes c as a new pair in dir, and returns its name. It never overwrites,
// nor leaves half a pair.
func Save(dir string, c Case) (name string, err error) {
	name = FreeName(dir, c.Name)
	base := filepath.Join(dir, name)
	if err := Create(base+".in", c.Input); err != nil {
		return "", err
	}
	if err := Create(base+".out", c.Answer); err != nil {
		return "", errors.Join(err, os.Remove(base+".in"))
	}
	return name, nil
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
