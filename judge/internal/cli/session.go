package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
)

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

	stackMiB  int            // that the system allows the solution
	reference *engine.Helper // once hack has built the one of -ref
}

func withSession(cfg config, con console, use func(*session) (int, error)) (status int, err error) {
	ctx, stop := untilSignal()
	defer stop()
	con.takeSignals()
	tempDir, err := makeTempDir()
	if err != nil {
		return 0, fmt.Errorf("cannot make a temporary folder: %w; set %s to a folder that you can write to", err, proc.TempVariable)
	}
	defer os.RemoveAll(tempDir)
	runner := engine.NewRunner(tempDir)
	defer runner.Close()
	builder := program.Builder{TempDir: tempDir, Cache: cache.Open(), Progress: con.out.Doing}

	status, err = use(&session{ctx: ctx, cfg: cfg, out: con.out, tempDir: tempDir, runner: runner, builder: builder})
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
	return proc.MkdirForTools(parent)
}
