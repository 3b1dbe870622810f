package proc

import "testing"

func TestDescribeStatus(t *testing.T) {
	for status, want := range map[uint32]string{
		7:          "exit status 7",
		0xC00000FD: "stack overflow (0xC00000FD)",
		0xC0000139: "a DLL that it needs is the wrong one, perhaps another program's on PATH; link it with -static (0xC0000139)",
	} {
		if got := describeStatus(status); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
