package proc

import (
	"io"
	"os"
	"syscall"
	"unsafe"
)

const endOfFile = 4 // Ctrl-D

// OpenKeyboard returns a terminal for a program to read from, and the way to type on it.
// C's library prints a prompt such as printf("n? ") before it waits for input only if that
// input is a terminal. Lines pass as they are: the user's own has echoed and edited them.
func OpenKeyboard() (stdin *os.File, keys io.WriteCloser, err error) {
	typed, stdin, err := openTerminal(os.O_RDONLY)
	if err != nil {
		return nil, nil, err
	}
	settings := syscall.Termios{Lflag: syscall.ICANON, Cflag: syscall.CS8 | syscall.CREAD | syscall.B38400}
	settings.Cc[syscall.VEOF] = endOfFile
	if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, stdin.Fd(), syscall.TCSETS, uintptr(unsafe.Pointer(&settings))); errno != 0 {
		typed.Close()
		stdin.Close()
		return nil, nil, errno
	}
	return stdin, keyboard{typed}, nil
}

type keyboard struct{ io.Writer }

// Close ends the input. A terminal says so only once for each Ctrl-D, and a program may
// ask any number of times, so it types that for as long as the terminal is there.
func (k keyboard) Close() error {
	for {
		if _, err := k.Write([]byte{endOfFile}); err != nil {
			return nil
		}
	}
}
