package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const crashOrRecurse = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int deep(int mib) { volatile char frame[1<<20]; memset((char*)frame, 1, sizeof frame); return mib ? deep(mib-1) + frame[mib] : 0; }
int main() {
	int n = 0;
	scanf("%d", &n);
	if (n == -1) *(volatile int*)0 = 1;
	if (n == -2) abort();
	if (n > 0) deep(n);
	puts("ok");
}`

func compileC(t *testing.T, source string) string {
	need(t, "gcc")
	dir := folder(t, files{"a.c": source})
	if out, err := exec.Command("gcc", "-o", filepath.Join(dir, "a"), filepath.Join(dir, "a.c")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "a")
}

func needStack(t *testing.T, mib uint64) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_STACK, &limit))
	needThat(t, limit.Max >= mib<<20, fmt.Sprintf("a hard limit of the stack of at least %d MiB", mib))
}

func TestSignalsAndStack(t *testing.T) {
	needStack(t, 128)
	t.Parallel()
	dir := folder(t, files{"1.in": "-1", "2.in": "-2", "3.in": "100", "4.in": "9999", "1.out": "ok", "2.out": "ok", "3.out": "ok", "4.out": "ok"})
	var got []string
	for _, o := range (call{}).run(t, "test", "-json", "-time", "1m", "-memory", "128", dir, compileC(t, crashOrRecurse)).objects()[:4] {
		got = append(got, string(o.Verdict)+" "+o.Reason)
	}
	want := []string{"RE segmentation fault", "RE aborted", "AC ", "MLE uses more than 128 MiB of memory"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMemoryFigure(t *testing.T) {
	needStack(t, 64)
	t.Parallel()
	program := compileC(t, crashOrRecurse)
	for input, limit := range map[string]string{"0": "3", "2": "6", "14": "64", "40": "64"} {
		want := gnuTime(t, input, "sh", "-c", `ulimit -s 65536; exec "$0"`, program)
		dir := folder(t, files{"1.in": input, "1.out": "ok"})
		got := call{}.run(t, "test", "-json", "-time", "1m", "-memory", limit, dir, program).want(0).objects()[0]
		slack := max(want/10, 1024)
		if got.MemoryKB < want-slack || got.MemoryKB > want+slack && (!got.MemoryAtMost || want > 12<<10) {
			t.Errorf("%s MiB of stack: %d KB (at most: %v), but GNU time says %d", input, got.MemoryKB, got.MemoryAtMost, want)
		}
	}
}

// peakOnLargeCase returns the judge's memory, in KB, for a case of 100 MB.
func peakOnLargeCase(t testing.TB) int {
	dir := folder(t, files{"1.in": strings.Repeat("123456789", 11<<20) + "\r\n"})
	must(t, os.Link(filepath.Join(dir, "1.in"), filepath.Join(dir, "1.out")))
	return gnuTime(t, "", slices.Concat([]string{judgeBinary(t), "test", dir, "-time", "5m"}, learner(t, "echo"))...)
}

func TestJudgeStaysSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("writes 100 MB")
	}
	t.Parallel()
	if kb := peakOnLargeCase(t); kb > 32<<10 {
		t.Errorf("the judge took %d KB", kb)
	}
}

// With 48 cases to a core, each waits far longer than a program may sleep. The
// program counts its own CPU time, so a slow machine adds none.
func TestWaitingForACoreIsNoTLE(t *testing.T) {
	if testing.Short() {
		t.Skip("keeps a core busy")
	}
	need(t, "taskset")
	t.Parallel()
	content := files{}
	for i := range 48 {
		content[fmt.Sprint(i, ".in")], content[fmt.Sprint(i, ".out")] = "", "ok"
	}
	program := compileC(t, `#include <stdio.h>
#include <time.h>
int main() { while (clock() < CLOCKS_PER_SEC / 25); puts("ok"); }`)
	_, allowed, _ := strings.Cut(read(t, "/proc/self/status"), "Cpus_allowed_list:\t")
	core := allowed[:strings.IndexAny(allowed, ",-\n")]
	call{}.run(t, "test", folder(t, content), "-j", "48", "-time", "300ms", "--", "taskset", "-c", core, program).want(0, "48 cases")
}

func wantEnded(t *testing.T, pids []string) {
	t.Helper()
	for _, pid := range pids {
		if _, err := os.Stat("/proc/" + pid); err == nil {
			t.Errorf("process %s is still there", pid)
		}
	}
}

// handleHangups lets the tests run under nohup. A judge would inherit the ignored SIGHUP,
// and rightly live through it, but it inherits no handler.
func handleHangups(t *testing.T) {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(hangups) })
}

func TestNothingOutlivesTheJudge(t *testing.T) {
	need(t, "setsid")
	t.Parallel()
	handleHangups(t)
	sleeper := learner(t, "sleep")[1:]
	for name, child := range map[string][]string{"child": sleeper, "daemon": append([]string{"setsid"}, sleeper...)} {
		for _, sent := range []syscall.Signal{0, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
			t.Run(fmt.Sprint(name, " ", sent), func(t *testing.T) {
				t.Parallel()
				pidFile := filepath.Join(t.TempDir(), "pids")
				behaviour, status, says := "stay-with-child", 2, "interrupted"
				if sent == 0 {
					behaviour, status, says = "leave-child", 0, "AC"
				}
				process, wait := call{}.start(t, slices.Concat(words("test -time 1m", okCase(t)), learner(t, behaviour), child, []string{pidFile})...)
				pids := recordedProcesses(t, pidFile)
				process.Signal(sent)
				wait().want(status, says)
				wantEnded(t, pids)
			})
		}
	}
}

func TestInterruptedCompilerLeavesNothing(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"a.c": "", "cc.sh": `: >"$TMPDIR/litter"; echo $$ >pids; exec sleep 100`})
	process, wait := call{dir: dir, env: []string{"CC=./cc.sh"}}.start(t, "test", "pots", "a.c")
	pids := recordedProcesses(t, filepath.Join(dir, "pids"))
	must(t, process.Signal(os.Interrupt))
	wait().want(2, "interrupted")
	wantEnded(t, pids)
}

// The write ends only once the judge is reading, since a pipe holds less than that.
func TestInterruptBeforeAnyProgramIsBuilt(t *testing.T) {
	t.Parallel()
	stdin, typed, err := os.Pipe()
	must(t, err)
	defer typed.Close()
	process, wait := call{stdin: stdin}.start(t, "explain", "pots")
	must(t, stdin.Close())
	_, err = typed.WriteString(strings.Repeat("\n", 2<<20))
	must(t, err)
	must(t, process.Signal(os.Interrupt))
	wait().want(2, "judge: interrupted")
}

func TestInterruptedHackReportsCoverage(t *testing.T) {
	t.Parallel()
	pidFile := filepath.Join(t.TempDir(), "pids")
	process, wait := call{}.start(t, slices.Concat(words("hack pots -all -time 1m"), learner(t, "stay-with-child"), learner(t, "sleep", pidFile)[1:])...)
	recordedProcesses(t, pidFile)
	must(t, process.Signal(os.Interrupt))
	wait().want(2, "Interrupted, with no failure in 0 of 671,650 inputs")
}

func TestInterruptedTestShowsWhatHasFailed(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"1.in": "hang", "2.in": "wrong", "3.in": "last", "1.out": "", "2.out": "", "3.out": "",
		"mine.sh": `read w; case $w in wrong) exec echo 5;; last) echo $$ >pids;; esac; exec sleep 100`})
	process, wait := call{dir: dir}.start(t, words("test . mine.sh -j 2 -time 1m")...)
	recordedProcesses(t, filepath.Join(dir, "pids"))
	must(t, process.Signal(os.Interrupt))
	wait().want(2, "WA  2: ", "2 not run", "judge: interrupted")
}

func TestFIFOsAreNotOpened(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"a/1.in": "", "a/1.out": "", "b/1.out": ""})
	for _, name := range []string{"a/pipe", "a/input2.txt", "b/1.in", "mine.c", "c.zip"} {
		must(t, syscall.Mkfifo(filepath.Join(dir, name), 0o777))
	}
	for line, says := range map[string]string{"b -- cat": "1.in is not a regular file", "a mine.c": "mine.c is not a regular file", "c.zip -- cat": "neither"} {
		call{dir: dir}.run(t, words("test "+line)...).want(2, says)
	}
	call{dir: dir}.run(t, words("test a -- cat")...).want(0, "1 case")
}
