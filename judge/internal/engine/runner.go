package engine

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// StderrShown is how many bytes a result keeps of the end of standard error. They hold
// Java's longest trace, together with the error that it follows.
const StderrShown = 64 << 10

// Environ returns the environment in which p runs.
func Environ(p program.Program) []string {
	const shortExponents = "PRINTF_EXPONENT_DIGITS=2" // or MinGW prints 1e+05 as 1e+005
	return proc.Environ(append([]string{"ONLINE_JUDGE=1", shortExponents}, p.Env...)...)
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
		s.input.Remove()
	}
}

// A slot serves run after run, because making a folder costs half as much as a
// small program's whole run.
type slot struct {
	input  *InputFile
	folder string // empty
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
	if s.input, err = NewInputFile(r.tempDir); err != nil {
		return nil, err
	}
	return s, nil
}

// release keeps a slot whose folder is still empty. It returns the name of a file
// in that folder which may hold output, or "".
func (r *Runner) release(s *slot, used bool) (wrote string) {
	var left []os.DirEntry
	var err error
	if used {
		left, err = os.ReadDir(s.folder)
	}
	if i := slices.IndexFunc(left, mayHoldOutput); i >= 0 {
		wrote = left[i].Name()
	}
	if err != nil || len(left) > 0 {
		s.input.Remove()
		os.RemoveAll(s.folder)
		return wrote
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, s)
	return ""
}

// mayHoldOutput is false of the file that system("pause>nul") leaves on Linux and a Mac.
func mayHoldOutput(file os.DirEntry) bool {
	name := strings.ToLower(file.Name())
	return name != "nul" && name != "null"
}

// A run is how a program ended.
type run struct {
	process   proc.Result
	inputSize int64
	wrote     string // a file that it left in its own folder
	// readsElsewhere says that it read none of its input, and that its source opens a file.
	readsElsewhere bool
}

// run completes c and runs it. input serves if c has no Stdin.
func (r *Runner) run(ctx context.Context, p program.Program, input cases.Source, c proc.Command) (ran run, err error) {
	s, err := r.takeSlot()
	if err != nil {
		return ran, err
	}
	defer func() { ran.wrote = r.release(s, p.OwnFolder) }()
	if c.Stdin == nil {
		c.Stdin = s.input.Stdin
		if ran.inputSize, err = s.input.Load(input); err != nil {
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
	ran.readsElsewhere = p.OpensFile && ran.inputSize > 0 && s.input.untouched()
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
	reason := "prints nothing, but writes the file " + text.Safe(ran.wrote) + "; " + guardFreopen
	if o.Verdict == verdict.WA {
		return reason
	}
	return o.Reason + "; " + reason
}
