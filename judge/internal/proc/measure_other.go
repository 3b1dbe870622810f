//go:build !linux

package proc

import (
	"errors"
	"io"
	"os"
)

const notSeenRunning = "runs, by the clock,"

// seesChildren has nothing to report, since only Linux promises it.
func seesChildren() bool { return true }

// measure sees nothing without /proc, so all running time counts as sleep.
func measure(int) sample { return sample{} }

// endOrphans has none to end: only Linux lets the judge adopt them.
func endOrphans() {}

// HasTerminals says whether Command.Terminal has any effect.
const HasTerminals = false

func openTerminal(int) (judges, programs *os.File, err error) { return nil, nil, errors.ErrUnsupported }

// OpenKeyboard needs a pseudo-terminal, which the judge opens only on Linux.
func OpenKeyboard() (stdin *os.File, keys io.WriteCloser, err error) {
	return nil, nil, errors.ErrUnsupported
}

func forgetOwnPeak() {}
