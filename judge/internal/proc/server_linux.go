package proc

import (
	"errors"
	"os"
	"slices"
	"syscall"
)

// CanServe reports whether this system lets the judge see all that a Server leaves behind.
func CanServe() bool { return seesChildren() }

// A Server is a process that outlasts many inputs. Unlike a run, it has no limits:
// its caller watches it, and ends it.
type Server struct {
	process *os.Process
	// stdout is the reading end of a pipe. It is kept from Go's poller, which would wake
	// the judge for every line that is printed.
	stdout int
	buffer []byte
}

// Serve starts c with more files after the standard three. Standard error is thrown away.
func Serve(c Command, more ...*os.File) (*Server, error) {
	stderr, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	var ends [2]int
	if err := syscall.Pipe2(ends[:], syscall.O_CLOEXEC); err != nil {
		return nil, err
	}
	stdout := os.NewFile(uintptr(ends[1]), "standard output")
	defer stdout.Close()
	s := &Server{stdout: ends[0], buffer: make([]byte, 64<<10)}
	err = syscall.SetNonblock(s.stdout, true)
	if err == nil {
		files := append([]*os.File{c.Stdin, stdout, stderr}, more...)
		s.process, err = start(c.Args, &os.ProcAttr{Dir: c.Dir, Env: c.Env, Files: files})
	}
	if err != nil {
		syscall.Close(s.stdout)
		return nil, err
	}
	return s, nil
}

// Printed returns what s has printed since the last call. A server that prints more
// than a pipe holds is blocked until then.
func (s *Server) Printed() ([]byte, error) {
	var printed []byte
	for {
		n, err := syscall.Read(s.stdout, s.buffer)
		if errors.Is(err, syscall.EAGAIN) || n == 0 {
			return printed, nil
		}
		if err != nil {
			return nil, err
		}
		printed = append(printed, s.buffer[:n]...)
	}
}

// MemoryKB returns the resident memory of the largest of s and its descendants.
func (s *Server) MemoryKB() int64 { return readProc(s.process.Pid).memoryKB }

// HasStrays reports whether a process that s may have started has lost its parent.
func (s *Server) HasStrays() bool {
	inItsSession := func(pid int) bool { return pid != s.process.Pid && sessionOf(pid) == s.process.Pid }
	if slices.ContainsFunc(adopted(), inItsSession) {
		return true
	}
	if len(leftovers()) == 0 {
		return false
	}
	family.starting.Lock() // a process that is being started looks like a leftover
	defer family.starting.Unlock()
	return len(leftovers()) > 0
}

// End ends s, and all that it has started.
func (s *Server) End() {
	kill(s.process)
	s.process.Wait()
	endDescendants(s.process)
	syscall.Close(s.stdout)
}
