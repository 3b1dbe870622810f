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
	// measured finds the time and memory of a run, and keeps their limits.
	measured = regexp.MustCompile(`\d+(/\d+ ms).*; memory [^/]+`)
	// reached finds how far a search got, and the generated failure that was then the shortest.
	reached = regexp.MustCompile(`Tried [\d,]+|no failure in [\d,]+|about [\d,]+ \w+|seed \d+|"\d+\.\d+"`)
)

// masked hides what depends on the speed of the machine, or on its number of cores.
func masked(report string) string {
	report = measured.ReplaceAllString(report, "*$1")
	return reached.ReplaceAllString(report, "*")
}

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
			want, got := masked(want), masked(string(out))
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

var (
	typedLine = regexp.MustCompile(`(?m)^(\$ |echo |printf |go |cd |\./).*`)
	// notInEveryShell finds what cmd or PowerShell reads otherwise than bash does.
	notInEveryShell = regexp.MustCompile(`[';#<\\]|&&|printf`)
)

func TestExamplesSuitEveryShell(t *testing.T) {
	for _, page := range words("README.md pots/README.md flipgame/README.md judge/README.md judge/REFERENCE.md") {
		lines := typedLine.FindAllString(read(t, filepath.Join(root, page)), -1)
		if len(lines) == 0 {
			t.Errorf("%s has no examples", page)
		}
		for _, line := range lines {
			if found := notInEveryShell.FindString(line); found != "" {
				t.Errorf("%s: %s has %s", page, line, found)
			}
		}
	}
}

var commandForUndefinedBehaviour = regexp.MustCompile(`CXX="(.*)" go run ./judge (.*) -input "(.*)" (.*)`)

// Both programs have room to spare behind their last element, and so print the right answer.
func TestREADMEFindsTheLineOfUndefinedBehaviour(t *testing.T) {
	needFeature(t, sanitizers)
	t.Parallel()
	command := commandForUndefinedBehaviour.FindStringSubmatch(read(t, filepath.Join(root, "README.md")))
	if command == nil {
		t.Fatal("README.md has no such command")
	}
	compiler, input := command[1], command[3]
	args := words(command[2]+" "+command[4], "-input", input)
	for _, declaration := range []string{
		"static struct { int cells[10], spare[100]; } table; int (&marks)[10] = table.cells;",
		"std::vector<int> marks(10); marks.reserve(110);",
	} {
		const start, faulty = "int wanted) {", "marks[sizeA] = 1;"
		source := "#include <vector>\n" + edit(t, pinnedPots(t), start, start+declaration+"\n"+faulty)
		c := call{dir: folder(t, files{"pots/poj/main.cpp": source})}
		c.run(t, args...).want(0)
		c.env = []string{"CXX=" + compiler}
		c.run(t, args...).want(1, "pots/poj/main.cpp:", "| "+faulty)
	}
}
