package e2e

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/poj/judge/internal/verdict"
)

// underWine tells Wine from Windows. It reports no CPU time, nor the memory of a process that has ended.
func underWine() bool { return runtime.GOOS == "windows" && os.Getenv("WINELOADER") != "" }

// okCase is the one case that a misbehaving learner passes if it gets to its end.
// The input is more than a pipe holds, and the learner never reads it.
func okCase(t *testing.T) string {
	return folder(t, files{"1.in": strings.Repeat("unread\n", 50_000), "1.out": "ok\n"})
}

func TestLimits(t *testing.T) {
	t.Parallel()
	dir := okCase(t)
	withinTheLimit := "touch 16"
	if underWine() {
		withinTheLimit = "touch 4" // the learner holds 16 MiB there before it touches any
	}
	for _, test := range []struct {
		behaviour, flags string
		want             verdict.Verdict
		reason           string
	}{
		{"spin", "-time 100ms", verdict.TLE, "more than 100ms of CPU time"},
		{"wrap spin", "-time 100ms", verdict.TLE, "CPU time"},
		{"sleep", "-time 1s", verdict.TLE, "asleep or blocked"},
		{"nap 1200", "-time 1s", verdict.AC, ""},
		{"hold 100", "-memory 32", verdict.MLE, "more than 32 MiB"},
		{"wrap hold 100", "-memory 32", verdict.MLE, "more than 32 MiB"},
		{"touch 34", "-memory 32", verdict.MLE, "more than 32 MiB"},
		{withinTheLimit, "-memory 32", verdict.AC, ""},
		{"reserve 1000", "-memory 32", verdict.AC, ""},
		{"flood 100000", "", verdict.OLE, "more than 32 MiB"},
		{"flood-slowly", "-time 1s", verdict.OLE, "until its time is up"},
		{"flood 8", "", verdict.WA, `prints "chatter" where "ok" was expected`},
		{"flood-stderr 64", "", verdict.AC, ""},
		{"print-garbage", "", verdict.WA, `\xff\xfeok`},
		{"crash", "", verdict.RE, "exit status 7"},
	} {
		t.Run(test.behaviour, func(t *testing.T) {
			if underWine() && (strings.Contains(test.reason, "CPU") || test.behaviour == "touch 34") {
				t.Skip("needs the CPU time of a job, or the memory of a process that has ended, which Wine does not report")
			}
			t.Parallel()
			args := slices.Concat(words("test -json -time 1m "+test.flags, dir), learner(t, words(test.behaviour)...))
			got := call{}.run(t, args...).objects()[0]
			if got.Verdict != test.want || !strings.Contains(got.Reason, test.reason) {
				t.Errorf("got %s (%s), want %s (%s)", got.Verdict, got.Reason, test.want, test.reason)
			}
			if got.Verdict == verdict.MLE && got.MemoryAtMost {
				t.Errorf("MLE by an upper bound of %d KB", got.MemoryKB)
			}
			if got.WallMS >= 60_000 {
				t.Errorf("it was left to run into the time limit")
			}
		})
	}
}

// These are the verdicts that package wrong cannot earn within a test's process.
func TestOtherVerdictsFromTheGoldens(t *testing.T) {
	t.Parallel()
	call{}.run(t, words("test pots -run ^sample$", solver(t, "pots"))...).want(0, "/1000 ms")
	spin := append(words("test pots -time 20ms -j 8"), learner(t, "spin")...)
	call{}.run(t, spin...).want(1, "TLE pots: 0 of ", "; 3 ran out of time; ", " not run")
	call{}.run(t, slices.Insert(spin, 1, "-v", "-run", "^c-equals")...).want(1, "TLE pots: 0 of 6 cases passed\n")
	call{}.run(t, append(words("test flipgame -failfast -time 1m"), learner(t, "hold", "100")...)...).want(1, "MLE flipgame", "more than 64 MiB")
	need(t, "g++")
	call{dir: root}.run(t, words("test pots judge/testdata/no-semicolon.cpp")...).want(1, "CE ", "no-semicolon.cpp:4:")
}

func TestRuntimeErrorShowsTheTailOfStderr(t *testing.T) {
	t.Parallel()
	e := call{}.run(t, append(words("test", okCase(t)), learner(t, "crash")...)...).want(1, `last words \x1b[2J`)
	if strings.Contains(e.stdout, "\x1b") || len(e.stdout) > 2000 {
		t.Errorf("unsafe or unclipped:\n%q", e.stdout)
	}
}

func TestStackGrowsToTheMemoryLimitInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	const recurses = "char *volatile p;\nint f(int n) { char frame[1000] = {0}; p = frame; return n ? f(n - 1) + frame[n % 9] : 7; }"
	c := call{dir: folder(t, files{"1.in": "40000", "1.out": "7", "a.c": inC(recurses, `printf("%d", f(n));`)})}
	c.run(t, words("test . a.c -time 1m -memory 4")...).want(1)
	c.run(t, words("test . a.c -time 1m -memory 60")...).want(0)
}
