package proc

import (
	"os"
	"time"
)

const notSeenRunning = "is asleep or blocked"

func measure(pid int) sample {
	j := jobOf(pid)
	cpu := j.cpuTime()
	return sample{cpu: cpu, memoryKB: j.peakKB(), runnable: j.isAtWork(cpu, time.Now())}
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

func finalUsage(state *os.ProcessState) Usage {
	j := jobOf(state.Pid())
	return Usage{CPU: j.cpuTime(), MemoryKB: j.peakKB()}
}
