package proc

import (
	"os"
	"syscall"
)

func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	return os.StartProcess(args[0], args, attr)
}

func kill(p *os.Process) { p.Kill() }

func signal(int, syscall.Signal) {}

func endDescendants(*os.Process) {}

func peakMemory(*os.ProcessState) (kb int64, atMost bool) { return 0, false }

// TempVariable names the folder for temporary files.
const TempVariable = "TMP"

// allowStack does nothing here: the linker fixes a program's stack.
func allowStack(mib int) (allowedMiB int) { return mib }

// WithStack only calls run, for the same reason.
func WithStack(_ int, run func()) { run() }
