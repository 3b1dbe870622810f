//go:build linux || darwin

package proc

import (
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// psGauge is how a Mac measures, since it has no /proc. Each look starts a process, so
// the first comes after most runs have ended. A sandbox refuses to start ps, which is setuid.
func psGauge(ps string) gauge {
	const tick = 100 * time.Millisecond
	trial := exec.Command(ps, "-p", "1")
	trial.Run()
	if trial.Process == nil {
		return gauge{tick: tick, blind: true, measure: func(int) (sample, error) { return sample{}, nil }}
	}
	return gauge{tick: tick, measure: func(pid int) (sample, error) { return askPS(ps, pid) }}
}

// askPS looks at the process group that start made.
func askPS(ps string, pid int) (sample, error) {
	cmd := exec.Command(ps, "-o", "rss=", "-o", "time=", "-o", "state=", "-g", strconv.Itoa(pid))
	cmd.Env = []string{"LC_ALL=C"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of the reach of Ctrl-C
	rows, err := cmd.Output()
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.ExitCode() == 1 && len(exit.Stderr) == 0 {
		return sample{}, nil // it has just ended
	}
	if err != nil {
		return sample{}, fmt.Errorf("%s: %w", ps, err)
	}
	return parsePS(string(rows))
}

// parsePS reads a row for each process, such as "1520 0:00.52 Rs".
func parsePS(rows string) (sample, error) {
	var all sample
	for _, row := range strings.Split(rows, "\n") {
		if strings.TrimSpace(row) == "" {
			continue
		}
		var memoryKB int64
		var clock, state string
		_, rowErr := fmt.Sscan(row, &memoryKB, &clock, &state)
		cpu, clockErr := parseClock(clock)
		if rowErr != nil || clockErr != nil {
			return sample{}, fmt.Errorf("ps printed %q", row)
		}
		all.cpu += cpu
		all.memoryKB = max(all.memoryKB, memoryKB)
		all.runnable = all.runnable || strings.HasPrefix(state, "R")
	}
	return all, nil
}

// parseClock reads a Mac's 1:02.50, or the 00:01:02 of Linux.
func parseClock(clock string) (time.Duration, error) {
	var total time.Duration
	for _, field := range strings.Split(clock, ":") {
		part, err := time.ParseDuration(field + "s")
		if err != nil {
			return 0, err
		}
		total = 60*total + part
	}
	return total, nil
}
