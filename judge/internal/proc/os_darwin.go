package proc

import (
	"os"
	"syscall"
)

func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	attr.Sys = &syscall.SysProcAttr{Setsid: true}
	return os.StartProcess(args[0], args, attr)
}

func findGauge() gauge { return psGauge("/bin/ps") }

func endDescendants(p *os.Process) { kill(p) }

// peakMemory trusts only a figure that cannot have come from the judge.
func peakMemory(state *os.ProcessState) (kb int64, atMost bool) {
	var own syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &own)
	bytes := state.SysUsage().(*syscall.Rusage).Maxrss
	return bytes >> 10, bytes <= own.Maxrss
}
