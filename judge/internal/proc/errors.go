package proc

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

func startError(program string, err error) error {
	switch {
	case errors.Is(err, syscall.ENOEXEC):
		return fmt.Errorf("cannot run %s: it is not a program for this machine; a script needs a #! line", program)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot run %s: it is missing, or the interpreter on its #! line is", program)
	}
	return fmt.Errorf("cannot run %s: %w", program, err)
}

// describe puts a failed exit into words.
func describe(state *os.ProcessState) string {
	status := state.Sys().(syscall.WaitStatus)
	switch {
	case !status.Signaled():
		return describeStatus(uint32(state.ExitCode()))
	case status.Signal() == syscall.SIGFPE:
		return "floating point exception, most often an integer divided by zero"
	}
	return status.Signal().String()
}

const wrongDLL = "a DLL that it needs is the wrong one, perhaps another program's on PATH; link it with -static"

// windowsCrashes are the exit statuses that Windows has in place of signals.
var windowsCrashes = map[uint32]string{
	0xC0000005: "access violation",
	0xC000001D: "illegal instruction",
	0xC000007B: "a DLL that it needs is damaged, or is for another processor; link it with -static",
	0xC0000094: "integer divided by zero",
	0xC0000095: "integer overflow",
	0xC00000FD: "stack overflow",
	0xC0000135: "a DLL that it needs is missing; link it with -static",
	0xC0000138: wrongDLL,
	0xC0000139: wrongDLL,
	0xC0000142: "a DLL that it needs could not start",
	0xC0000374: "heap corruption",
	0xC0000409: "aborted, or a stack buffer overrun",
}

func describeStatus(status uint32) string {
	if crash, ok := windowsCrashes[status]; ok {
		return fmt.Sprintf("%s (0x%X)", crash, status)
	}
	return fmt.Sprintf("exit status %d", status)
}
