package proc

import (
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
