// This file holds the goldens, and the solvers on every legal input, to the judge's
// reference, which finds its answers by other methods than the solvers do.

package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
)

var update = flag.Bool("update", false, "write each golden .out from the reference")

func TestMain(m *testing.M) {
	flag.Parse()
	if *update {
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

func goldenFolder(p *problem.Problem) string { return filepath.Join("..", "testdata", p.Name) }

func referenceAnswer(p *problem.Problem, inFile string) (string, error) {
	content, err := os.ReadFile(inFile)
	if err != nil {
		return "", err
	}
	in, err := p.Parse(bytes.NewReader(content))
	if err != nil {
		return "", fmt.Errorf("%s: %w", inFile, err)
	}
	return in.Answer(), nil
}

func updateGoldens() error {
	for _, p := range problem.All {
		inFiles, err := filepath.Glob(filepath.Join(goldenFolder(p), "[^.]*.in"))
		if err != nil {
			return err
		}
		for _, inFile := range inFiles {
			answer, err := referenceAnswer(p, inFile)
			if err != nil {
				return err
			}
			outFile := strings.TrimSuffix(inFile, ".in") + ".out"
			if err := os.WriteFile(outFile, []byte(answer), 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// TestGoldensAreRight also fails on any file that the harness would pass over, unless it is hidden.
func TestGoldensAreRight(t *testing.T) {
	for _, p := range problem.All {
		entries, err := os.ReadDir(goldenFolder(p))
		must(t, err)
		for _, entry := range entries {
			if cases.IsHidden(entry.Name()) {
				continue
			}
			file := filepath.Join(goldenFolder(p), entry.Name())
			base, isAnswer := strings.CutSuffix(file, ".out")
			if !isAnswer {
				if filepath.Ext(file) != ".in" {
					t.Errorf("%s is neither a .in nor a .out", file)
				}
				continue
			}
			answer, err := referenceAnswer(p, base+".in")
			if errors.Is(err, os.ErrNotExist) {
				t.Errorf("%s has no input %s.in; rename or delete it", file, filepath.Base(base))
				continue
			}
			must(t, err)
			if diff := cmp.Diff(answer, read(t, file)); diff != "" {
				t.Errorf("%s is wrong; -update rewrites it (-reference +file):\n%s", file, diff)
			}
		}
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
				board = append(board, "wb"[n>>cell&1])
				if cell%4 == 3 {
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
			t.Logf("testing %s/main.go", p.Name)
			digest, counts := sha256.New(), map[string]int{}
			solver := program{executable: buildSolver(t, p.Name)}
			solver.wantEveryAnswer(t, p, func(in problem.Input, answer string) {
				if listed := p.At(in.Rank()); listed != in {
					t.Fatalf("%q has the rank of %q", in, listed)
				}
				io.WriteString(digest, answer)
				first, _, _ := strings.Cut(answer, "\n")
				counts[first]++
				counts["all"]++
				if n, _ := strconv.Atoi(first); n > 196 {
					counts["over 196"]++
				} else if n > 100 {
					counts["over 100"]++
				}
			})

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
