package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/search"
)

var rivals = flag.String("rivals", "", "a `folder` of C++ solvers to benchmark too: pots.cpp and flipgame.cpp")

func rival(b *testing.B, file, inputFile string) []contender {
	if *rivals == "" {
		return nil
	}
	return []contender{process(b, "rival", inputFile, compileCPP(b, filepath.Join(*rivals, file)))}
}

func allInputs(p *problem.Problem) string {
	var all strings.Builder
	for rank := range p.Count {
		all.WriteString(p.At(rank).String())
	}
	return all.String()
}

func compileCPP(t testing.TB, source string, flags ...string) string {
	need(t, "g++")
	program := filepath.Join(t.TempDir(), "program.exe")
	if out, err := exec.Command("g++", append(flags, "-O2", "-o", program, source)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

func BenchmarkSolver(b *testing.B) {
	const readsAndWrites = `package main
import "os"
func main() {
	var input [4096]byte
	n, _ := os.Stdin.Read(input[:])
	os.Stdout.Write(input[:n])
}`
	floor := goBuild(b, "floor", filepath.Join(folder(b, files{"main.go": readsAndWrites}), "main.go"))
	goldens := folder(b, pinnedGoldens(b))
	worst := map[string]string{"pots": "longest.in", "flipgame": "sample-impossible.in"}
	for _, p := range problem.All {
		b.Run(p.Name+"/worst", func(b *testing.B) {
			input := filepath.Join(goldens, p.Name, worst[p.Name])
			race(b, 2001, append([]contender{process(b, "", input, solver(b, p.Name)), process(b, "os-only", input, floor)}, rival(b, p.Name+".cpp", input)...)...)
		})
		b.Run(p.Name+"/all", func(b *testing.B) {
			inputs := allInputs(p)
			input := filepath.Join(folder(b, files{"all": inputs}), "all")
			race(b, 3, process(b, "", input, solver(b, p.Name)))
			b.ReportMetric(float64(gnuTime(b, inputs, solver(b, p.Name))), "peak-KB")
		})
	}
}

// BenchmarkRegression weighs go test ./judge against its tests of Go alone, and against a run
// whose compiler has no checks for undefined behaviour.
func BenchmarkRegression(b *testing.B) {
	need(b, "g++")
	regression := words("go test -count=1", filepath.Join(root, "judge"))
	withoutCPP := append(slices.Clone(regression), "-skip", "TestFilesForPOJ")
	unchecked := slices.Concat([]string{"env"}, withGCCOfDevCPP(b), regression)
	race(b, 5,
		process(b, "", os.DevNull, regression...),
		process(b, "without-c++", os.DevNull, withoutCPP...),
		process(b, "unchecked", os.DevNull, unchecked...))
}

// quickSolution is mine.cpp, mended. It costs next to nothing, so the judge's cost shows.
func quickSolution(b *testing.B) string {
	source := edit(b, read(b, filepath.Join(root, "judge/testdata/mine.cpp")), "[101][100]", "[101][101]")
	return compileCPP(b, filepath.Join(folder(b, files{"a.cpp": source}), "a.cpp"), "-static")
}

func BenchmarkTest(b *testing.B) {
	solution := quickSolution(b)
	smallCases := func(n int) string {
		content := files{}
		for i := range n {
			in := problem.Pots.At(i)
			cmd := exec.Command(solution)
			cmd.Stdin = strings.NewReader(in.String())
			output, err := cmd.Output()
			must(b, err)
			content[fmt.Sprint(i, ".in")], content[fmt.Sprint(i, ".out")] = in.String(), string(output)
		}
		return folder(b, content)
	}
	few := smallCases(200)
	const loop = `for f in "$1"/*.in; do "$0" <"$f" | cmp - "${f%.in}.out" || exit; done`
	judge := func(name, dir string) contender {
		return process(b, name, os.DevNull, judgeBinary(b), "test", dir, solution)
	}
	b.Run("200", func(b *testing.B) {
		race(b, 21, judge("", few), process(b, "shell-loop", os.DevNull, "sh", "-c", loop, solution, few))
	})
	b.Run("20000", func(b *testing.B) { race(b, 3, judge("", smallCases(20_000)), judge("2000-cases", smallCases(2000))) })
	b.Run("100MB", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(peakOnLargeCase(b)), "peak-KB")
	})
}

// BenchmarkHack compares costs per input. The bare loop gives each process an
// input and waits for it, on every core. It does not even read the output.
func BenchmarkHack(b *testing.B) {
	solution, judge := quickSolution(b), judgeBinary(b)
	const each = 2 * time.Second
	var inputs []string // the same as hack's, since some cost the solution more
	for c := range search.Legal(problem.Pots, nil).Cases(func() bool { return len(inputs) < 50_000 }) {
		inputs = append(inputs, problem.Pots.At(c.Number).String())
	}
	hack := func() float64 {
		began := time.Now()
		out, err := exec.Command(judge, "hack", "pots", solution, "-json", "-for", each.String()).Output()
		must(b, err)
		var result object
		must(b, json.Unmarshal(out, &result))
		return time.Since(began).Seconds() / float64(result.Tried)
	}
	bare := func() float64 {
		var tried atomic.Int64
		var workers sync.WaitGroup
		began := time.Now()
		for range runtime.NumCPU() {
			workers.Add(1)
			go func() {
				defer workers.Done()
				for time.Since(began) < each {
					if err := spawn(solution, inputs[int(tried.Add(1))%len(inputs)]); err != nil {
						b.Error(err)
						return
					}
				}
			}()
		}
		workers.Wait()
		return time.Since(began).Seconds() / float64(tried.Load())
	}
	race(b, 15, contender{"", hack}, contender{"bare-loop", bare})
}

// BenchmarkWarm compares the inputs that hack's default search tries with and without a
// warm runtime. A COMMAND is never run warm.
func BenchmarkWarm(b *testing.B) {
	need(b, "python3", "javac")
	right := filepath.Join(root, "judge/testdata/right")
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	must(b, err)
	classes := b.TempDir()
	must(b, exec.Command("javac", "-d", classes, filepath.Join(right, "Pots.java"), filepath.Join(right, "FlipGame.java")).Run())
	java := words("-- java -XX:+UseSerialGC -Xms16m -Xmn8m -Xss1g -XX:-UsePerfData -cp", classes)

	for _, test := range []struct {
		problem, file string
		fresh         []string
	}{
		{"pots", "pots.py", []string{"--", string(python), "-B", filepath.Join(right, "pots.py")}},
		{"pots", "Pots.java", append(slices.Clone(java), "Pots")},
		{"flipgame", "FlipGame.java", append(slices.Clone(java), "FlipGame")},
	} {
		beyondGoldens := func(program ...string) float64 {
			out, err := exec.Command(judgeBinary(b), append(words("hack -json", test.problem), program...)...).Output()
			must(b, err)
			var result object
			must(b, json.Unmarshal(out, &result))
			return float64(result.Tried - countPinned(b, test.problem))
		}
		b.Run(test.file, func(b *testing.B) {
			var warm, fresh []float64
			for range 3 * b.N {
				warm = append(warm, beyondGoldens(filepath.Join(right, test.file)))
				fresh = append(fresh, beyondGoldens(test.fresh...))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(warm), "inputs")
			b.ReportMetric(median(warm)/median(fresh), "x-fresh")
		})
	}
}

func spawn(program, input string) error {
	r, w, err := os.Pipe()
	if err != nil {
		return err
	}
	defer r.Close()
	w.WriteString(input)
	w.Close()
	cmd := exec.Command(program)
	cmd.Stdin = r
	return cmd.Run()
}

// gnuTime returns the peak memory of a command in KB, as GNU time measures it.
func gnuTime(t testing.TB, input string, args ...string) int {
	need(t, "/usr/bin/time")
	var report strings.Builder
	cmd := exec.Command("/usr/bin/time", append([]string{"-f", "%M"}, args...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &report
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v\n%s", err, &report)
	}
	kb, err := strconv.Atoi(strings.TrimSpace(report.String()))
	must(t, err)
	return kb
}
