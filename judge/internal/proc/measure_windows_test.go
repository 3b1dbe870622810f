package proc

import (
	"context"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestIsAtWork(t *testing.T) {
	var j job
	began := time.Now()
	for _, look := range []struct {
		atMS, cpuMS int
		want        bool
	}{{10, 0, false}, {20, 16, true}, {200, 16, true}, {300, 16, false}, {5000, 16, false}, {5010, 31, true}} {
		if got := j.isAtWork(time.Duration(look.cpuMS)*time.Millisecond, began.Add(time.Duration(look.atMS)*time.Millisecond)); got != look.want {
			t.Errorf("at %d ms: got %v", look.atMS, got)
		}
	}
}

func TestFailedMeasurementIsNoVerdict(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	c := Command{
		Args: []string{os.Args[0], "-test.run=^$"}, Stdin: null, Stdout: io.Discard,
		Limits: Limits{CPU: time.Minute, MemoryMiB: 1000, Output: 1000},
	}
	if _, err := Run(context.Background(), c); err != nil {
		t.Fatal(err)
	}
	returnsZero := kernel32.NewProc("IsDebuggerPresent")
	for name, call := range map[string]**syscall.LazyProc{
		"QueryInformationJobObject": &queryInformationJobObject,
		"GetProcessMemoryInfo":      &getProcessMemoryInfo,
	} {
		working := *call
		*call = returnsZero
		res, err := Run(context.Background(), c)
		*call = working
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("with %s failing: got %q and the error %v", name, res.Verdict, err)
		}
	}
}
