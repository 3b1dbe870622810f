package cases

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Folder is the files, as they were when it was listed, of a folder and its
// subfolders or of a zip.
type Folder struct {
	Path     string // by which messages name it
	ReadOnly bool
	files    []file
	archive  io.Closer // nil unless it is a zip
}

// Close lets go of a zip, whose cases can then be read no more.
func (f Folder) Close() {
	if f.archive != nil {
		f.archive.Close()
	}
}

type file struct {
	name      string // below the folder, with slashes
	regular   bool
	open      func() (io.ReadCloser, error)
	unchanged func() bool // nil if it cannot change unnoticed
}

// Open lists the folder or the zip at a path.
func Open(path string) (Folder, error) {
	if IsZip(path) {
		return openZip(path)
	}
	f := Folder{Path: path}
	walk := diskWalk{seen: map[string]bool{}, links: []string{"."}}
	for i := 0; i < len(walk.links); i++ { // links come last, so a folder keeps its real name
		abs, err := filepath.Abs(f.name(walk.links[i]))
		if err == nil {
			abs, err = filepath.EvalSymlinks(abs)
		}
		if err == nil {
			err = walk.visit(&f, walk.links[i], abs)
		}
		if err != nil {
			return f, err
		}
	}
	return f, nil
}

// A diskWalk follows links, since skipping one would skip its cases in silence.
type diskWalk struct {
	seen  map[string]bool // by real path
	links []string        // to folders
}

func (w *diskWalk) visit(f *Folder, dir, realPath string) error {
	if w.seen[realPath] {
		return nil
	}
	w.seen[realPath] = true
	entries, err := os.ReadDir(f.name(dir))
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		onDisk := f.name(name)
		listed, statErr := os.Stat(onDisk)
		switch {
		case IsHidden(entry.Name()) || err != nil:
		case entry.IsDir():
			err = w.visit(f, name, filepath.Join(realPath, entry.Name()))
		case statErr == nil && listed.IsDir():
			w.links = append(w.links, name)
		default:
			open := func() (io.ReadCloser, error) { return os.Open(onDisk) }
			f.files = append(f.files, file{name, statErr == nil && listed.Mode().IsRegular(), open, func() bool {
				now, err := os.Stat(onDisk)
				return err == nil && now.Size() == listed.Size() && now.ModTime().Equal(listed.ModTime())
			}})
		}
	}
	return err
}

// IsHidden is true of a Mac's ._1.in, and of the 1.in:Zone.Identifier that Explorer leaves in WSL.
// The colon decides nothing: it may be spelled U+F03A, and 08:15.in is a case.
func IsHidden(name string) bool {
	if strings.Contains(name, "Zone.Identifier") {
		return true
	}
	return strings.HasPrefix(name, ".") && name != ".."
}

// IsZip reports whether a path is a file that Open takes as a zip.
func IsZip(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(file), ".zip")
}

const maxUnpackedGiB = 1

// openZip unpacks nothing, and leaves the zip open for the cases to read.
func openZip(archive string) (Folder, error) {
	r, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Folder{}, fmt.Errorf("%s: %w", archive, err)
	}
	files, err := listZip(r.File)
	if err != nil {
		r.Close()
		return Folder{}, fmt.Errorf("%s %w; unpack it and name the folder", archive, err)
	}
	return Folder{Path: archive, ReadOnly: true, files: files, archive: r}, nil
}

// listZip can trust the stated sizes, because reading past one is an error.
func listZip(entries []*zip.File) (files []file, err error) {
	room := uint64(maxUnpackedGiB << 30)
	for _, entry := range entries {
		const encrypted = 1
		switch name := strings.TrimPrefix(path.Clean(strings.ReplaceAll(entry.Name, `\`, "/")), "/"); {
		case entry.UncompressedSize64 > room:
			return nil, fmt.Errorf("unpacks to more than %d GiB, the limit for a zip", maxUnpackedGiB)
		case entry.Flags&encrypted != 0:
			return nil, errors.New("needs a password")
		case !entry.Mode().IsDir() && !slices.ContainsFunc(strings.Split(name, "/"), IsHidden):
			files = append(files, file{name: name, regular: entry.Mode().IsRegular(), open: entry.Open})
		}
		room -= entry.UncompressedSize64
	}
	return files, nil
}

// Embedded lists the files that the judge carries in one folder of fsys.
func Embedded(fsys fs.FS, dir, shownAs string) Folder {
	f := Folder{Path: shownAs, ReadOnly: true}
	fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			open := func() (io.ReadCloser, error) { return fsys.Open(name) }
			f.files = append(f.files, file{name: strings.TrimPrefix(name, dir+"/"), regular: true, open: open})
		}
		return err
	})
	return f
}

// name returns the path of a file in f as the user would write it.
func (f Folder) name(below string) string { return filepath.Join(f.Path, filepath.FromSlash(below)) }

// source looks for a change after reading, so no verdict rests on a changed file.
func (f Folder) source(of file) Source {
	read := opening(f.name(of.name), of.open)
	return func(use func(io.Reader) error) error {
		if err := f.checkUnchanged(of); err != nil {
			return err // it may be a FIFO by now
		}
		err := read(use)
		return cmp.Or(f.checkUnchanged(of), err)
	}
}

func (f Folder) checkUnchanged(files ...file) error {
	for _, of := range files {
		if of.unchanged != nil && !of.unchanged() {
			return fmt.Errorf("%s changed during the run; does a program write to it?", f.name(of.name))
		}
	}
	return nil
}
