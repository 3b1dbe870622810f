//go:build !linux

package proc

import (
	"errors"
	"os"
)

const notSeenRunning = "runs, by the clock,"

// seesChildren has nothing to report, since only Linux promises it.
func seesChildren() bool { return true }

// measure sees nothing without /proc, so all running time counts as sleep.
func measure(int) sample { return sample{} }

// endOrphans has none to end: only Linux lets the judge adopt them.
func endOrphans() {}

func openTerminal() (r, w *os.File, err error) { return nil, nil, errors.ErrUnsupported }

func forgetOwnPeak() {}
