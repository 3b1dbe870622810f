package cases

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"
)

func describe(found []Case, err error) string {
	if err != nil {
		return filepath.ToSlash(err.Error())
	}
	var pairs []string
	for _, c := range found {
		pairs = append(pairs, c.Name+"="+c.Answer)
	}
	return strings.Join(pairs, " ")
}

func TestFind(t *testing.T) {
	for names, want := range map[string]string{
		"10.in 10.out 2.in 2.ans 01.in 01.out":                 "01=01.out 2=2.ans 10=10.out",
		"s10/1.in s10/1.out s2/a.in s2/a.out s2-x.in s2-x.out": "s2/a=s2/a.out s2-x=s2-x.out s10/1=s10/1.out",
		"B.IN b.Out a.in a.out A.in A.out":                     "A=A.out a=a.out B=b.Out",
		"1.in 1.out .2.in .git/3.in notes.txt in x.in/y":       "1=1.out",
		"1.in 1.out sub/2.in":                                  "d/sub/2.in has no answer: add 2.out, or remove it",
		"1.in sub/1.out":                                       "d/sub/1.out has no input: add 1.in, or remove it",
		"1.in 1.out 1.ans":                                     "d/1.in has two answers, 1.ans and 1.out: remove one",
	} {
		files := fstest.MapFS{}
		for _, name := range strings.Fields(names) {
			files[name] = &fstest.MapFile{}
		}
		if got := describe(Folder{files, "d"}.Find()); got != want {
			t.Errorf("%s:\n got %s\nwant %s", names, got, want)
		}
	}
}

func TestFindOnDisk(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs links, and names that are not UTF-8")
	}
	dir, elsewhere := t.TempDir(), t.TempDir()
	for _, err := range []error{
		os.WriteFile(filepath.Join(elsewhere, "\xCC\xE2.in"), nil, 0o666),
		os.WriteFile(filepath.Join(elsewhere, "\xCC\xE2.out"), nil, 0o666),
		os.WriteFile(filepath.Join(dir, "a.out"), []byte("\x7FELF"), 0o777),
		os.Symlink(elsewhere, filepath.Join(dir, "link")),
		os.Symlink(dir, filepath.Join(dir, "loop")),
		os.Symlink("gone", filepath.Join(dir, "dangling")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if got, want := describe(Dir(dir).Find()), "link/\xCC\xE2=link/\xCC\xE2.out"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSaveLeavesNoHalfPair(t *testing.T) {
	dir := t.TempDir()
	_, err := Save(dir, "x", strings.NewReader("1"), iotest.ErrReader(os.ErrClosed))
	if left, _ := os.ReadDir(dir); err == nil || len(left) > 0 {
		t.Errorf("error %v, and %v left", err, left)
	}
}
