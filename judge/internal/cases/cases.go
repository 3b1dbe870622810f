// Package cases finds the pairs of input and answer files in a folder.
package cases

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Case is a pair of files in a Folder.
type Case struct {
	Name          string // the input's path without its extension
	Input, Answer string
}

// A Folder is a file system, and the path by which messages name it.
type Folder struct {
	fs.FS
	Path string
}

// Dir returns the folder at a path on disk.
func Dir(path string) Folder { return Folder{dirFS(path), path} }

// dirFS differs from os.DirFS in that it opens names that are not UTF-8, as
// archives made on Windows often hold.
type dirFS string

func (d dirFS) Open(name string) (fs.File, error) { return os.Open(filepath.Join(string(d), name)) }

// Name returns the path of a file in f as the user would write it.
func (f Folder) Name(file string) string { return filepath.Join(f.Path, filepath.FromSlash(file)) }

// Read hands a file in f to use. An error names the file.
func (f Folder) Read(file string, use func(io.Reader) error) error {
	r, err := f.Open(file)
	if err == nil {
		defer r.Close()
		err = use(r)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.Name(file), err)
	}
	return nil
}

// Find returns the cases in f and its subfolders, in natural order.
// A file that lacks its other half is an error.
func (f Folder) Find() ([]Case, error) {
	root, err := fs.Stat(f.FS, ".")
	if err != nil {
		return nil, err
	}
	found, err := f.walk(".", []fs.FileInfo{root})
	keys := make(map[string]string, len(found))
	for _, c := range found {
		keys[c.Name] = naturalKey(c.Name)
	}
	slices.SortFunc(found, func(a, b Case) int {
		return cmp.Or(strings.Compare(keys[a.Name], keys[b.Name]), strings.Compare(a.Name, b.Name))
	})
	return found, err
}

// walk follows links, since skipping one would skip its cases in silence.
func (f Folder) walk(dir string, ancestors []fs.FileInfo) (found []Case, err error) {
	entries, err := fs.ReadDir(f.FS, dir)
	if err != nil {
		return nil, err
	}
	var inputs, answers []string
	for _, entry := range entries {
		file, ext := path.Join(dir, entry.Name()), strings.ToLower(path.Ext(entry.Name()))
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		kind := entry.Type()
		if !kind.IsRegular() {
			info, err := fs.Stat(f.FS, file)
			if err == nil && info.IsDir() {
				if slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
					continue
				}
				below, err := f.walk(file, append(ancestors, info))
				if err != nil {
					return nil, err
				}
				found = append(found, below...)
				continue
			} else if err == nil {
				kind = info.Mode()
			}
		}
		switch {
		case ext != ".in" && ext != ".out" && ext != ".ans":
		case !kind.IsRegular():
			return nil, fmt.Errorf("%s is not a regular file", f.Name(file))
		case ext == ".in":
			inputs = append(inputs, file)
		default:
			answers = append(answers, file)
		}
	}
	pairs, err := f.pair(inputs, answers)
	return append(found, pairs...), err
}

// pair matches the files of one folder by name, exactly if it can, or else in
// any letter case.
func (f Folder) pair(inputs, answers []string) ([]Case, error) {
	pairs := make([]Case, len(inputs))
	exact, folded := map[string]*Case{}, map[string]*Case{}
	for i, file := range inputs {
		pairs[i] = Case{Name: stem(file), Input: file}
		exact[stem(file)], folded[strings.ToLower(stem(file))] = &pairs[i], &pairs[i]
	}
	for _, file := range answers {
		switch c := cmp.Or(exact[stem(file)], folded[strings.ToLower(stem(file))]); {
		case f.isCompilerOutput(file):
		case c == nil:
			return nil, fmt.Errorf("%s has no input: add %s.in, or remove it", f.Name(file), path.Base(stem(file)))
		case c.Answer != "":
			return nil, fmt.Errorf("%s has two answers, %s and %s: remove one", f.Name(c.Input), path.Base(c.Answer), path.Base(file))
		default:
			c.Answer = file
		}
	}
	for _, c := range pairs {
		if c.Answer == "" {
			return nil, fmt.Errorf("%s has no answer: add %s.out, or remove it", f.Name(c.Input), path.Base(c.Name))
		}
	}
	return pairs, nil
}

// isCompilerOutput tells the a.out that cc leaves from the answer to a.in.
func (f Folder) isCompilerOutput(file string) bool {
	if path.Base(file) != "a.out" {
		return false
	}
	magic := make([]byte, 4)
	f.Read(file, func(r io.Reader) error { // one that cannot be read is reported as an answer
		_, err := io.ReadFull(r, magic)
		return err
	})
	return string(magic) == "\x7FELF" || string(magic) == "\xCF\xFA\xED\xFE" // or Mach-O
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// naturalKey sorts 2 before 10, by writing each number after its length, and
// keeps a subfolder's cases together.
func naturalKey(name string) string {
	var key []byte
	for name = strings.ReplaceAll(strings.ToLower(name), "/", "\x00"); name != ""; {
		rest := strings.TrimLeft(name, "0123456789")
		if rest == name {
			key, name = append(key, name[0]), name[1:]
			continue
		}
		number := strings.TrimLeft(name[:len(name)-len(rest)], "0")
		key, name = append(append(key, '0', byte(len(number))), number...), rest
	}
	return string(key)
}
