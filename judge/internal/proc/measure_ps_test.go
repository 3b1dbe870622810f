//go:build linux || darwin

package proc

import (
	"testing"
	"time"
)

func TestParsePS(t *testing.T) {
	for rows, want := range map[string]sample{
		"":                       {},
		"  1520   0:00.52 Rs \n": {cpu: 520 * time.Millisecond, memoryKB: 1520, runnable: true},
		"900 01:02:03 S\n":       {cpu: time.Hour + 2*time.Minute + 3*time.Second, memoryKB: 900},
		"70 61:00.01 Ss\n80 0:01.00 R\n0 0:00.00 Z\n": {cpu: 61*time.Minute + 1010*time.Millisecond, memoryKB: 80, runnable: true},
	} {
		if got, err := parsePS(rows); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", rows, got, err, want)
		}
	}
	for _, rows := range []string{"RSS TIME STAT\n", "1520 0:00.52\n", "1520 0:00,52 R\n"} {
		if got, err := parsePS(rows); err == nil {
			t.Errorf("%q: got %+v and no error", rows, got)
		}
	}
}
