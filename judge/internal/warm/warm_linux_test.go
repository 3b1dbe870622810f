package warm

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func poolFor(t *testing.T, tool, source string) *Pool {
	versionFlag := map[string]string{"python3": "--version", "javac": "-version"}[tool]
	if err := exec.Command(tool, versionFlag).Run(); err != nil && os.Getenv("CI") == "" { // it may be a stub
		t.Skipf("needs %s: %v", tool, err)
	}
	builder := program.Builder{TempDir: t.TempDir(), Progress: func(string) {}}
	solution, err := builder.Build(context.Background(), source)
	must(t, err)
	runner := engine.NewRunner(builder.TempDir)
	t.Cleanup(runner.Close)
	j := engine.Judge{Runner: runner, Solution: solution, Limits: proc.Limits{CPU: time.Minute, MemoryMiB: 200}}
	pool, err := New(context.Background(), builder, j, proc.Usage{MemoryKB: 50 << 10})
	must(t, err)
	t.Cleanup(pool.Close)
	return pool
}

func behaviour(name string) cases.Case {
	return cases.Case{Name: name, Input: cases.Literal(name + "\n"), Answer: cases.Literal("ok\n")}
}

// wantWarm wants two right runs in a row on one server. It has many tries, since on a slow
// machine a run may rightly be given up.
func wantWarm(t *testing.T, pool *Pool, name string) {
	t.Helper()
	for range 20 {
		if pool.plainlyRight(context.Background(), behaviour(name)) && len(pool.idle) > 0 && pool.plainlyRight(context.Background(), behaviour(name)) {
			return
		}
	}
	t.Errorf("%s: it never runs warm", name)
}

// A fault is a behaviour that a warm run must not pass, and its verdict in a fresh process.
type fault struct {
	behaviour string
	fresh     verdict.Verdict
}

var faultsOfBoth = []fault{
	{"wrong", verdict.WA},
	{"exit 3", verdict.RE},
	{"raises", verdict.RE},
	{"late thread", verdict.WA},
	{"never flushed", verdict.WA},
	{"memory", verdict.MLE},
	{"endless", verdict.TLE},
	{"file", verdict.AC}, // but it would be there for the next run
}

func checkFaults(t *testing.T, pool *Pool, faults []fault) {
	for _, f := range append(faults, faultsOfBoth...) {
		wantWarm(t, pool, "plain")
		if pool.plainlyRight(context.Background(), behaviour(f.behaviour)) {
			t.Errorf("%s: it passes warm", f.behaviour)
		}
		j := pool.judge
		if f.fresh == verdict.TLE {
			j.Limits.CPU = 300 * time.Millisecond
		}
		res, err := j.One(context.Background(), behaviour(f.behaviour))
		if err != nil || res.Verdict != f.fresh {
			t.Errorf("%s: a fresh process gives %s (%s), %v; want %s", f.behaviour, res.Verdict, res.Reason, err, f.fresh)
		}
	}
}

func TestNoFailureIsMissedInPython(t *testing.T) {
	pool := poolFor(t, "python3", "testdata/behaves.py")
	for _, name := range []string{"exit 0", "thread answers", "atexit answers"} {
		wantWarm(t, pool, name)
	}
	checkFaults(t, pool, []fault{
		{"exit 0.0", verdict.RE},
		{"atexit", verdict.WA},
		{"destructor", verdict.WA},
		{"generator", verdict.WA},
		{"weak reference", verdict.WA},
		{"second buffer", verdict.WA},
		{"child", verdict.AC}, // but it would live on into the next run
	})
}

func TestNoFailureIsMissedInJava(t *testing.T) {
	pool := poolFor(t, "javac", "testdata/Behaves.java")
	for _, name := range []string{"exit 0", "thread answers", "closes", "replaces out"} {
		wantWarm(t, pool, name)
	}
	checkFaults(t, pool, []fault{
		{"bytes never flushed", verdict.WA},
		{"flushed after exit", verdict.WA},
		{"daemon answers", verdict.WA},
		{"raises to a handler", verdict.RE},
	})
}

// wantFresh wants a right program to be accepted without a warm run, and soon without a try at one.
func wantFresh(t *testing.T, tool, fileName, source string) {
	file := filepath.Join(t.TempDir(), fileName)
	must(t, os.WriteFile(file, []byte(source), 0o666))
	pool := poolFor(t, tool, file)
	for range 4 {
		if res, err := pool.Try(context.Background(), behaviour("")); err != nil || res.Verdict != verdict.AC {
			t.Fatalf("got %s (%s), %v", res.Verdict, res.Reason, err)
		}
	}
	if pool.hits > 0 || pool.worthwhile() {
		t.Errorf("%d warm runs counted, and %d did not", pool.hits, pool.misses)
	}
}

func TestFallingBackInJava(t *testing.T) {
	for name, statement := range map[string]string{
		"shutdown hook": `Runtime.getRuntime().addShutdownHook(new Thread());`,
		"property":      `System.setProperty("a", "b");`,
		"locale":        `java.util.Locale.setDefault(java.util.Locale.FRANCE);`,
	} {
		t.Run(name, func(t *testing.T) {
			wantFresh(t, "javac", "A.java", "class A { public static void main(String[] a) { "+statement+` System.out.println("ok"); } }`)
		})
	}
}

func TestFallingBackWithoutForkInPython(t *testing.T) {
	site := t.TempDir()
	must(t, os.WriteFile(filepath.Join(site, "sitecustomize.py"), []byte("import os\ndel os.fork\n"), 0o666))
	t.Setenv("PYTHONPATH", site)
	wantFresh(t, "python3", "a.py", "print('ok')")
}

func TestBudget(t *testing.T) {
	limits := proc.Limits{CPU: 3 * time.Second, MemoryMiB: 100}
	if got, ok := budgetFor(limits, proc.Usage{CPU: time.Second, MemoryKB: 40 << 10}); !ok || got != (cost{200 * time.Millisecond, 30 << 10}) {
		t.Errorf("got %+v, %v", got, ok)
	}
	for _, peak := range []proc.Usage{{CPU: 2500 * time.Millisecond}, {MemoryKB: 80 << 10}} {
		if _, ok := budgetFor(limits, peak); ok {
			t.Errorf("a program that takes %+v is run warm", peak)
		}
	}
}

func TestRunOverItsBudgetInPython(t *testing.T) {
	pool := poolFor(t, "python3", "testdata/behaves.py")
	wantWarm(t, pool, "plain")
	pool.budget.cpu = 0
	if pool.plainlyRight(context.Background(), behaviour("plain")) {
		t.Error("a run counts though it had no time at all")
	}
}

// idleServer starts a server, and returns it once it has run a case.
func idleServer(t *testing.T, pool *Pool) *server {
	s, err := pool.take(context.Background(), behaviour("plain"))
	must(t, err)
	return s
}

// The program would end well, after a time, and so only the watch on memory can fail it.
func TestRunawayMemoryIsEndedInPython(t *testing.T) {
	s := idleServer(t, poolFor(t, "python3", "testdata/behaves.py"))
	defer s.end()
	if _, _, err := s.run(context.Background(), behaviour("holds memory").Input, time.Hour); !errors.Is(err, errNotPlain) {
		t.Errorf("a run that holds far more than the limit gives %v", err)
	}
}

func TestWornOutServerIsRetiredInPython(t *testing.T) {
	pool := poolFor(t, "python3", "testdata/behaves.py")
	young, old := idleServer(t, pool), idleServer(t, pool)
	young.retiresAt = time.Now().Add(time.Hour)
	old.retiresAt = time.Now().Add(-time.Hour)
	pool.giveBack(young)
	pool.giveBack(old)
	if !slices.Equal(pool.idle, []*server{young}) {
		t.Errorf("%d servers are kept, want only the young one", len(pool.idle))
	}
}
