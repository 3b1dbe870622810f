package e2e

import (
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runHarness runs golden_test.go, with nothing else of the project, on a Pots solver
// whose main is the given statements. Its cases are a, b and the extra files.
func runHarness(t *testing.T, statements string, extra files) ending {
	t.Parallel()
	content := files{
		"pots/main.go":       "package main\nimport \"os\"\nfunc main() {\n" + statements + "\n}",
		"flipgame/main.go":   "package main\nfunc main() {}",
		"testdata/pots/a.in": "1 1 1\n", "testdata/pots/a.out": "right\n",
		"testdata/pots/b.in": "2 2 2\n", "testdata/pots/b.out": "right\n",
		"testdata/flipgame/a.in": "", "testdata/flipgame/a.out": "",
	}
	maps.Copy(content, fromCheckout(t, "go.mod", "go.sum", "judge/golden_test.go"))
	maps.Copy(content, extra)
	cmd := exec.Command("go", "test", "-vet=off", "-timeout=5m", "./judge/golden_test.go")
	cmd.Dir = folder(t, content)
	output, _ := cmd.CombinedOutput()
	return ending{t: t, stdout: string(output), status: cmd.ProcessState.ExitCode()}
}

const (
	printsRight = `os.Stdout.WriteString("right\n")` + "\n"
	aboutTies   = "the goldens pin one of the shortest sequences; go run ./judge test pots"
)

func TestHarnessPassesAlone(t *testing.T) {
	runHarness(t, printsRight, nil).want(0)
}

func TestHarnessRefusesSyntaxAfterGo110(t *testing.T) {
	runHarness(t, "for range 1 {"+printsRight+"}", nil).want(1, "building pots", "main.go:4:", "go1.22")
}

func TestHarnessShowsACrashAndNoDiff(t *testing.T) {
	e := runHarness(t, `os.Stdout.WriteString("half"); panic("out of luck")`, nil)
	e.want(1, `input "1 1 1\n": exit status 2; standard error:`, "panic: out of luck").lacks("-want", "2 2 2", aboutTies)
}

func TestHarnessStopsAFlood(t *testing.T) {
	runHarness(t, "for {"+printsRight+"}", nil).want(1, `input "1 1 1\n": prints more than`).lacks("-want")
}

func harnessWithLimit(t *testing.T, limit string) string {
	return edit(t, read(t, filepath.Join(root, "judge/golden_test.go")), "20 * time.Second", limit)
}

func TestHarnessShowsATimeoutAndNoDiff(t *testing.T) {
	e := runHarness(t, "for os.Args != nil {}", files{"judge/golden_test.go": harnessWithLimit(t, "time.Millisecond")})
	e.want(1, `input "1 1 1\n": no end within 1ms; standard error:`).lacks("-want")
}

// The child lives until nothing reads its output.
func TestHarnessDoesNotWaitForAChild(t *testing.T) {
	const leavesChild = `package main
import ("os"; "os/exec"; "time")
func main() {
	if len(os.Args) == 1 {
		child := exec.Command(os.Args[0], "child")
		child.Stdout = os.Stdout
		child.Start()
		return
	}
	for err := error(nil); err == nil; time.Sleep(100 * time.Millisecond) {
		_, err = os.Stdout.WriteString(".")
	}
}`
	e := runHarness(t, "", files{"judge/golden_test.go": harnessWithLimit(t, "time.Second"), "pots/main.go": leavesChild})
	e.want(1, `input "1 1 1\n": `).lacks("test timed out")
}

func TestHarnessFailsOnStandardError(t *testing.T) {
	runHarness(t, printsRight+`println("debugging")`, nil).want(1, `input "2 2 2\n": the solver ends well, but`, "debugging").lacks("-want")
}

func TestHarnessSpeaksOnceOfTies(t *testing.T) {
	e := runHarness(t, `os.Stdout.WriteString("other\n")`, nil).want(1, `a.in, input "1 1 1\n": the output differs`, `b.in, input "2 2 2\n"`)
	if strings.Count(e.stdout, aboutTies) != 1 {
		t.Errorf("want %q once in:\n%s", aboutTies, e.stdout)
	}
}

func TestHarnessNamesUpdate(t *testing.T) {
	runHarness(t, printsRight, files{"testdata/pots/new.in": "3 5 4\n"}).want(1, `input "3 5 4\n" has no answer; go test ./judge -update`)
}
