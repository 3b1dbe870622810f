// This file tests the two C++ files, which are the only ones that POJ takes.

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/poj/judge/internal/problem"
)

func TestFilesForPOJ(t *testing.T) {
	t.Parallel()
	compiler := findCompiler(t)
	for _, p := range problem.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			solver := buildForPOJ(t, compiler, p)
			inFiles, err := filepath.Glob(filepath.Join(goldenFolder(p), "*.in"))
			if err != nil || len(inFiles) == 0 {
				t.Fatalf("found no cases (error: %v)", err)
			}
			for _, inFile := range inFiles {
				outFile := strings.TrimSuffix(inFile, ".in") + ".out"
				solver.want(t, read(t, inFile), read(t, outFile))
			}
			if !testing.Short() {
				solver.wantEveryAnswer(t, p, func(problem.Input, string) {})
			}
		})
	}
}

// findCompiler runs each candidate, because a Mac has a stub for those that it lacks.
func findCompiler(t *testing.T) string {
	for _, compiler := range []string{"g++", "c++", "clang++"} {
		if exec.Command(compiler, "--version").Run() == nil {
			return compiler
		}
	}
	const missing = "the C++ files are not tested: there is no g++, c++ or clang++ on PATH"
	if os.Getenv("CI") != "" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

// buildForPOJ builds a copy of the file: reading it here tells go test's cache that the
// result depends on it.
func buildForPOJ(t *testing.T, compiler string, p *problem.Problem) program {
	dir := t.TempDir()
	source := filepath.Join("..", p.Name, "poj", "main.cpp")
	must(t, os.WriteFile(filepath.Join(dir, "main.cpp"), []byte(read(t, source)), 0o666))
	onWindows := runtime.GOOS == "windows"
	build := exec.Command(compiler, strings.Fields("-std=c++98 -pedantic-errors -Wall -Werror -O2 -o solver.exe main.cpp")...)
	build.Dir = dir
	if onWindows {
		build.Args = append(build.Args, "-static")   // another program's DLL may come first on PATH
		build.Env = append(build.Environ(), "TMP=.") // the linker cannot open a path in Chinese
	}
	if message, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", source, err, message)
	}
	return program{executable: filepath.Join(dir, "solver.exe"), printsCRLF: onWindows}
}
