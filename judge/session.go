package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/verdict"
)

var errInterrupted = errors.New("interrupted")

// A session is one program being judged on one target. It owns the temporary
// folder, and turns the signals that would skip its removal into an error.
type session struct {
	*app
	target
	ctx     context.Context
	tempDir string
	referee referee.Referee
	desks   []*referee.Desk // by worker, each made on first use
}

// withSession calls use with a session whose program is not yet built.
func (a *app) withSession(t target, use func(*session) error) error {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	signals := make(chan os.Signal, 1)
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE} {
		if sig != syscall.SIGHUP || !signal.Ignored(sig) { // respect nohup
			signal.Notify(signals, sig)
		}
	}
	defer signal.Stop(signals)
	go func() {
		select {
		case <-signals:
			cancel(errInterrupted)
		case <-ctx.Done():
		}
	}()

	tempRoot, err := filepath.Abs(os.TempDir())
	if err != nil {
		return err
	}
	s := &session{app: a, target: t, ctx: ctx, desks: make([]*referee.Desk, a.workers+1)}
	if s.tempDir, err = os.MkdirTemp(tempRoot, "judge"); err != nil {
		return err
	}
	defer os.RemoveAll(s.tempDir)
	defer func() {
		for _, d := range s.desks {
			if d != nil {
				d.Close()
			}
		}
	}()
	return use(s)
}

// desk returns a worker's desk. The one past the last worker's is a spare.
func (s *session) desk(worker int) (d *referee.Desk, err error) {
	if s.desks[worker] == nil {
		s.desks[worker], err = s.referee.NewDesk(s.tempDir)
	}
	return s.desks[worker], err
}

// prepare builds the solution and its checker. A solution that does not compile
// is no error, but a verdict, and the compiler's message is returned.
func (s *session) prepare() (compileError string, err error) {
	r := &s.referee
	r.Problem, r.Rules = s.problem, verdict.Rules{Exact: s.exact, Tolerance: s.tolerance}
	r.Env = append(os.Environ(), "ONLINE_JUDGE=1")
	if s.checker != "" {
		r.Checker = &referee.Checker{Protocol: verdict.Testlib}
		r.Checker.Helper, err = s.helper("checker", s.checker)
	} else if s.validator != "" {
		r.Checker = &referee.Checker{Protocol: verdict.ICPC}
		r.Checker.Helper, err = s.helper("validator", s.validator)
	}
	if err != nil {
		return "", err
	}
	solution, err := s.solution()
	if failure := new(program.CompileError); errors.As(err, &failure) {
		return failure.Message, nil
	} else if err != nil {
		return "", err
	}
	defaults := s.limits
	if solution.Allowance {
		defaults.CPU, defaults.MemoryMiB = 3*defaults.CPU, defaults.MemoryMiB+128
	}
	r.Solution = solution.Args
	r.Limits = proc.Limits{CPU: cmp.Or(s.cpu, defaults.CPU), MemoryMiB: cmp.Or(s.memoryMiB, defaults.MemoryMiB)}
	proc.AllowStack(r.Limits.MemoryMiB)
	return "", nil
}

func (s *session) solution() (program.Program, error) {
	if s.argv != nil {
		return program.Command(s.argv)
	}
	if len(s.words) == 2 {
		return s.build(s.words[1])
	}
	source, err := ownSolver(s.problem)
	if err != nil {
		return program.Program{}, err
	}
	return s.build(source)
}

func (s *session) build(path string) (program.Program, error) {
	s.out.Progress(func() string { return "building " + path })
	defer s.out.ClearProgress()
	p, err := program.Build(s.ctx, path, s.tempDir)
	if err == nil && p.Note != "" {
		s.out.Note(p.Note)
	}
	return p, err
}

// helper builds a trusted program, and gives it room to be slow and large.
func (s *session) helper(role, path string) (referee.Helper, error) {
	h := referee.Helper{Name: "the " + role + " " + path, Limits: proc.Limits{
		CPU:       5 * max(cmp.Or(s.cpu, s.limits.CPU), time.Second),
		MemoryMiB: max(s.memoryMiB, 2048),
		Output:    256 << 20,
	}}
	p, err := s.build(path)
	if err != nil {
		return h, fmt.Errorf("%s: %w", h.Name, err)
	}
	h.Args = p.Args
	return h, nil
}

// judgeCase judges the solution on the target's case with the given index.
func (s *session) judgeCase(worker, index int) (referee.Result, error) {
	d, err := s.desk(worker)
	if err != nil {
		return referee.Result{}, err
	}
	c := s.cases[index]
	if err := d.LoadCase(s.folder, c); err != nil {
		return referee.Result{}, err
	}
	res, err := d.Judge(s.ctx)
	return res, on("case "+c.Name, err)
}

// on says which input was being judged when an error came.
func on(input string, err error) error {
	if err == nil {
		return nil
	} else if errors.Is(err, errInterrupted) {
		return errInterrupted
	}
	return fmt.Errorf("%s: %w", input, err)
}
