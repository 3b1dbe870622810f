package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	prompt       = regexp.MustCompile(`(?m)^\$ `)
	rejection    = regexp.MustCompile(`(?m)^(PE|WA|TLE|MLE|OLE|RE|CE) `)
	// varies finds what depends on the machine, or on how many goldens there are, or on how far a search gets.
	varies = regexp.MustCompile(`\d+ cases?; slowest .*|\d+ of \d+ cases|\d+/\d+ ms; .*|Tried [\d,]+|no failure in [\d,]+|about [\d,]+ \w+|seed \d+|"\d+\.\d+"`)
)

// runExamples types each command of a page's console blocks in dir. It must
// print what the page shows, and exit with 1 if that rejects a program, or else 0.
// A last line of three dots stands for the rest of the output.
func runExamples(t *testing.T, page, dir string) {
	needShell(t)
	needFeature(t, sanitizers)
	need(t, "python3")
	patient, hurried := onlyCommand(t, judgeShrinkingFor(t, "1h")), onlyCommand(t, judgeShrinkingFor(t, "1ms"))
	blocks := consoleBlock.FindAllStringSubmatch(read(t, filepath.Join(root, page)), -1)
	if len(blocks) == 0 {
		t.Fatalf("%s has no examples", page)
	}
	for _, block := range blocks {
		for _, example := range prompt.Split(block[1], -1)[1:] {
			command, want, _ := strings.Cut(example, "\n")
			bin := patient
			if strings.Contains(command, "-gen") { // a generator never runs out of inputs to shrink with
				bin = hurried
			}
			shell := exec.Command("sh", "-c", command)
			shell.Dir, shell.Env = dir, append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
			out, _ := shell.CombinedOutput()
			wantStatus := 0
			if rejection.MatchString(want) {
				wantStatus = 1
			}
			if status := shell.ProcessState.ExitCode(); status != wantStatus {
				t.Errorf("%s: exit status %d, want %d", command, status, wantStatus)
			}
			want, got := varies.ReplaceAllString(want, "*"), varies.ReplaceAllString(string(out), "*")
			if start, shortened := strings.CutSuffix(want, "\n...\n"); shortened && strings.HasPrefix(got, start+"\n") {
				continue
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s (-%s +got):\n%s", command, page, diff)
			}
		}
	}
}

// onlyCommand returns a folder for PATH in which an executable is called judge.
func onlyCommand(t *testing.T, executable string) string {
	bin := t.TempDir()
	must(t, os.Symlink(executable, filepath.Join(bin, "judge")))
	return bin
}

func TestREADME(t *testing.T) {
	t.Parallel()
	runExamples(t, "README.md", root)
}

func TestSolverPages(t *testing.T) {
	t.Parallel()
	runExamples(t, "pots/README.md", root)
	runExamples(t, "flipgame/README.md", root)
}

func TestManual(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(root, "judge", "testdata"))))
	runExamples(t, "judge/README.md", dir)
	runExamples(t, "judge/REFERENCE.md", dir)
}

func TestManualStaysShort(t *testing.T) {
	if count := len(strings.Fields(read(t, filepath.Join(root, "judge/README.md")))); count > 1500 {
		t.Errorf("it has %d words; move rules to REFERENCE.md", count)
	}
}
