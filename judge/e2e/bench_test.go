package e2e

// This file has the benchmark that runs on every system, and what all benchmarks share.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A contender returns a cost in seconds.
type contender struct {
	name string
	cost func() float64
}

// race runs the contenders by turns, so that a drift in the machine's speed
// falls on all alike. It reports the first's median, and its ratio to each other.
func race(b *testing.B, rounds int, contenders ...contender) {
	costs := make([][]float64, len(contenders))
	for round := range rounds * b.N {
		for turn := range contenders {
			i := (turn + round) % len(contenders)
			costs[i] = append(costs[i], contenders[i].cost())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*median(costs[0]), "ms")
	for i, c := range contenders[1:] {
		b.ReportMetric(median(costs[0])/median(costs[i+1]), "x-"+c.name)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// process times a whole process, from its start to its exit.
func process(b *testing.B, name, inputFile string, args ...string) contender {
	return contender{name, func() float64 {
		input, err := os.Open(inputFile)
		must(b, err)
		defer input.Close()
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Stdin = input
		began := time.Now()
		must(b, cmd.Run())
		return time.Since(began).Seconds()
	}}
}

// BenchmarkEditAndRun times judge test on a file that includes <bits/stdc++.h>.
func BenchmarkEditAndRun(b *testing.B) {
	right := edit(b, pinnedPots(b), "#include <algorithm>\n#include <cstdio>\n#include <cstring>\n", "#include <bits/stdc++.h>\n")
	source, edits := filepath.Join(folder(b, files{"a.cpp": right}), "a.cpp"), 0
	plain := process(b, "g++", os.DevNull, "g++", "-O2", "-o", source+".exe", source)
	// An old g++ defaults to C++98, whose headers are half the size.
	alike := process(b, "same-flags", os.DevNull, "g++", "-O2", "-std=gnu++17", "-static", "-o", source+".exe", source)
	judge := func(b *testing.B, text func() string, cache func() string, says string, flags ...string) contender {
		return contender{"", func() float64 {
			must(b, os.WriteFile(source, []byte(text()), 0o666))
			cmd := exec.Command(judgeBinary(b), append([]string{"test", "pots", source}, flags...)...)
			cmd.Env = append(os.Environ(), "JUDGE_CACHE="+cache())
			began := time.Now()
			if out, _ := cmd.Output(); !strings.Contains(string(out), says) {
				b.Fatalf("missing %q in:\n%s", says, out)
			}
			return time.Since(began).Seconds()
		}}
	}
	warm := func() string { return os.Getenv("JUDGE_CACHE") }
	changed := func(text string) string {
		edits++
		return fmt.Sprint(text, "int edits = ", edits, ";")
	}
	edited := func() string { return changed(right) }
	tooSmall := edit(b, right, "[maxLitres + 1][maxLitres + 1]", "[51][51]")
	faulty := func() string { return changed(tooSmall) }
	b.Run("first", func(b *testing.B) { race(b, 3, judge(b, edited, b.TempDir, "AC "), plain) })
	b.Run("edited", func(b *testing.B) { race(b, 9, judge(b, edited, warm, "AC "), plain) })
	b.Run("edited-one-case", func(b *testing.B) { race(b, 9, judge(b, edited, warm, "AC ", "-run", "^sample$"), plain, alike) })
	b.Run("unchanged", func(b *testing.B) { race(b, 9, judge(b, func() string { return right }, warm, "AC "), plain) })
	needFeature(b, sanitizers)
	b.Run("failing-first", func(b *testing.B) { race(b, 3, judge(b, faulty, b.TempDir, "past the end"), plain) })
	b.Run("failing-edited", func(b *testing.B) { race(b, 9, judge(b, faulty, warm, "past the end"), plain) })
}
