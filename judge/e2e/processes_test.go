//go:build linux || windows

package e2e

import (
	"os"
	"strings"
	"testing"
	"time"
)

// recordedProcesses waits until a learner has written its own id and its child's.
func recordedProcesses(t *testing.T, file string) []string {
	for range 6000 {
		if data, _ := os.ReadFile(file); strings.HasSuffix(string(data), "\n") {
			return strings.Fields(string(data))
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("the program never started")
	return nil
}
