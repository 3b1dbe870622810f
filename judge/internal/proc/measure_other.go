//go:build !linux

package proc

// measure sees nothing without /proc, so all running time counts as sleep.
func measure(int) sample { return sample{} }

// endOrphans has none to end: only Linux lets the judge adopt them.
func endOrphans() {}
