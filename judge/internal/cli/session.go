package cli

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

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

var errInterrupted = errors.New("interrupted")

// A session is what a command needs to build and run programs. It owns the
// temporary folder, and turns the signals that would skip its removal into the
// end of ctx.
type session struct {
	ctx     context.Context
	cfg     config
	out     *report.Printer
	tempDir string
	runner  *engine.Runner
	cache   cache.Cache
}

func withSession(cfg config, out *report.Printer, use func(*session) (int, error)) (status int, err error) {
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

	tempDir, err := filepath.Abs(os.TempDir())
	if err == nil {
		tempDir, err = os.MkdirTemp(tempDir, "judge")
	}
	if err != nil {
		return 0, fmt.Errorf("cannot make a temporary folder: %w; set %s to a folder that you can write to", err, proc.TempVariable)
	}
	defer os.RemoveAll(tempDir)
	runner := engine.NewRunner(tempDir)
	defer runner.Close()
	if status, err = use(&session{ctx, cfg, out, tempDir, runner, cache.Open()}); errors.Is(err, errInterrupted) {
		err = errInterrupted // on which case does not matter
	}
	return status, err
}

// judge builds a solution: the one at path, or else the command after --. If it
// does not compile, the error is a *program.CompileError.
func (s *session) judge(path string, defaults proc.Limits, check engine.Checker) (j engine.Judge, err error) {
	j = engine.Judge{Runner: s.runner, Rules: s.cfg.rules, Check: check}
	if s.cfg.argv != nil {
		j.Solution, err = program.Command(s.cfg.argv)
	} else {
		j.Solution, err = s.build(path)
	}
	if j.Solution.Allowance {
		defaults.CPU, defaults.MemoryMiB = 3*defaults.CPU, defaults.MemoryMiB+128
	}
	j.Limits = proc.Limits{CPU: cmp.Or(s.cfg.cpu, defaults.CPU), MemoryMiB: cmp.Or(s.cfg.memoryMiB, defaults.MemoryMiB)}
	if err == nil {
		s.out.NoteOnce(proc.Prepare(j.Limits)...)
	}
	return j, err
}

func (s *session) build(path string) (program.Program, error) {
	defer s.out.ClearProgress()
	p, err := program.Builder{TempDir: s.tempDir, Cache: s.cache, Progress: s.out.Doing}.Build(s.ctx, path)
	s.out.NoteOnce(text.Safe(p.Note))
	if !s.cfg.several() {
		s.out.Warnings(p.Warnings)
	}
	return p, err
}

// diagnose looks for the faulty line behind a failure, and shows it.
func (s *session) diagnose(j engine.Judge, failed engine.Result) *diagnose.Fault {
	s.out.Doing("looking for the faulty line")
	fault, err := diagnose.Trace(s.ctx, j, failed)
	if s.out.ClearProgress(); err != nil {
		s.out.Note(err.Error())
	}
	s.out.Fault(fault)
	return fault
}

// noteIfTooNew tells the author of an accepted program what the real judge would say.
func (s *session) noteIfTooNew(t target, name string, p program.Program) {
	if !t.onPOJ || p.POJRefuses == nil {
		return
	}
	if why := p.POJRefuses(); why != "" {
		s.out.Note("POJ's compilers would refuse " + text.Safe(name) + ": " + why)
	}
}

// checker returns the user's checker if there is one, or else the target's.
func (s *session) checker(t target) (engine.Checker, error) {
	role, path, protocol := "checker", s.cfg.checker, verdict.Testlib
	if s.cfg.validator != "" {
		role, path, protocol = "validator", s.cfg.validator, verdict.ICPC
	}
	if path == "" {
		return t.kind.checker(), nil
	}
	h, err := s.helper(role, path, t)
	return h.AsChecker(protocol), err
}

// helper builds a trusted program, and gives it room to be slow and large.
func (s *session) helper(role, path string, t target) (h engine.Helper, err error) {
	h = engine.Helper{Name: "the " + role + " " + path, Runner: s.runner, Limits: proc.Limits{
		CPU:       5 * max(cmp.Or(s.cfg.cpu, t.limits.CPU), time.Second),
		MemoryMiB: max(s.cfg.memoryMiB, 2048),
		Output:    largestText,
	}}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return h, fmt.Errorf("%s: no such file; name the source file alone, or a #! script that runs your command", h.Name)
	}
	if h.Program, err = s.build(path); err != nil {
		return h, fmt.Errorf("%s: %w", h.Name, err)
	}
	h.Program.OwnFolder = h.Program.OwnFolder && role == "reference" // the others may name relative paths
	return h, nil
}

// largestText bounds what a program prints where no answer says how much is due.
const largestText = 256 << 20

// compileError returns the compiler's message, if that is what err holds.
func compileError(err error) (message string, rest error) {
	if failure := new(program.CompileError); errors.As(err, &failure) {
		return failure.Message, nil
	}
	return "", err
}
