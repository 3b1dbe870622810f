package program

// A probe is a build of a program that says where it goes wrong. It is never judged.

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"example.com/poj/judge/internal/proc"
)

// Traced returns a probe that behaves as p does under a memory limit, but gives a
// stack trace when it crashes, or when it gets its Dump signal.
func (builder Builder) Traced(ctx context.Context, p Program, memoryMiB int) (Program, error) {
	switch p.Language {
	case C:
		b, err := builder.newBuild(ctx)
		if err != nil {
			return Program{}, err
		}
		return p.unit.probe(b, forTracing)
	case Go:
		return goProbe(p), nil
	case Java:
		return javaProbe(p, memoryMiB), nil
	case Python:
		return pythonProbe(p), nil
	}
	return Program{}, errors.ErrUnsupported
}

// Unoptimised returns a slower probe that sees more. In C and C++ it reports faults
// that do not crash. In Go it has a line for a loop that was optimised to nothing.
func (builder Builder) Unoptimised(ctx context.Context, p Program) (Program, error) {
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	switch p.Language {
	case C:
		return p.unit.probe(b, forChecking...)
	case Go:
		compile := compileGoFile
		if p.GoPackage {
			compile = compileGoPackage
		}
		b.env = []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -gcflags=-N"}
		unoptimised, err := compile(b, p.Source)
		if err != nil {
			return Program{}, err
		}
		return goProbe(unoptimised), nil
	}
	return Program{}, errors.ErrUnsupported
}

func goProbe(p Program) Program {
	// On one core the busy goroutine stays on its thread, and only that can tell its stack.
	env := []string{"GOTRACEBACK=all", "GOMAXPROCS=1"}
	return Program{Args: p.Args, Env: env, Files: p.Files, Dump: proc.Dump{Signal: syscall.SIGQUIT}}
}

func javaProbe(p Program, memoryMiB int) Program {
	const largestStackMiB = 1024 // that the JVM takes
	options := []string{
		fmt.Sprintf("-Xss%dm", min(memoryMiB, largestStackMiB)), // so it overflows where the judged run had its MLE
		"-XX:+DisplayVMOutputToStderr",
		"-XX:+UseCountedLoopSafepoints", // or else a counted loop cannot be stopped
	}
	dump := proc.Dump{Signal: syscall.SIGQUIT, LastWords: "JNI global ref"}
	return Program{Args: slices.Concat(p.Runtime(), options, p.Entry), Env: p.Env, Files: p.Files, Dump: dump}
}

//go:embed probe.py
var pythonTracer string

func pythonProbe(p Program) Program {
	args := slices.Concat(p.Runtime(), []string{"-X", "faulthandler", "-c", pythonTracer}, p.Entry)
	return Program{Args: args, Files: p.Files, Dump: proc.Dump{Signal: syscall.SIGABRT}}
}
