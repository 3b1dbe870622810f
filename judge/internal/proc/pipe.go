package proc

import (
	"os"
	"sync/atomic"
	"time"
)

// A pipe carries one output stream of a process.
type pipe struct {
	r, w      *os.File
	done      chan error
	passingOn atomic.Bool // to a reader that may be slow, which is not the process's fault
}

func newPipe(terminal bool) (p *pipe, err error) {
	p = &pipe{done: make(chan error, 1)}
	if terminal {
		p.r, p.w, err = openTerminal(os.O_WRONLY)
	}
	if !terminal || err != nil {
		p.r, p.w, err = os.Pipe()
	}
	return p, err
}

// drain hands all that arrives to keep, in the background. It reads on after
// keep fails, so that the process is never left blocked.
func (p *pipe) drain(keep func([]byte) error) {
	p.w.Close()
	go func() {
		buf := make([]byte, 512)
		var keepErr error
		for {
			n, err := p.r.Read(buf)
			if n > 0 && keepErr == nil {
				p.passingOn.Store(true)
				keepErr = keep(buf[:n])
				p.passingOn.Store(false)
			}
			if err != nil {
				p.done <- keepErr
				return
			}
			if n == len(buf) && n < 64<<10 { // most outputs are tiny, so start small
				buf = make([]byte, 2*n)
			}
		}
	}()
}

// wait returns when the pipe is empty and has no writer. The process has ended
// by now; a stray that cannot be ended is given up on after a while.
func (p *pipe) wait() error {
	for patience := 200; patience > 0; {
		select {
		case err := <-p.done:
			return err
		case <-time.After(10 * time.Millisecond):
			endOrphans()
			if !p.passingOn.Load() {
				patience--
			}
		}
	}
	p.r.Close()
	return <-p.done
}

func (p *pipe) close() {
	p.r.Close()
	p.w.Close()
}
