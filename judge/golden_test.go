package main

import (
	"bufio"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
)

var update = flag.Bool("update", false, "write each golden .out from the reference")

const root = ".." // of the checkout

func TestMain(m *testing.M) {
	if flag.Parse(); *update {
		if err := updateGoldens(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// solver builds a copy of a solver's one file. That proves that the file stands
// alone, and reading it here tells go test's cache that the result depends on it.
func solver(t *testing.T, p *problem.Problem) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(read(t, filepath.Join(root, p.Name, "main.go"))), 0o666))
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", "solver.exe", "main.go")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", p.Name, err, out)
	}
	return filepath.Join(dir, "solver.exe")
}

func referenceAnswer(p *problem.Problem, file string) (string, error) {
	in, err := legalInput(p, cases.Case{Input: cases.File(file)})
	if err != nil {
		return "", err
	}
	return in.Answer(), nil
}

func updateGoldens() error {
	for _, p := range problem.All {
		err := filepath.WalkDir(filepath.Join(root, "testdata", p.Name), func(file string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(file) != ".in" {
				return err
			}
			answer, err := referenceAnswer(p, file)
			if err != nil {
				return err
			}
			return os.WriteFile(strings.TrimSuffix(file, ".in")+".out", []byte(answer), 0o666)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func TestGoldens(t *testing.T) {
	t.Parallel()
	for _, p := range problem.All {
		t.Run(p.Name, func(t *testing.T) {
			dir := filepath.Join(root, "testdata", p.Name)
			target, err := findTarget(config{words: []string{p.Name}, casesDir: dir})
			must(t, err)
			if len(target.found.Cases) == 0 {
				t.Fatalf("%s has no cases", dir)
			}
			entries, err := os.ReadDir(dir)
			must(t, err)
			for _, e := range entries {
				if ext := filepath.Ext(e.Name()); ext != ".in" && ext != ".out" && !e.IsDir() && e.Name()[0] != '.' {
					t.Errorf("%s is neither a .in nor a .out", filepath.Join(dir, e.Name()))
				}
			}
			program := solver(t, p)
			for _, c := range target.found.Cases {
				t.Run(c.Name, func(t *testing.T) {
					base := filepath.Join(dir, c.Name)
					golden := read(t, base+".out")
					answer, err := referenceAnswer(p, base+".in")
					must(t, err)
					if diff := cmp.Diff(answer, golden); diff != "" {
						t.Fatalf("%s.out is wrong; -update rewrites it (-reference +file):\n%s", base, diff)
					}
					cmd := exec.Command(program)
					cmd.Stdin = strings.NewReader(read(t, base+".in"))
					output, err := cmd.CombinedOutput()
					if diff := cmp.Diff(golden, string(output)); diff != "" || err != nil {
						t.Errorf("error %v, output (-want +got):\n%s", err, diff)
					}
				})
			}
		})
	}
}

// everyInput spells out the legal inputs without the problem package, in the
// order for which the digests below were taken.
var everyInput = map[string]iter.Seq[string]{
	"pots": func(yield func(string) bool) {
		for a := 1; a <= 100; a++ {
			for b := 1; b <= 100; b++ {
				for c := 1; c <= max(a, b); c++ {
					if !yield(fmt.Sprintln(a, b, c)) {
						return
					}
				}
			}
		}
	},
	"flipgame": func(yield func(string) bool) {
		for n := range 1 << 16 {
			var board []byte
			for cell := range 16 {
				if board = append(board, "wb"[n>>cell&1]); cell%4 == 3 {
					board = append(board, '\n')
				}
			}
			if !yield(string(board)) {
				return
			}
		}
	},
}

func allInputs(name string) string {
	var all strings.Builder
	for input := range everyInput[name] {
		all.WriteString(input)
	}
	return all.String()
}

// published holds figures from independent C++ solutions: the SHA-256 of all
// their answers, and how many answers have each first line.
var published = map[string]struct {
	digest string
	counts map[string]int
}{
	"pots": {
		"8ac79ce9fbbea0c35cd4d0cac7ee71cb983cacf260aa614c87d725a78f99230d",
		map[string]int{"all": 671650, "impossible": 181046, "over 100": 55286, "196": 2, "over 196": 0},
	},
	"flipgame": {
		"0a9e02621e09793fbb98ad57de8ec534003746bffb7f1e0c96795ea04d7cfaeb",
		map[string]int{"all": 65536, "Impossible": 61440, "0": 2, "1": 32, "2": 228, "3": 880, "4": 1562, "5": 1136, "6": 256},
	},
}

func TestEveryLegalInput(t *testing.T) {
	if testing.Short() {
		t.Skip("runs 737,186 inputs")
	}
	t.Parallel()
	for _, p := range problem.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			inputs := allInputs(p.Name)
			cmd := exec.Command(solver(t, p))
			cmd.Stdin, cmd.Stderr = strings.NewReader(inputs), os.Stderr
			pipe, err := cmd.StdoutPipe()
			must(t, err)
			must(t, cmd.Start())
			defer cmd.Process.Kill()

			digest, counts := sha256.New(), map[string]int{}
			output := bufio.NewReaderSize(io.TeeReader(pipe, digest), 1<<16)
			for in, err := range p.Inputs(strings.NewReader(inputs)) {
				must(t, err)
				if listed := p.At(in.Rank()); listed != in {
					t.Fatalf("%q has the rank of %q", in, listed)
				}
				want := in.Answer()
				if got, _ := output.Peek(len(want)); string(got) != want {
					t.Fatalf("input %q (-want +got):\n%s", in, cmp.Diff(want, string(got)))
				}
				output.Discard(len(want))
				first, _, _ := strings.Cut(want, "\n")
				counts[first]++
				counts["all"]++
				if n, _ := strconv.Atoi(first); n > 196 {
					counts["over 196"]++
				} else if n > 100 {
					counts["over 100"]++
				}
			}
			if surplus, _ := output.Peek(100); len(surplus) > 0 {
				t.Fatalf("prints %q after the last answer", surplus)
			}
			must(t, cmd.Wait())

			want := published[p.Name]
			if got := fmt.Sprintf("%x", digest.Sum(nil)); got != want.digest {
				t.Errorf("SHA-256 is %s, want %s", got, want.digest)
			}
			if p.Count != counts["all"] {
				t.Errorf("the judge lists %d inputs of %d", p.Count, counts["all"])
			}
			for kind, n := range want.counts {
				if counts[kind] != n {
					t.Errorf("%s: %d answers, want %d", kind, counts[kind], n)
				}
			}
		})
	}
}
