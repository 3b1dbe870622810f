//go:build !linux

package proc

import (
	"errors"
	"io"
	"os"
)

// seesChildren has nothing to report, since only on Linux does that depend on the kernel.
func seesChildren() bool { return true }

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
