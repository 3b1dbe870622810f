// Package cache keeps folders of files from one run of the judge to the next.
// It reports no errors: whatever goes wrong with it is a miss.
package cache

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

// A Cache is a folder of entries, each named by its key. The zero Cache is off.
// An entry is renamed into place whole, so several judges may share a Cache.
type Cache struct {
	dir      string
	maxBytes int64
}

// Open returns the user's cache, or the one that JUDGE_CACHE names.
func Open() Cache {
	base, err := os.UserCacheDir()
	switch named := os.Getenv("JUDGE_CACHE"); named {
	case "":
	case "off":
		return Cache{}
	default:
		base, err = filepath.Abs(named)
	}
	if err != nil {
		return Cache{}
	}
	return Cache{filepath.Join(base, "poj-judge"), 1 << 30}
}

// Key returns a name for all that an entry depends on.
func Key(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintln(hash, len(part))
		io.WriteString(hash, part)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// Usable reports whether c can take entries, and no other user can.
func (c Cache) Usable() bool {
	if c.dir == "" || os.MkdirAll(c.dir, 0o700) != nil {
		return false
	}
	info, err := os.Lstat(c.dir)
	return err == nil && info.IsDir() && isPrivate(info)
}

// sumFile is in each entry, and holds a checksum of the other files.
const sumFile = ".sum"

// Get returns the folder of an intact entry, and marks it as used.
func (c Cache) Get(key string) (dir string, ok bool) {
	dir = filepath.Join(c.dir, key)
	if !c.Usable() {
		return dir, false
	}
	os.Chtimes(dir, time.Now(), time.Now()) // Windows refuses that while another judge reads the entry
	return dir, intact(key, dir)
}

// Fetch copies an entry into an empty folder, where trimming cannot reach it.
func (c Cache) Fetch(key, into string) bool {
	dir, ok := c.Get(key)
	if ok && (os.CopyFS(into, os.DirFS(dir)) != nil || !intact(key, into)) {
		os.RemoveAll(into)
		os.Mkdir(into, 0o700)
		return false
	}
	return ok
}

// Put copies a folder into the cache, and returns the entry's.
func (c Cache) Put(key, from string) (dir string, ok bool) {
	if !c.Usable() {
		return "", false
	}
	draft, err := os.MkdirTemp(c.dir, key+"-")
	if err != nil {
		return "", false
	}
	defer os.RemoveAll(draft)
	sum := checksum(key, from)
	if os.CopyFS(draft, os.DirFS(from)) != nil || os.WriteFile(filepath.Join(draft, sumFile), []byte(sum), 0o600) != nil {
		return "", false
	}
	defer c.trim()
	dir = filepath.Join(c.dir, key)
	if os.Rename(draft, dir) == nil {
		return dir, true
	}
	if _, ok := c.Get(key); ok { // another judge was faster
		return dir, true
	}
	os.RemoveAll(dir) // it is damaged
	return dir, os.Rename(draft, dir) == nil
}

func intact(key, dir string) bool {
	sum := checksum(key, dir)
	if sum == "" {
		return false
	}
	stored, _ := os.ReadFile(filepath.Join(dir, sumFile))
	return string(stored) == sum
}

// checksum covers each file's name, right to run and content. It is "" on an error.
func checksum(key, dir string) string {
	hash, files := crc32.NewIEEE(), os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() {
			return fs.ErrInvalid
		} else if name == sumFile {
			return nil
		}
		f, err := files.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		fmt.Fprintln(hash, name, info.Size(), info.Mode()&0o100)
		_, err = io.Copy(hash, f)
		return err
	})
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%s %x", key, hash.Sum(nil))
}

var (
	entryName = regexp.MustCompile(`^[0-9a-f]{32}$`)
	draftName = regexp.MustCompile(`^[0-9a-f]{32}-\d+$`)
)

// trim removes the entries that were used longest ago, and the drafts of judges that were
// killed. It does not look into a new draft: on Windows its owner could then not remove it.
func (c Cache) trim() {
	listed, _ := os.ReadDir(c.dir)
	var entries []fs.FileInfo
	for _, entry := range listed {
		info, err := entry.Info()
		switch {
		case err != nil:
		case entryName.MatchString(entry.Name()):
			entries = append(entries, info)
		case draftName.MatchString(entry.Name()) && time.Since(info.ModTime()) > time.Hour:
			os.RemoveAll(filepath.Join(c.dir, entry.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, entry := range entries {
		dir := filepath.Join(c.dir, entry.Name())
		total += c.maxBytes / 1000 // so that tiny entries are bounded in number
		filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
			if err == nil {
				total += info.Size()
			}
			return nil
		})
		if total > c.maxBytes {
			os.RemoveAll(dir)
		}
	}
}
