//go:build linux || darwin

package proc

import (
	"os"
	"syscall"
)

// kill ends the process group that start made. SIGKILL cannot be ignored.
func kill(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

// signal takes the id of a process, or on Linux of the thread that is to get it.
func signal(id int, sig syscall.Signal) { syscall.Kill(id, sig) }

// CanDump says whether a Command's Dump has any effect.
const CanDump = true

func finalUsage(state *os.ProcessState) (Usage, error) {
	memoryKB, atMost := peakMemory(state)
	return Usage{CPU: state.UserTime() + state.SystemTime(), MemoryKB: memoryKB, MemoryAtMost: atMost}, nil
}

// TempVariable names the folder for temporary files.
const TempVariable = "TMPDIR"

// allowStack lets the stacks of later processes grow to the given size, and
// returns how far the system permits. They inherit the limit from the judge.
func allowStack(mib int) (allowedMiB int) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return mib
	}
	limit.Cur = max(limit.Cur, min(uint64(mib)<<20, limit.Max))
	syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	const halfMiB = 1 << 19 // a Mac's 65,520 KiB are as good as 64 MiB
	return int((min(limit.Cur, uint64(mib)<<20) + halfMiB) >> 20)
}

// WithStack calls run with the stack of new processes limited to the given size, or to
// what the system permits.
func WithStack(mib int, run func()) {
	var before syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &before) == nil {
		syscall.Setrlimit(syscall.RLIMIT_STACK, &syscall.Rlimit{Cur: min(uint64(mib)<<20, before.Max), Max: before.Max})
		defer syscall.Setrlimit(syscall.RLIMIT_STACK, &before)
	}
	run()
}
