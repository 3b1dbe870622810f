package cases

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// describe lists each case with its answer's text, which is that file's name.
func describe(f Folder, unanswered bool) string {
	found, err := f.Find(unanswered)
	if err != nil {
		return filepath.ToSlash(err.Error())
	}
	var parts []string
	for _, c := range found.Cases {
		if c.Answer == nil {
			parts = append(parts, c.Name+">"+filepath.ToSlash(found.Missing[c.Name]))
		} else if answer, err := c.Answer.Head(100); err != nil {
			return err.Error()
		} else {
			parts = append(parts, c.Name+"="+string(answer))
		}
	}
	if found.NotRun != nil {
		parts = append(parts, fmt.Sprint(found.NotRun))
	}
	return strings.Join(parts, " ")
}

// folderOf makes a file of each name. One that ends in * is a compiled program.
func folderOf(names string) Folder {
	files := fstest.MapFS{}
	for _, name := range strings.Fields(names) {
		content := name
		if name = strings.TrimSuffix(name, "*"); name != content {
			content = "\x7FELF"
		}
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return Embedded(files, ".", "d")
}

var namings = map[string]string{
	// NAME.in with NAME.out or NAME.ans
	"10.in 10.out 2.in 2.ans 01.in 01.out":                 "01=01.out 2=2.ans 10=10.out",
	"s10/1.in s10/1.out s2/a.in s2/a.out s2-x.in s2-x.out": "s2/a=s2/a.out s2-x=s2-x.out s10/1=s10/1.out",
	"B.IN b.Out a.in a.out A.in A.out É.in é.out":          "A=A.out a=a.out B=b.Out É=é.out",
	"in.in in.out out.in out.out input/1.in input/1.out":   "in=in.out input/1=input/1.out out=out.out",
	"in/1.in in/1.out out/1.in out/1.out 1.2.in 1.2.out":   "1.2=1.2.out in/1=in/1.out out/1=out/1.out",
	"1.in 1.out notes.txt in a.out* input.txt":             "1=1.out",
	"1.in 1.out 1.ans":      "1=1.ans",
	"1.in 1.out 1.expected": "1=1.out [1.expected]",

	// Other words, in other places
	"in/t1.txt out/t1.txt in/a_01 out/a_01 in/t2.in out/t2.out":                                         "in/a_01=out/a_01 in/t1=out/t1.txt in/t2=out/t2.out",
	"input/input00.txt output/output00.txt":                                                             "input/input00=output/output00.txt",
	"in1.txt ans1.txt a.in.1 a.out.1 SUM.INP SUM.OUT":                                                   "a.in.1=a.out.1 in1=ans1.txt SUM=SUM.OUT",
	"7/input.txt 7/output.txt 10/Input.txt 10/answer.txt":                                               "7/input=7/output.txt 10/Input=10/answer.txt",
	"v2/01 v2/01.a v2/Makefile":                                                                         "v2/01=v2/01.a",
	"inputs/a expected_output/a x.dat x.ans g.in g.ok":                                                  "g=g.ok inputs/a=expected_output/a x=x.ans",
	"testInput1.txt testOutput1.txt 1.stdin 1.stdout 输入1 输出1":                                           "1=1.stdout testInput1=testOutput1.txt 输入1=输出1",
	"i1.txt o1.txt 2.i 2.o 3.txt 3_ans.txt sumin4.txt sumout4.txt":                                      "2=2.o 3=3_ans.txt i1=o1.txt sumin4=sumout4.txt",
	"in/log_out.txt out/log_out.txt":                                                                    "in/log_out=out/log_out.txt",
	"in/a.txt res/a.txt in/b1.txt res/b1.txt":                                                           "in/a=res/a.txt in/b1=res/b1.txt",
	"t.in.txt t.out.txt c-input.txt c-answer.txt a/in a/out input.1 output.1 Inputs/x.in Outputs/x.ans": "a/in=a/out c-input=c-answer.txt input.1=output.1 Inputs/x=Outputs/x.ans t.in=t.out.txt",
	"in1 out1 input1 output1":                                                                           "in1=out1 input1=output1",
	"in/2.txt out/2.txt ok/2.txt":                                                                       "in/2=ok/2.txt",
	"in/1.txt out/1.txt ans/1.txt":                                                                      "in/1=ans/1.txt",
	"1.in 1.out 1.input 1.output":                                                                       "1=1.out 1.input=1.output",
	"A/in1 A/out1 I/in1 I/out1 I/note.txt O/note.txt":                                                   "A/in1=A/out1 I/in1=I/out1",

	// What only looks like a case
	"input.txt output.txt":                                 "input=output.txt",
	"addin.txt addout.txt":                                 "addin=addout.txt",
	"t/1.in t/1.out input.txt output.txt":                  "t/1=t/1.out [input.txt output.txt]",
	"7/input.txt 7/output.txt input.txt output.txt":        "7/input=7/output.txt [input.txt output.txt]",
	"1.in 1.out login.txt logout.txt":                      "1=1.out [login.txt logout.txt]",
	"1.in 1.out read_input.py read_output.py mine* mine.a": "1=1.out [mine.a read_input.py read_output.py]",
	"data/1.in data/1.ans data/invalid_input/2.in":         "data/1=data/1.ans [data/invalid_input/]",
	"invalid_moves/1.in invalid_moves/1.out":               "invalid_moves/1=invalid_moves/1.out",
	"input1.txt":                                           "[input1.txt]",
	"1.in 1.out in/2.txt out/2.txt in/3.txt":               "1=1.out in/2=out/2.txt [in/3.txt]",

	// Half a pair
	"1.in 1.out sub/2.in":                   "d/sub/2.in has no answer: add sub/2.out, remove it, or have judge test -fill write it",
	"in/1.txt out/1.txt in/2.txt":           "d/in/2.txt has no answer: add out/2.txt, remove it, or have judge test -fill write it",
	"01 01.a 02":                            "d/02 has no answer: add 02.a, remove it, or have judge test -fill write it",
	"7/input.txt 7/output.txt 8/output.txt": "d/8/output.txt has no input: add one, or remove it",
	"1.in 1.out sub/1.out":                  "d/sub/1.out has no input: add one, or remove it",
	"1.in 1.out 1.OUT":                      "d/1.in has two answers, 1.OUT and 1.out: remove one",
}

func TestFind(t *testing.T) {
	for names, want := range namings {
		if got := describe(folderOf(names), false); got != want {
			t.Errorf("%s:\n got %s\nwant %s", names, got, want)
		}
	}
}

func TestMissingAnswersAreNamedAsTheOthers(t *testing.T) {
	for names, want := range map[string]string{
		"1.in SUM.INP in/2.txt input3.txt notes.txt": "1>d/1.out in/2>d/out/2.txt input3>d/output3.txt SUM>d/SUM.OUT",
		"1.in 1.ans 2.in input.txt":                  "1=1.ans 2>d/2.ans",
		"in/1.in out/1.out in/2.in":                  "in/1=out/1.out in/2>d/out/2.out",
		"1.txt 1_ans.txt 2.txt":                      "1=1_ans.txt 2>d/2_ans.txt",
	} {
		if got := describe(folderOf(names), true); got != want {
			t.Errorf("%s:\n got %s\nwant %s", names, got, want)
		}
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
	want := "link/\xCC\xE2=\xCC\xE2.OUT link/\xCC\xE3=\xCC\xE3.out y/1=y/1.out z/1=z/1.out"
	if got := describe(open(t, dir), false); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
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
	if got, want := describe(open(t, zipOf(t, headers...)), false), "../\xCC\xE2=../\xCC\xE2.out t/1=./t/1.out"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	huge := zip.FileHeader{Name: "1.in", UncompressedSize64: 600 << 20}
	for want, path := range map[string]string{"more than 1 GiB": zipOf(t, huge, huge), "password": zipOf(t, zip.FileHeader{Name: "1.in", Flags: 1})} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	understated := zipOf(t, zip.FileHeader{Name: "1.in"}, zip.FileHeader{Name: "1.out", CompressedSize64: 5, UncompressedSize64: 2})
	if got := describe(open(t, understated), false); !strings.Contains(got, "1.out: zip: not a valid") {
		t.Errorf("a file larger than the zip says gives %q", got)
	}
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
