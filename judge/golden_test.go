// This file is the whole regression harness. It builds each solver, runs it on
// every testdata/PROBLEM/NAME.in, and compares what it prints with NAME.out.
//
//	go test ./judge

package main

import (
	"context"
	"fmt"
	"io"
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
		t.Run(problem, func(t *testing.T) {
			solver := buildSolver(t, problem)
			for _, inFile := range inputFiles(t, problem) {
				base := strings.TrimSuffix(inFile, ".in")
				ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
				t.Run(filepath.Base(base), func(t *testing.T) {
					want := read(t, base+".out")
					got, err := run(ctx, solver, read(t, inFile))
					if err != nil {
						t.Error(err)
					}
					if diff := cmp.Diff(want, got); diff != "" {
						t.Errorf("wrong output (-want +got):\n%s", diff)
					}
				})
				cancel()
				if ctx.Err() == context.DeadlineExceeded {
					t.Fatalf("no answer within %v; the remaining cases are not run", timeLimit)
				}
			}
		})
	}
}

func inputFiles(t *testing.T, problem string) []string {
	files, err := filepath.Glob(filepath.Join("..", "testdata", problem, "*.in"))
	if err != nil || len(files) == 0 {
		t.Fatalf("found no cases for %s (error: %v)", problem, err)
	}
	return files
}

// buildSolver builds a copy of a solver's one file. That proves that the file stands
// alone, and reading it here tells go test's cache that the result depends on it.
func buildSolver(t *testing.T, problem string) (executable string) {
	dir := t.TempDir()
	source := read(t, filepath.Join("..", problem, "main.go"))
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-o", "solver.exe", "main.go")
	build.Dir = dir
	if message, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", problem, err, message)
	}
	return filepath.Join(dir, "solver.exe")
}

// run returns what a solver prints, on either stream, for one input.
func run(ctx context.Context, solver, input string) (string, error) {
	cmd := exec.CommandContext(ctx, solver)
	cmd.Stdin = strings.NewReader(input)
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return "", err
	}
	output, err := io.ReadAll(io.LimitReader(pipe, outputLimit))
	if err != nil {
		return "", err
	}
	pipe.Close() // a solver that prints on is ended by the broken pipe
	if err := cmd.Wait(); err != nil {
		return string(output), fmt.Errorf("the solver failed: %w", err)
	}
	return string(output), nil
}

func read(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
