package cases

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Save writes a new pair in dir, and returns its name: the given one, with a
// number added if that is taken. It never overwrites, nor leaves half a pair.
func Save(dir, name string, input, answer io.Reader) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	free := name
	taken := func(e fs.DirEntry) bool { return strings.EqualFold(stem(e.Name()), free) }
	for n := 2; slices.ContainsFunc(entries, taken); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	base := filepath.Join(dir, free)
	if err := create(base+".in", input); err != nil {
		return "", err
	}
	if err := create(base+".out", answer); err != nil {
		return "", errors.Join(err, os.Remove(base+".in"))
	}
	return free, nil
}

func create(file string, content io.Reader) error {
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, content)
	if err = errors.Join(err, f.Close()); err != nil {
		os.Remove(file)
	}
	return err
}
