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
		return fmt.Sprintf("exit status %d", state.ExitCode())
	case status.Signal() == syscall.SIGFPE:
		return "floating point exception, most often an integer divided by zero"
	}
	return status.Signal().String()
}
