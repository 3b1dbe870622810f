package engine

import (
	"context"
	"io"
	"os"
	"sync"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// StderrShown is how many bytes a result keeps of the end of standard error.
const StderrShown = 4 << 10

// Environ returns the environment in which p runs.
func Environ(p program.Program) []string {
	return proc.Environ(append([]string{"ONLINE_JUDGE=1", proc.NoPythonColours}, p.Env...)...)
}

// A Runner runs programs on copies of their inputs, so that none touches the
// user's files.
type Runner struct {
	tempDir string
	env     []string // of a program that adds nothing to it

	mu   sync.Mutex
	idle []*slot
}

// NewRunner returns a Runner that writes only under tempDir.
func NewRunner(tempDir string) *Runner {
	return &Runner{tempDir: tempDir, env: Environ(program.Program{})}
}

// Close closes the files of a Runner that runs nothing any more.
func (r *Runner) Close() {
	for _, s := range r.idle {
		s.close()
	}
}

// A slot serves run after run, because making a folder costs half as much as a
// small program's whole run.
type slot struct {
	input, stdin *os.File // one file, opened to write and to read only
	folder       string   // empty
}

func (s *slot) close() {
	s.input.Close()
	s.stdin.Close()
}

func (r *Runner) takeSlot() (s *slot, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := len(r.idle) - 1; last >= 0 {
		s = r.idle[last]
		r.idle = r.idle[:last]
		return s, nil
	}
	s = new(slot)
	if s.folder, err = os.MkdirTemp(r.tempDir, "run"); err != nil {
		return nil, err
	}
	if s.input, err = os.CreateTemp(r.tempDir, "input"); err != nil {
		return nil, err
	}
	s.stdin, err = os.Open(s.input.Name())
	return s, err
}

// release keeps a slot whose folder is still empty, or else returns the name of
// a file in it.
func (r *Runner) release(s *slot, used bool) (wrote string) {
	var left []os.DirEntry
	var err error
	if used {
		left, err = os.ReadDir(s.folder)
	}
	if len(left) > 0 {
		wrote = left[0].Name()
	}
	if err != nil || wrote != "" {
		s.close()
		os.Remove(s.input.Name())
		os.RemoveAll(s.folder)
		return wrote
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, s)
	return ""
}

func (s *slot) load(input cases.Source) (size int64, err error) {
	if size, err = input.WriteTo(io.NewOffsetWriter(s.input, 0)); err != nil {
		return 0, err
	}
	end, err := s.stdin.Seek(0, io.SeekEnd)
	if err == nil && end > size { // truncating is slow
		err = s.input.Truncate(size)
	}
	if err == nil {
		_, err = s.stdin.Seek(0, io.SeekStart)
	}
	return size, err
}

// A run is how a program ended.
type run struct {
	process   proc.Result
	inputSize int64
	wrote     string // a file that it left in its own folder
}

// run completes c and runs it. input serves if c has no Stdin.
func (r *Runner) run(ctx context.Context, p program.Program, input cases.Source, c proc.Command) (ran run, err error) {
	s, err := r.takeSlot()
	if err != nil {
		return ran, err
	}
	defer func() { ran.wrote = r.release(s, p.OwnFolder) }()
	if c.Stdin == nil {
		c.Stdin = s.stdin
		if ran.inputSize, err = s.load(input); err != nil {
			return ran, err
		}
	}
	c.Args = p.Args
	c.Dump = p.Dump
	c.Env = r.env
	if p.Env != nil {
		c.Env = Environ(p)
	}
	if p.OwnFolder {
		c.Dir = s.folder
	}
	ran.process, err = proc.Run(ctx, c)
	return ran, err
}

func (ran run) result(c cases.Case, o verdict.Outcome, stderr *text.Tail) Result {
	return Result{
		Outcome:   o,
		Case:      c,
		Usage:     ran.process.Usage,
		InputSize: ran.inputSize,
		TimedOut:  ran.process.Verdict == verdict.TLE,
		Signal:    ran.process.Signal,
		Stderr:    stderr.String(),
	}
}

// misdirected reports whether the program printed nothing, but wrote a file.
func (ran run) misdirected() bool { return ran.process.Printed == 0 && ran.wrote != "" }

// blameFile explains a misdirected run that has failed.
func (ran run) blameFile(o verdict.Outcome) string {
	reason := "prints nothing, but writes the file " + text.Safe(ran.wrote) + "; put freopen inside #ifndef ONLINE_JUDGE ... #endif"
	if o.Verdict == verdict.WA {
		return reason
	}
	return o.Reason + "; " + reason
}
