package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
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
	builder program.Builder

	stackMiB int // that the system allows the solution
}

func withSession(cfg config, out *report.Printer, use func(*session) (int, error)) (status int, err error) {
	ctx, stop := untilSignal()
	defer stop()
	tempDir, err := makeTempDir()
	if err != nil {
		return 0, fmt.Errorf("cannot make a temporary folder: %w; set %s to a folder that you can write to", err, proc.TempVariable)
	}
	defer os.RemoveAll(tempDir)
	runner := engine.NewRunner(tempDir)
	defer runner.Close()
	builder := program.Builder{TempDir: tempDir, Cache: cache.Open(), Progress: out.Doing}

	status, err = use(&session{ctx: ctx, cfg: cfg, out: out, tempDir: tempDir, runner: runner, builder: builder})
	if errors.Is(err, errInterrupted) {
		return 0, errInterrupted // on which case does not matter
	}
	return status, err
}

// makeTempDir returns a path that every tool can open, and that it repeats as it is. A Mac's
// temporary folder lies behind a link, and a trace would name the path after the link.
func makeTempDir() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(parent); err == nil {
		parent = resolved
	}
	return os.MkdirTemp(proc.ForTools(parent), "judge")
}

// untilSignal returns a context that ends, with errInterrupted, at a signal that
// would otherwise end the judge.
func untilSignal() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) { // respect nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case <-signals:
			cancel(errInterrupted)
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel(nil)
	}
}
