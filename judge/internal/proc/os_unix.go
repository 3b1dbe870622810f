//go:build linux || darwin

package proc

import (
	"os"
	"syscall"
)

// kill ends the process group that start made. SIGKILL cannot be ignored.
func kill(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

// AllowStack lets the stacks of later processes grow to the given size, as far
// as the system permits. They inherit the limit from the judge.
func AllowStack(mib int) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = max(limit.Cur, min(uint64(mib)<<20, limit.Max))
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}
