package cases

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// A listing is a folder called d, and what Find must make of it. Names in one
// string are parted by blanks.
type listing struct {
	files    string
	programs string // files that hold a compiled program
	cases    []named
	notRun   string
	err      string
}

func checkListings(t *testing.T, unanswered bool, listings []listing) {
	t.Helper()
	for _, l := range listings {
		disk := fstest.MapFS{}
		for _, name := range strings.Fields(l.files) {
			disk[name] = &fstest.MapFile{Data: []byte(name)}
		}
		for _, name := range strings.Fields(l.programs) {
			disk[name] = &fstest.MapFile{Data: []byte("\x7FELF")}
		}
		want := outcome{Cases: l.cases, NotRun: strings.Fields(l.notRun), Err: l.err}
		got := outcomeOf(Embedded(disk, ".", "d"), unanswered)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", l.files, diff)
		}
	}
}

func TestFind(t *testing.T) {
	checkListings(t, false, []listing{
		// NAME.in with NAME.out or NAME.ans
		{files: "10.in 10.out 2.in 2.ans 01.in 01.out", cases: []named{{"01", "01.out"}, {"2", "2.ans"}, {"10", "10.out"}}},
		{
			files: "s10/1.in s10/1.out s2/a.in s2/a.out s2-x.in s2-x.out",
			cases: []named{{"s2/a", "s2/a.out"}, {"s2-x", "s2-x.out"}, {"s10/1", "s10/1.out"}},
		},
		{
			files: "B.IN b.Out a.in a.out A.in A.out É.in é.out",
			cases: []named{{"A", "A.out"}, {"a", "a.out"}, {"B", "b.Out"}, {"É", "é.out"}},
		},
		{
			files: "in.in in.out out.in out.out input/1.in input/1.out",
			cases: []named{{"in", "in.out"}, {"input/1", "input/1.out"}, {"out", "out.out"}},
		},
		{
			files: "in/1.in in/1.out out/1.in out/1.out 1.2.in 1.2.out",
			cases: []named{{"1.2", "1.2.out"}, {"in/1", "in/1.out"}, {"out/1", "out/1.out"}},
		},
		{files: "1.in 1.out notes.txt in input.txt", programs: "a.out", cases: []named{{"1", "1.out"}}},

		// Other words, in other places
		{
			files: "in/t1.txt out/t1.txt in/a_01 out/a_01 in/t2.in out/t2.out",
			cases: []named{{"in/a_01", "out/a_01"}, {"in/t1", "out/t1.txt"}, {"in/t2", "out/t2.out"}},
		},
		{files: "input/input00.txt output/output00.txt", cases: []named{{"input/input00", "output/output00.txt"}}},
		{
			files: "in1.txt ans1.txt a.in.1 a.out.1 SUM.INP SUM.OUT",
			cases: []named{{"a.in.1", "a.out.1"}, {"in1", "ans1.txt"}, {"SUM", "SUM.OUT"}},
		},
		{
			files: "7/input.txt 7/output.txt 10/Input.txt 10/answer.txt",
			cases: []named{{"7/input", "7/output.txt"}, {"10/Input", "10/answer.txt"}},
		},
		{files: "v2/01 v2/01.a v2/Makefile", cases: []named{{"v2/01", "v2/01.a"}}},
		{
			files: "inputs/a expected_output/a x.dat x.ans g.in g.ok",
			cases: []named{{"g", "g.ok"}, {"inputs/a", "expected_output/a"}, {"x", "x.ans"}},
		},
		{
			files: "testInput1.txt testOutput1.txt 1.stdin 1.stdout 输入1 输出1",
			cases: []named{{"1", "1.stdout"}, {"testInput1", "testOutput1.txt"}, {"输入1", "输出1"}},
		},
		{
			files: "i1.txt o1.txt 2.i 2.o 3.txt 3_ans.txt sumin4.txt sumout4.txt",
			cases: []named{{"2", "2.o"}, {"3", "3_ans.txt"}, {"i1", "o1.txt"}, {"sumin4", "sumout4.txt"}},
		},
		{files: "in/log_out.txt out/log_out.txt", cases: []named{{"in/log_out", "out/log_out.txt"}}},
		{files: "in/a.txt res/a.txt in/b1.txt res/b1.txt", cases: []named{{"in/a", "res/a.txt"}, {"in/b1", "res/b1.txt"}}},
		{
			files: "t.in.txt t.out.txt c-input.txt c-answer.txt a/in a/out input.1 output.1 Inputs/x.in Outputs/x.ans",
			cases: []named{{"a/in", "a/out"}, {"c-input", "c-answer.txt"}, {"input.1", "output.1"}, {"Inputs/x", "Outputs/x.ans"}, {"t.in", "t.out.txt"}},
		},
		{files: "in1 out1 input1 output1", cases: []named{{"in1", "out1"}, {"input1", "output1"}}},
		{files: "in/2.txt out/2.txt ok/2.txt", cases: []named{{"in/2", "ok/2.txt"}}, notRun: "out/2.txt"},
		{files: "in/1.txt out/1.txt ans/1.txt", cases: []named{{"in/1", "ans/1.txt"}}, notRun: "out/1.txt"},
		{files: "1.in 1.out 1.input 1.output", cases: []named{{"1", "1.out"}, {"1.input", "1.output"}}},
		{files: "A/in1 A/out1 I/in1 I/out1 I/note.txt O/note.txt", cases: []named{{"A/in1", "A/out1"}, {"I/in1", "I/out1"}}},

		// What only looks like a case
		{files: "input.txt output.txt", cases: []named{{"input", "output.txt"}}},
		{files: "addin.txt addout.txt", cases: []named{{"addin", "addout.txt"}}},
		{files: "t/1.in t/1.out input.txt output.txt", cases: []named{{"t/1", "t/1.out"}}, notRun: "input.txt output.txt"},
		{
			files:  "7/input.txt 7/output.txt input.txt output.txt",
			cases:  []named{{"7/input", "7/output.txt"}},
			notRun: "input.txt output.txt",
		},
		{files: "1.in 1.out login.txt logout.txt", cases: []named{{"1", "1.out"}}, notRun: "login.txt logout.txt"},
		{
			files:    "1.in 1.out read_input.py read_output.py mine.a",
			programs: "mine",
			cases:    []named{{"1", "1.out"}},
			notRun:   "mine.a read_input.py read_output.py",
		},
		{
			files:  "data/1.in data/1.ans data/invalid_input/2.in",
			cases:  []named{{"data/1", "data/1.ans"}},
			notRun: "data/invalid_input/",
		},
		{files: "invalid_moves/1.in invalid_moves/1.out", cases: []named{{"invalid_moves/1", "invalid_moves/1.out"}}},
		{files: "input1.txt", notRun: "input1.txt"},
		{
			files:  "1.in 1.out in/2.txt out/2.txt in/3.txt",
			cases:  []named{{"1", "1.out"}, {"in/2", "out/2.txt"}},
			notRun: "in/3.txt",
		},

		// Half a pair
		{
			files: "1.in 1.out sub/2.in",
			err:   "d/sub/2.in has no answer: add sub/2.out, remove it, or have judge test -fill write it",
		},
		{
			files: "in/1.txt out/1.txt in/2.txt",
			err:   "d/in/2.txt has no answer: add out/2.txt, remove it, or have judge test -fill write it",
		},
		{files: "01 01.a 02", err: "d/02 has no answer: add 02.a, remove it, or have judge test -fill write it"},
		{files: "7/input.txt 7/output.txt 8/output.txt", err: "d/8/output.txt has no input: add one, or remove it"},
		{files: "1.in 1.out sub/1.out", err: "d/sub/1.out has no input: add one, or remove it"},
		{files: "1.in 1.out 1.OUT", err: "d/1.in has two answers, 1.OUT and 1.out: remove one"},
	})
}

// Each folder is paired in another way once the rule beside it is taken out.
func TestTieBreaks(t *testing.T) {
	checkListings(t, false, []listing{
		{files: "A.in A.outp a.out", cases: []named{{"A", "a.out"}}, notRun: "A.outp"},                      // NAME.in goes with NAME.out
		{files: "A.in A.out a.in a.ans", cases: []named{{"A", "A.out"}, {"a", "a.ans"}}},                    // the letter case agrees
		{files: "in1 out1 sol1", cases: []named{{"in1", "sol1"}}, notRun: "out1"},                           // answer beats output
		{files: "in1 oup1 out1", cases: []named{{"in1", "out1"}}, notRun: "oup1"},                           // a sure word beats a weak one
		{files: "in/in1 ans/ans1 in/answer1", cases: []named{{"in/in1", "in/answer1"}}, notRun: "ans/ans1"}, // fewer words differ
		{files: "input1 out1 output1", cases: []named{{"input1", "output1"}}, notRun: "out1"},               // input goes with output
		{files: "in1 in1.a out1", cases: []named{{"in1", "out1"}}, notRun: "in1.a"},                         // a changed word beats an added one
	})
}

func TestMissingAnswersAreNamedAsTheOthers(t *testing.T) {
	checkListings(t, true, []listing{
		{
			files: "1.in SUM.INP in/2.txt input3.txt notes.txt",
			cases: []named{{"1", "d/1.out"}, {"in/2", "d/out/2.txt"}, {"input3", "d/output3.txt"}, {"SUM", "d/SUM.OUT"}},
		},
		{files: "1.in 1.ans 2.in input.txt", cases: []named{{"1", "1.ans"}, {"2", "d/2.ans"}}},
		{files: "in/1.in out/1.out in/2.in", cases: []named{{"in/1", "out/1.out"}, {"in/2", "d/out/2.out"}}},
		{files: "1.txt 1_ans.txt 2.txt", cases: []named{{"1", "1_ans.txt"}, {"2", "d/2_ans.txt"}}},
	})
}

func TestAnswerWinsOverTheUsersOutput(t *testing.T) {
	var listings []listing
	for _, answer := range strings.Fields("1.ans 1.exp 1.ok 1.correct 1.expected 1.a") {
		listings = append(listings, listing{files: "1.in 1.out " + answer, cases: []named{{"1", answer}}, notRun: "1.out"})
	}
	checkListings(t, false, append(listings, []listing{
		{files: "1.in 1.out 1.exp 2.in 2.out", cases: []named{{"1", "1.exp"}, {"2", "2.out"}}, notRun: "1.out"},
		{files: "1.in 1.out 1.expected 1.ok", cases: []named{{"1", "1.expected"}}, notRun: "1.ok 1.out"},
		{files: "1.in 1.out 1.input 1.expected", cases: []named{{"1", "1.out"}, {"1.input", "1.expected"}}},
	}...))
}

func TestRivals(t *testing.T) {
	for files, want := range map[string]string{
		"1.in 1.out 1.ans.txt":                     "1: 1.out over 1.ans.txt",
		"1.in 1.out 1.sol":                         "1: 1.sol over 1.out",
		"1.in 1.out 1.expected 1.ok":               "1: 1.expected over 1.ok, 1: 1.expected over 1.out",
		"1.in 1.out output1.txt answers/1.txt":     "1: 1.out over answers/1.txt, 1: 1.out over output1.txt",
		"in/1.txt out/1.txt ans/1.txt":             "in/1: ans/1.txt over out/1.txt",
		"1.in 1.out 1.out.bak 2.ans.txt 1.txt a.c": "",
	} {
		disk := fstest.MapFS{}
		for _, name := range strings.Fields(files) {
			disk[name] = &fstest.MapFile{}
		}
		found, err := Embedded(disk, ".", ".").Find(false)
		must(t, err)
		var rivals []string
		for _, r := range found.Rivals {
			rivals = append(rivals, filepath.ToSlash(r.Case+": "+r.Used+" over "+r.Other))
		}
		if got := strings.Join(rivals, ", "); got != want {
			t.Errorf("%s: got %q, want %q", files, got, want)
		}
	}
}

func TestCopiesAndUnreadableNamesAreNamed(t *testing.T) {
	const inGBK, outGBK = "\xCA\xE4\xC8\xEB1.txt", "\xCA\xE4\xB3\xF61.txt"
	one := []named{{"1", "1.out"}}
	checkListings(t, false, []listing{
		{files: "1.in 1.out 1.in~ 1.out~", cases: one, notRun: "1.in~ 1.out~"},
		{files: "1.in 1.out 1.in.bak 1.out.bak 1.in.orig notes.txt notes.txt~", cases: one, notRun: "1.in.bak 1.in.orig 1.out.bak"},
		{files: "1.in 1.out 1.in.statement 1.ans.statement 1.in.download", cases: one, notRun: "1.ans.statement 1.in.download 1.in.statement"},
		{files: "01 01.a 01~", cases: []named{{"01", "01.a"}}, notRun: "01~"},
		{files: "1.in.bak 1.out.bak", cases: []named{{"1.in", "1.out.bak"}}},
		{files: "1.in 1.out " + inGBK + " " + outGBK, cases: one, notRun: outGBK + " " + inGBK},
	})
}

func TestArchiveIsNoPartOfACase(t *testing.T) {
	one := []named{{"1", "1.out"}}
	listings := []listing{
		{files: "in.zip out.zip", notRun: "in.zip out.zip"},
		{files: "1.in 1.out 2.in.gz tests.7z", cases: one, notRun: "2.in.gz tests.7z"},
		{files: "1.in 1.out 1.in.gz.bak 1.out.gz.bak", cases: one, notRun: "1.in.gz.bak 1.out.gz.bak"},
		{files: "data.zip/1.in data.zip/1.out", cases: []named{{"data.zip/1", "data.zip/1.out"}}},
		{files: "a.zip.in a.zip.out", cases: []named{{"a.zip", "a.zip.out"}}},
	}
	for _, ending := range strings.Fields(".zip .rar .7z .tar .tgz .gz .bz2 .xz .GZ") {
		packed := "1.in" + ending + " 1.out" + ending
		listings = append(listings, listing{files: "1.in 1.out " + packed, cases: one, notRun: packed})
	}
	checkListings(t, false, listings)
	checkListings(t, true, listings)
}

func TestOnlyCasesAreFilled(t *testing.T) {
	one := []named{{"1", "d/1.out"}}
	checkListings(t, true, []listing{
		{files: "1.in input_format.txt in/notes.txt", cases: one, notRun: "in/notes.txt input_format.txt"},
		{files: "1.in 1.in~ 1.in.bak", cases: one, notRun: "1.in.bak 1.in~"},
		{files: "1.in 2.in 2.out.txt", cases: one, notRun: "2.in 2.out.txt"},
		{files: "1.in 2.in out/2.txt 3.in output3.txt", cases: one, notRun: "2.in 3.in out/2.txt output3.txt"},
		{files: "1.in sample_input.txt", cases: []named{{"1", "d/1.out"}, {"sample_input", "d/sample_output.txt"}}},
		{files: "input_a.txt", cases: []named{{"input_a", "d/output_a.txt"}}},
		{files: "in/a.txt out/a.txt in/b.txt", cases: []named{{"in/a", "out/a.txt"}, {"in/b", "d/out/b.txt"}}},
	})
	checkListings(t, false, []listing{
		{files: "2.in 2.out.txt", err: "d/2.in has no answer: if 2.out.txt is its answer, rename that to 2.out"},
	})
}

func TestManualNamesEveryWord(t *testing.T) {
	manual, err := os.ReadFile("../../REFERENCE.md")
	must(t, err)
	for _, row := range vocabulary {
		for _, word := range strings.Fields(row.words) {
			if !strings.Contains(string(manual), "`"+word+"`") {
				t.Errorf("the manual lacks `%s`", word)
			}
		}
	}
}
