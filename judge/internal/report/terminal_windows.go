package report

import (
	"os"
	"syscall"
)

// isTerminal asks for the mode that only a console has: os.SameFile cannot tell one from NUL.
func isTerminal(f *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) == nil
}
