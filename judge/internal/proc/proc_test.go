package proc

import (
	"context"
	"math"
	"os"
	"testing"
	"time"
)

// The program sleeps throughout, and prints a byte before each look. It may sleep for ten of them.
func TestOutputAfterALongSleepIsNotEarly(t *testing.T) {
	r := &run{
		command: Command{Limits: Limits{CPU: 10*time.Hour - time.Second, MemoryMiB: 1, Output: 100}},
		gauge:   gauge{tick: time.Hour, measure: func(int) (sample, error) { return sample{}, nil }},
		process: &os.Process{Pid: math.MaxInt32}, // which no process has
		pipes:   [2]*pipe{{}, {}},
		timer:   time.NewTimer(time.Hour),
	}
	defer r.timer.Stop()
	for range 9 {
		r.printed.Add(1)
		r.look(context.Background())
	}
	if r.printedEarly != 5 {
		t.Errorf("%d bytes count as early, want 5", r.printedEarly)
	}
}
