package proc

import (
	"cmp"
	"os"
	"time"
)

func findGauge() gauge { return gauge{tick: 10 * time.Millisecond, measure: measure} }

func measure(pid int) (sample, error) {
	j := jobOf(pid)
	cpu, cpuErr := j.cpuTime()
	memoryKB, memoryErr := j.peakKB()
	runnable := j.isAtWork(cpu, time.Now())
	return sample{cpu: cpu, memoryKB: memoryKB, runnable: runnable}, cmp.Or(cpuErr, memoryErr)
}

// isAtWork goes by whether the CPU time has grown of late. Windows has no cheap way to ask
// whether a thread is waiting for a core, but one that is gets its turn soon.
func (j *job) isAtWork(cpu time.Duration, now time.Time) bool {
	const longestWaitForACore = 250 * time.Millisecond
	if cpu > j.cpu {
		j.cpu = cpu
		j.ranAt = now
	}
	return now.Sub(j.ranAt) < longestWaitForACore
}

func finalUsage(state *os.ProcessState) (Usage, error) {
	last, err := measure(state.Pid())
	return Usage{CPU: last.cpu, MemoryKB: last.memoryKB}, err
}
