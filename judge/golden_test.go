// This file is the harness of the regression, and stands alone. It builds each Go solver,
// runs it on every testdata/PROBLEM/NAME.in, and compares what it prints with NAME.out.
// The other test files here do the rest of the regression; ../README.md lists them.
//
//	go test ./judge                  with the other tests of this folder
//	go test ./judge/golden_test.go   alone

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// These limits only stop a solver that loops. A right one stays far below both.
const (
	timeLimit   = 20 * time.Second
	outputLimit = 16 << 10 // bytes
)

func TestGoldens(t *testing.T) {
	for _, problem := range []string{"pots", "flipgame"} {
		t.Run(problem, func(t *testing.T) { testSolver(t, problem) })
	}
}

func testSolver(t *testing.T, problem string) {
	solver := buildSolver(t, problem)
	inFiles, err := filepath.Glob(filepath.Join("..", "testdata", problem, "[^.]*.in")) // not a Mac's ._sample.in
	if err != nil || len(inFiles) == 0 {
		t.Fatalf("found no cases (error: %v)", err)
	}
	var crashed, differed bool
	for _, inFile := range inFiles {
		base := strings.TrimSuffix(inFile, ".in")
		t.Run(filepath.Base(base), func(t *testing.T) {
			input := read(t, inFile)
			where := fmt.Sprintf("%s, input %q", inFile, input)
			want, err := os.ReadFile(base + ".out")
			if err != nil {
				t.Fatalf("%s has no answer; go test ./judge -update writes it\n%v", where, err)
			}
			got, stderr, err := run(solver, input)
			if err != nil {
				crashed = true
				t.Fatalf("%s: %v; standard error:\n%s", where, err, stderr)
			}
			if stderr != "" {
				t.Errorf("%s: the solver ends well, but writes on standard error:\n%s", where, stderr)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				differed = true
				t.Errorf("%s: the output differs (-want +got):\n%s", where, diff)
			}
		})
		if crashed {
			t.Log("any later cases are not run")
			break
		}
	}
	if differed && problem == "pots" {
		t.Log("the goldens pin one of the shortest sequences; go run ./judge test pots accepts any of them")
	}
}

// buildSolver builds a copy of a solver's one file. That proves that the file stands
// alone, and reading it here tells go test's cache that the result depends on it.
func buildSolver(t *testing.T, problem string) (executable string) {
	dir := t.TempDir()
	source := read(t, filepath.Join("..", problem, "main.go"))
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	const oldSyntax = "-gcflags=-lang=go1.10" // a judge's Go may be that old
	build := exec.Command("go", "build", oldSyntax, "-buildvcs=false", "-o", "solver.exe", "main.go")
	build.Dir = dir
	if message, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", problem, err, message)
	}
	return filepath.Join(dir, "solver.exe")
}

// run returns what a solver prints for one input, and an error if it does not end well.
func run(solver, input string) (stdout, stderr string, err error) {
	ctx, stop := context.WithCancelCause(context.Background())
	timer := time.AfterFunc(timeLimit, func() { stop(fmt.Errorf("no end within %v", timeLimit)) })
	defer timer.Stop()
	output, errorOutput := &capture{stop: stop}, &capture{stop: stop}
	cmd := exec.CommandContext(ctx, solver)
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout, cmd.Stderr = output, errorOutput
	cmd.WaitDelay = timeLimit // or a child of the solver could keep its output open for ever
	err = cmd.Run()
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return output.String(), errorOutput.String(), err
}

// A capture keeps what a solver prints, and stops one that prints too much.
type capture struct {
	strings.Builder
	stop context.CancelCauseFunc
}

func (c *capture) Write(p []byte) (int, error) {
	if c.Len() > outputLimit {
		c.stop(fmt.Errorf("prints more than %d bytes", outputLimit))
		return len(p), nil
	}
	return c.Builder.Write(p)
}

func read(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
