package e2e

// These tests hold -fill to what it may leave in the user's folder.

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// wantFolder checks that dir holds the files of all the sets, and no others.
func wantFolder(t *testing.T, dir string, sets ...files) {
	t.Helper()
	want, got := files{}, files{}
	for _, set := range sets {
		maps.Copy(want, set)
	}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got[name] = read(t, filepath.Join(dir, name))
		}
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFill(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"c/1.in": "1", "c/1.out": "1", "c/2.in": "2\r\n", "c/in/4.txt": "4", "c/3.in": "3", "p/1.in": "1 1 1",
		"fails-on-3.exe": helper})
	c := call{dir: dir}
	c.run(t, words("test c fails-on-3.exe")...).want(2, "-fill")
	c.run(t, words("test c fails-on-3.exe -fill")...).want(1, "Wrote c/2.out\nWrote c/out/4.txt\n", "RE  3: ").lacks("Expected")
	c.run(t, words("test pots -cases p fails-on-3.exe -fill")...).want(2, "the reference contradicts")
	for name, want := range map[string]string{"c/1.out": "1", "c/2.out": "2\n", "c/out/4.txt": "4\n", "c/3.out": "", "p/1.out": ""} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want || (err == nil) != (want != "") {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

const keepsNoAnswer = "no new answer is kept"

func TestFillKeepsNoAnswerOfAWrongProgram(t *testing.T) {
	t.Parallel()
	for verdict, answer := range map[string]string{"WA": "2 3", "PE": "2\n2"} {
		for _, flags := range []string{"-j 1", "-j 4", "-failfast", "-json"} {
			before := files{
				"1.in": "1", "2.in": "2 2", "2.out": answer, "3.in": "3", "in/4.txt": "4",
				"5.in": "5", "5.out": "5", "6.in": "6", "6.out": "wrong too",
			}
			c := call{dir: folder(t, before)}
			e := c.run(t, words("test . -fill "+flags, learner(t, "echo")...)...)
			e.want(1, keepsNoAnswer+", because the program gets "+verdict+" on case 2", "-run, and leave that one out").lacks("Wrote", "wrote")
			wantFolder(t, c.dir, before)

			c.run(t, words("test . -fill -run 1|3", learner(t, "echo")...)...).want(0).lacks(keepsNoAnswer)
			wantFolder(t, c.dir, before, files{"1.out": "1", "3.out": "3"})
		}
	}
}

func TestFillSeesAWrongAnswerAfterACrash(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "3", "1.out": "3", "2.in": "2", "3.in": "4", "3.out": "5"}
	c := call{dir: folder(t, before)}
	program := filepath.Join(folder(t, files{"fails-on-3.exe": helper}), "fails-on-3.exe")
	c.run(t, words("test . -fill", program)...).want(1, "RE  .: ", keepsNoAnswer, "WA on case 3")
	wantFolder(t, c.dir, before)

	c.run(t, words("test . -fill -run 3", program)...).want(1, "WA  3: ").lacks(keepsNoAnswer) // it has no new case
}

// fillByScript runs -fill, one case at a time, with a script that runs its input as a command.
func fillByScript(t *testing.T, dir string, flags ...string) ending {
	script := filepath.Join(folder(t, files{"obeys.sh": `eval "$(cat)"`}), "obeys.sh")
	return call{dir: dir}.run(t, append(words("test . -fill -j 1", script), flags...)...)
}

func TestFillGoesOnBesideATimeout(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "sleep 100", "1.out": "1", "2.in": "echo 2"}
	dir := folder(t, before)
	fillByScript(t, dir).want(1, "TLE 1: ", "Wrote 2.out").lacks(keepsNoAnswer)
	wantFolder(t, dir, before, files{"2.out": "2\n"})
}

func TestFillIsNotStoppedByTimeouts(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "echo 1", "2.in": "sleep 100", "3.in": "sleep 100", "4.in": "sleep 100", "5.in": "echo 5"}
	dir := folder(t, before)
	fillByScript(t, dir, "-failfast").want(1, "TLE 2: ", "3 not run")
	wantFolder(t, dir, before, files{"1.out": "1\n"})
	fillByScript(t, dir).want(1, "2 of 5 cases passed\n")
	wantFolder(t, dir, before, files{"1.out": "1\n", "5.out": "5\n"})

	before["sample.in"] = "echo 12"
	before["sample.out"] = "7"
	dir = folder(t, before)
	fillByScript(t, dir).want(1, keepsNoAnswer, "WA on case sample")
	wantFolder(t, dir, before)
}

func TestInterruptedFillKeepsNoAnswerOfAWrongProgram(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "echo 1", "2.in": "echo 2", "2.out": "3", "3.in": "kill -INT $PPID; sleep 100"}
	dir := folder(t, before)
	fillByScript(t, dir, "-time", "1m").want(2, "interrupted", keepsNoAnswer)
	wantFolder(t, dir, before)
}

// The last case does what the user might do during a long run.
func TestFillTakesBackOnlyItsOwnText(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "echo 1", "2.in": "echo 2", "3.in": "echo 7 >1.out; rm 2.out; echo 3", "3.out": "4"}
	dir := folder(t, before)
	fillByScript(t, dir).want(1, keepsNoAnswer).lacks("Wrote")
	wantFolder(t, dir, before, files{"1.out": "7\n"})
}

func TestFillNamesAnAnswerThatItCannotTakeBack(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "echo 1", "2.in": "rm 1.out; mkdir 1.out; echo 2", "2.out": "3"})
	fillByScript(t, dir).want(2, "WA  2: ", "come from a wrong program, so delete them", "1.out: ").lacks(keepsNoAnswer)
}

func TestInterruptionHidesNoAnswerThatIsLeft(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "echo 1", "2.in": "rm 1.out; mkdir 1.out; echo 2", "2.out": "3", "3.in": "kill -INT $PPID; sleep 100"})
	fillByScript(t, dir, "-time", "1m").want(2, "come from a wrong program, so delete them", "1.out: ")
}

func TestFillEscapesTheNameOfTheWrongCase(t *testing.T) {
	needThat(t, runtime.GOOS != "windows", "names with control characters")
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "1", "2\x1b\nb.in": "2", "2\x1b\nb.out": "3"})}
	c.run(t, words("test . -fill", learner(t, "echo")...)...).want(1, `WA on case 2\x1b\nb`).lacks("\x1b")
}

func TestFillKeepsAnAnswerThatTheJudgeHasProved(t *testing.T) {
	t.Parallel()
	const fillsPot1 = "1\nFILL(1)\n"
	before := files{"1.in": "1 2 1\n", "2.in": "2 2 1\n", "2.out": "impossible\n"}
	c := call{dir: folder(t, before)}
	c.run(t, words("test pots -cases . -fill", learner(t, "print", fillsPot1)...)...).want(1, "Wrote 1.out", "WA  2: ").lacks(keepsNoAnswer)
	wantFolder(t, c.dir, before, files{"1.out": fillsPot1})
}

func TestFillAnswersNoSideFile(t *testing.T) {
	t.Parallel()
	before := files{"1.in": "1", "1.in\uF03AZone.Identifier": "[ZoneTransfer]"}
	c := call{dir: folder(t, before)}
	c.run(t, words("test . -fill", learner(t, "echo")...)...).want(0, "1 case;").lacks("Zone")
	wantFolder(t, c.dir, before, files{"1.out": "1"})
}
