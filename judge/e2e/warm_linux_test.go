package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A warmLanguage has a right Pots, and a place in it to put one more statement.
type warmLanguage struct {
	tool, file string
	after      string // the statement goes after this, once the input has been read
}

var (
	warmPython = warmLanguage{"python3", "pots.py", "input().split())\n"}
	warmJava   = warmLanguage{"javac", "Pots.java", "in.close();\n"}
)

func (l warmLanguage) with(t *testing.T, statement string) call {
	need(t, l.tool)
	t.Parallel()
	source := read(t, filepath.Join(root, "judge/testdata/right", l.file))
	source = edit(t, source, l.after, l.after+statement+"\n")
	return call{judge: judgeShrinkingFor(t, "1h"), dir: folder(t, files{l.file: source})}
}

// No pinned golden has the input 2 1 1, so it is met in the warm part of the search.
func (l warmLanguage) findsAFailure(t *testing.T, statement string) {
	got := l.with(t, statement).run(t, words("hack pots -all -json -time 1m", l.file)...).want(1).last()
	if got.Verdict != "RE" || got.Reason != "exit status 3" || got.Input != "2 1 1\n" || !got.Smallest {
		t.Errorf("got %+v", got)
	}
}

func TestWarmFailureInPython(t *testing.T) {
	warmPython.findsAFailure(t, "if (a, b, c) == (2, 1, 1): exit(3)")
}

func TestWarmFailureInJava(t *testing.T) {
	warmJava.findsAFailure(t, "if (a == 2 && b == 1 && c == 1) System.exit(3);")
}

// leavesNothing interrupts the judge while the statement, which writes the file that
// STARTED names, is in an endless loop.
func (l warmLanguage) leavesNothing(t *testing.T, statement string) {
	c := l.with(t, statement)
	started := filepath.Join(t.TempDir(), "started")
	c.env = []string{"STARTED=" + started}
	process, wait := c.start(t, words("hack pots -all -time 1m", l.file)...)
	recordedProcesses(t, started)
	must(t, process.Signal(os.Interrupt))
	wait().want(2, "Interrupted, with no failure in ")

	environments, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, file := range environments {
		if environment, _ := os.ReadFile(file); strings.Contains(string(environment), started) {
			t.Errorf("%s is still running", filepath.Dir(file))
		}
	}
}

func TestWarmInterruptInPython(t *testing.T) {
	warmPython.leavesNothing(t, "import os\nwhile (a, b, c) == (2, 1, 1): print(file=open(os.environ['STARTED'], 'a'))")
}

func TestWarmInterruptInJava(t *testing.T) {
	const writes = `try (java.io.OutputStream f = new java.io.FileOutputStream(System.getenv("STARTED"), true)) { f.write(10); } catch (java.io.IOException e) {}`
	warmJava.leavesNothing(t, fmt.Sprintf("while (a == 2 && b == 1 && c == 1) %s", writes))
}

func countPinned(t testing.TB, problem string) (count int) {
	for name := range pinnedGoldens(t) {
		if strings.HasPrefix(name, problem+"/") && strings.HasSuffix(name, ".in") {
			count++
		}
	}
	return count
}

// A fresh interpreter's parent is the judge, and a warm one's is its server.
func TestGoldensAreFreshAndTheRestWarmInPython(t *testing.T) {
	c := warmPython.with(t, `import os
parent = open("/proc/%d/cmdline" % os.getppid()).read()
print(int("import_ahead" in parent), end="", file=open(os.environ["LOG"], "a"))`)
	log := filepath.Join(t.TempDir(), "log")
	c.env = []string{"LOG=" + log}
	goldens := countPinned(t, "pots")
	c.run(t, words("hack pots -for 1ms -time 1m pots.py")...).want(0, "-all would take about ")
	if got := read(t, log); !strings.HasPrefix(got, strings.Repeat("0", goldens)+"1") {
		t.Errorf("want %d fresh runs, and then a warm one: %s", goldens, got)
	}
}
