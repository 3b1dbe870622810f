//go:build !linux

package proc

const notSeenRunning = "runs, by the clock,"

// seesChildren has nothing to report, since only Linux promises it.
func seesChildren() bool { return true }

// measure sees nothing without /proc, so all running time counts as sleep.
func measure(int) sample { return sample{} }

// endOrphans has none to end: only Linux lets the judge adopt them.
func endOrphans() {}
