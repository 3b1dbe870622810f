package program

import (
	"context"
	"errors"
	"os"
	"slices"
	"syscall"
)

// A probe is a build of a program that says where it goes wrong. It is never judged.

// Checked returns a probe that says where p crashes.
func (builder Builder) Checked(ctx context.Context, p Program) (Program, error) {
	switch p.Language {
	case C:
		return p.unit.probe(build{ctx: ctx, builder: builder}, checked...)
	case Go:
		// On one core the busy goroutine stays on its thread, and only that can tell its stack.
		return p.probeBy(syscall.SIGQUIT, []string{"GOTRACEBACK=all", "GOMAXPROCS=1"}), nil
	case Java:
		// A smaller stack overflows in time, and a counted loop needs safepoints to be stopped.
		return p.probeBy(syscall.SIGQUIT, javaEnv, "-Xss128m", "-XX:+DisplayVMOutputToStderr", "-XX:+UseCountedLoopSafepoints"), nil
	case Python:
		return p.probeBy(syscall.SIGABRT, nil, "-X", "faulthandler"), nil
	}
	return Program{}, errors.ErrUnsupported
}

// Timed returns a probe that says where p's time runs out, for when Checked's cannot.
func (builder Builder) Timed(ctx context.Context, p Program) (Program, error) {
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	switch p.Language {
	case C:
		return p.unit.probe(b, timed)
	case Go:
		compile := compileGoFile
		if p.GoPackage {
			compile = compileGoPackage
		}
		b.env = []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -gcflags=-N"} // a loop that is optimised to nothing has no line
		unoptimised, err := compile(b, p.Source)
		if err != nil {
			return Program{}, err
		}
		return builder.Checked(ctx, unoptimised)
	}
	return Program{}, errors.ErrUnsupported
}

// probeBy returns p with some settings, and some options before its last argument.
func (p Program) probeBy(dump syscall.Signal, env []string, options ...string) Program {
	args := slices.Insert(slices.Clone(p.Args), len(p.Args)-1, options...)
	return Program{Args: args, Env: env, Files: p.Files, DumpSignal: dump}
}
