// This file tests the two C++ files, which are the only ones that POJ takes. They read
// only what a judge sends, so they get each golden as plain text. Every legal input then
// goes to one process, so they must also read case after case, which POJ does not ask.

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/text"
)

func TestFilesForPOJ(t *testing.T) {
	t.Parallel()
	compiler := findCompiler(t)
	checks := checksOf(t, compiler)
	for _, p := range problem.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			t.Logf("testing %s/poj/main.cpp", p.Name)
			solver := buildForPOJ(t, compiler, checks, p)
			if p.Name == "pots" {
				solver.tieHint = "the goldens pin one of the shortest sequences; go run ./judge test pots pots/poj/main.cpp accepts any of them"
			}
			inFiles, err := filepath.Glob(filepath.Join(goldenFolder(p), "[^.]*.in"))
			if err != nil || len(inFiles) == 0 {
				t.Fatalf("found no cases (error: %v)", err)
			}
			for _, inFile := range inFiles {
				input, err := text.ReadFile(inFile)
				must(t, err)
				outFile := strings.TrimSuffix(inFile, ".in") + ".out"
				if err := solver.check(string(input), read(t, outFile)); err != nil {
					t.Fatalf("%s, %v", inFile, err)
				}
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

// checksOf returns the flags that stop a program at undefined behaviour, if the compiler has
// them. Without them a bad index may do no harm here, and yet fail on a judge. They need no library.
// The last is for an index into a std::vector, and only GCC's own headers heed it.
func checksOf(t *testing.T, compiler string) []string {
	checks := []string{"-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"}
	trial := exec.Command(compiler, append(checks, "-E", "-x", "c++", os.DevNull)...)
	if message, err := trial.CombinedOutput(); err != nil {
		t.Logf("undefined behaviour is not looked for, since %s has no checks for it:\n%s", compiler, message)
		return nil
	}
	return checks
}

// buildForPOJ builds a copy of the file: reading it here tells go test's cache that the
// result depends on it.
func buildForPOJ(t *testing.T, compiler string, checks []string, p *problem.Problem) program {
	dir := t.TempDir()
	source := filepath.Join("..", p.Name, "poj", "main.cpp")
	must(t, os.WriteFile(filepath.Join(dir, "main.cpp"), []byte(read(t, source)), 0o666))

	// With -I. this header hides GCC's own, so the compiler decides whether the file includes it.
	const refusal = "#error POJ has no <bits/stdc++.h>; include the standard headers by name\n"
	must(t, os.Mkdir(filepath.Join(dir, "bits"), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, "bits", "stdc++.h"), []byte(refusal), 0o666))

	// In one step the object would go to the user's temporary folder, and on Windows the
	// linker cannot open that if the user's name is Chinese.
	compile := strings.Fields("-std=c++98 -pedantic-errors -Wall -Werror -O2 -DONLINE_JUDGE -I. -pipe -c main.cpp")
	steps := [][]string{compile}
	// The checks get a compilation of their own, whose warnings do not count. With them GCC
	// misses a bad index that it would warn of, and GCC 12 warns falsely of s.insert(0, "-").
	if checks != nil {
		steps = append(steps, slices.Concat(compile, checks, []string{"-w"}))
	}
	link := strings.Fields("-o solver.exe main.o")
	onWindows := runtime.GOOS == "windows"
	if onWindows {
		link = append(link, "-static") // another program's DLL may come first on PATH
	}
	for _, args := range append(steps, link) {
		step := exec.Command(compiler, args...)
		step.Dir = dir
		if message, err := step.CombinedOutput(); err != nil {
			t.Fatalf("building %s: %v\n%s", source, err, message)
		}
	}
	return program{executable: filepath.Join(dir, "solver.exe"), printsCRLF: onWindows}
}
