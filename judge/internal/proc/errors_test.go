package proc

import "testing"

func TestDescribeStatus(t *testing.T) {
	for status, want := range map[uint32]string{7: "exit status 7", 0xC00000FD: "stack overflow (0xC00000FD)"} {
		if got := describeStatus(status); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
