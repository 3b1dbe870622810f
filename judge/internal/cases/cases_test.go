package cases

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An outcome is what Find makes of a folder, in a form that is easy to write down.
type outcome struct {
	Cases  []named
	NotRun []string
	Err    string
}

// named is a case, and the file that answers it or that -fill would write.
type named struct{ Case, Answer string }

// outcomeOf relies on each file holding its own name.
func outcomeOf(f Folder, unanswered bool) outcome {
	found, err := f.Find(unanswered)
	if err != nil {
		return outcome{Err: filepath.ToSlash(err.Error())}
	}
	result := outcome{NotRun: found.NotRun}
	for _, c := range found.Cases {
		answer := filepath.ToSlash(found.Missing[c.Name])
		if c.Answer != nil {
			content, err := c.Answer.Head(100)
			if err != nil {
				return outcome{Err: err.Error()}
			}
			answer = string(content)
		}
		result.Cases = append(result.Cases, named{c.Name, answer})
	}
	return result
}

func wantCases(t *testing.T, f Folder, want ...named) {
	t.Helper()
	if diff := cmp.Diff(outcome{Cases: want}, outcomeOf(f, false)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func writeFiles(t *testing.T, dir string, names ...string) {
	for _, name := range names {
		must(t, Create(filepath.Join(dir, name), Literal(name)))
	}
}

func open(t *testing.T, path string) Folder {
	t.Helper()
	f, err := Open(path)
	must(t, err)
	t.Cleanup(f.Close)
	return f
}

func TestLinksAndForeignNames(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs links, and names that are not UTF-8")
	}
	dir, elsewhere := t.TempDir(), t.TempDir()
	writeFiles(t, elsewhere, "\xCC\xE2.in", "\xCC\xE2.OUT", "\xCC\xE3.IN", "\xCC\xE3.out", ".2.in", ".git/3.in")
	writeFiles(t, dir, "y/1.in", "y/1.out", "z/1.in", "z/1.out")
	for link, to := range map[string]string{"link": elsewhere, "loop": dir, "dangling": "gone", "a": "z", "y/z": "../z", "z/y": "../y"} {
		must(t, os.Symlink(to, filepath.Join(dir, link)))
	}
	wantCases(t, open(t, dir),
		named{"link/\xCC\xE2", "\xCC\xE2.OUT"}, named{"link/\xCC\xE3", "\xCC\xE3.out"}, named{"y/1", "y/1.out"}, named{"z/1", "z/1.out"})
}

func zipOf(t *testing.T, headers ...zip.FileHeader) string {
	path := filepath.Join(t.TempDir(), "cases.ZIP")
	f, err := os.Create(path)
	must(t, err)
	w := zip.NewWriter(f)
	for _, header := range headers {
		create := w.CreateHeader
		if header.UncompressedSize64 > 0 {
			create = w.CreateRaw
		}
		entry, err := create(&header)
		must(t, err)
		io.WriteString(entry, header.Name)
	}
	must(t, w.Close())
	must(t, f.Close())
	return path
}

func TestZip(t *testing.T) {
	var headers []zip.FileHeader
	for _, name := range []string{"t/", `t\1.in`, "./t/1.out", "__MACOSX/t/._1.in", "../\xCC\xE2.in", "../\xCC\xE2.out"} {
		headers = append(headers, zip.FileHeader{Name: name})
	}
	wantCases(t, open(t, zipOf(t, headers...)), named{"../\xCC\xE2", "../\xCC\xE2.out"}, named{"t/1", "./t/1.out"})
	huge := zip.FileHeader{Name: "1.in", UncompressedSize64: 600 << 20}
	for want, path := range map[string]string{"more than 1 GiB": zipOf(t, huge, huge), "password": zipOf(t, zip.FileHeader{Name: "1.in", Flags: 1})} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	understated := zipOf(t, zip.FileHeader{Name: "1.in"}, zip.FileHeader{Name: "1.out", CompressedSize64: 5, UncompressedSize64: 2})
	if got := outcomeOf(open(t, understated), false).Err; !strings.Contains(got, "1.out: zip: not a valid") {
		t.Errorf("a file larger than the zip says gives %q", got)
	}
}

func TestSideFilesOfADownloadAreHidden(t *testing.T) {
	endings := []string{"", ":Zone.Identifier", "\uF03AZone.Identifier", ":Zone.Identifier:$DATA"}
	var names []string
	var headers []zip.FileHeader
	for _, file := range []string{"1.in", "1.out", "08:15.in", "08:15.out"} {
		for _, ending := range endings {
			names = append(names, file+ending)
			headers = append(headers, zip.FileHeader{Name: file + ending})
		}
	}
	want := []named{{"1", "1.out"}, {"08:15", "08:15.out"}}
	t.Run("zip", func(t *testing.T) { wantCases(t, open(t, zipOf(t, headers...)), want...) })
	t.Run("folder", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("needs names with a colon")
		}
		dir := t.TempDir()
		writeFiles(t, dir, names...)
		wantCases(t, open(t, dir), want...)
	})
}

func TestChangedFileIsAnError(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, "1.in", "1.out", "notes.txt")
	found, err := open(t, dir).Find(false)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o666))
	must(t, found.CheckUnchanged())
	err = found.Cases[0].Answer(func(io.Reader) error { return os.WriteFile(filepath.Join(dir, "1.out"), nil, 0o666) })
	if err == nil || found.CheckUnchanged() == nil {
		t.Errorf("reading gives %v, and checking %v", err, found.CheckUnchanged())
	}
}

func TestSaveLeavesNoHalfPair(t *testing.T) {
	dir := t.TempDir()
	_, err := Save(dir, Case{Name: "x", Input: Literal("1"), Answer: File(filepath.Join(dir, "gone"))})
	if left, _ := os.ReadDir(dir); err == nil || len(left) > 0 {
		t.Errorf("error %v, and %v left", err, left)
	}
}
