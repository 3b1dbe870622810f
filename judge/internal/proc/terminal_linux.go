package proc

import (
	"fmt"
	"os"
	"syscall"
	"unsafe"
)

// HasTerminals says whether Command.Terminal has any effect.
const HasTerminals = true

// openTerminal returns the two ends of a pseudo-terminal. A program that prints
// to one sends each line at once, where a pipe would get nothing until it ends.
func openTerminal(programsMode int) (judges, programs *os.File, err error) {
	judges, err = os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, nil, err
	}
	var unlocked, number uint32
	for request, value := range map[uintptr]*uint32{syscall.TIOCSPTLCK: &unlocked, syscall.TIOCGPTN: &number} {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, judges.Fd(), request, uintptr(unsafe.Pointer(value))); errno != 0 {
			err = errno
		}
	}
	if err == nil {
		programs, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), programsMode|syscall.O_NOCTTY, 0)
	}
	if err != nil {
		judges.Close()
		return nil, nil, err
	}
	return judges, programs, nil
}
