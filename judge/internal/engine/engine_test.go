package engine

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

func TestMain(m *testing.M) {
	if os.Getenv("ONLY_SLEEP") != "" {
		time.Sleep(time.Hour)
	}
	m.Run()
}

func numbered(n int) iter.Seq[cases.Case] {
	return func(yield func(cases.Case) bool) {
		for i := 0; i < n && yield(cases.Case{Name: fmt.Sprint(i), Number: i}); i++ {
		}
	}
}

func TestEachRecordsInOrderAndLosesNothingToAnError(t *testing.T) {
	broken, lastStarted := errors.New("broken"), make(chan bool)
	try := func(_ context.Context, c cases.Case) (Result, error) {
		switch c.Number {
		case 0:
			<-lastStarted
		case 1:
			<-lastStarted
			return Result{}, broken
		case 2:
			return Result{}, ErrSkip
		case 4:
			close(lastStarted)
		}
		return Result{Case: c}, nil
	}
	got := ""
	err := Each(context.Background(), 3, numbered(5), try, func(res Result) bool { got += res.Case.Name; return true })
	if got != "034" || !errors.Is(err, broken) {
		t.Errorf("recorded %q, error %v", got, err)
	}
}

func TestEachGivesUpWhatIsRunning(t *testing.T) {
	try := func(ctx context.Context, c cases.Case) (Result, error) {
		if c.Number > 0 {
			<-ctx.Done()
			return Result{}, ctx.Err()
		}
		return Result{Case: c}, nil
	}
	recorded := 0
	if err := Each(context.Background(), 4, numbered(math.MaxInt), try, func(Result) bool { recorded++; return false }); recorded != 1 || err != nil {
		t.Errorf("recorded %d, error %v", recorded, err)
	}
}

func TestOnlyAWrongOutputMakesAProgramWrong(t *testing.T) {
	isWrong := map[verdict.Verdict]bool{
		verdict.WA: true, verdict.PE: true,
		verdict.AC: false, verdict.TLE: false, verdict.MLE: false, verdict.OLE: false, verdict.RE: false,
	}
	for given, want := range isWrong {
		var result Result
		result.Verdict = given
		var tally Tally
		tally.Add(result)
		if got := tally.Wrong != nil; got != want {
			t.Errorf("after %s, wrong is %t, want %t", given, got, want)
		}
	}
}

func TestCheckerThatHangsIsBlamed(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	sleep := program.Program{Args: []string{self}, Env: []string{"ONLY_SLEEP=1"}}
	runner := NewRunner(t.TempDir())
	defer runner.Close()
	check := Helper{"the checker", runner, sleep, proc.Limits{CPU: 50 * time.Millisecond, MemoryMiB: 64}}.AsChecker(verdict.Testlib)
	empty := cases.Literal("")
	found, err := check(context.Background(), cases.Case{Input: empty, Answer: empty}, empty, verdict.Accepted)
	if err == nil || !strings.Contains(err.Error(), "the checker failed: ") || !strings.Contains(err.Error(), "more than") {
		t.Errorf("got %v, %v", found, err)
	}
}
