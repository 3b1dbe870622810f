package program

// A probe is a build of a program that says where it goes wrong. It is never judged.

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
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
		return pythonProbe(p, "faulthandler"), nil
	}
	return Program{}, errors.ErrUnsupported
}

// Thorough returns a probe that sees more than Traced, at a price. In C and C++ it reports
// faults that do not crash. In Python it dumps a stack of any depth, but not from inside a
// built-in function.
func (builder Builder) Thorough(ctx context.Context, p Program) (Program, error) {
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	switch p.Language {
	case C:
		return p.unit.probe(b, forChecking...)
	case Python:
		return pythonProbe(p, "whole_stack"), nil
	}
	return Program{}, errors.ErrUnsupported
}

func goProbe(p Program) Program {
	// On one core the busy goroutine stays on its thread, and only that can tell its stack.
	env := []string{"GOTRACEBACK=all", "GOMAXPROCS=1"}
	return Program{Args: p.Args, Env: env, Files: p.Files, Dump: proc.Dump{Signal: syscall.SIGQUIT}}
}

// JavaTraceDepth is the most frames that a Java probe prints of one stack.
const JavaTraceDepth = 20_000

func javaProbe(p Program, memoryMiB int) Program {
	const largestStackMiB = 1024 // that the JVM takes
	options := []string{
		fmt.Sprintf("-Xss%dm", min(memoryMiB, largestStackMiB)), // so it overflows where the judged run had its MLE
		fmt.Sprint("-XX:MaxJavaStackTraceDepth=", JavaTraceDepth),
		"-XX:+DisplayVMOutputToStderr",
		"-XX:+UseCountedLoopSafepoints",    // or else a counted loop cannot be stopped
		"-XX:StackReservedPages=0",         // or else an overflow takes seven times the stack in memory
		"-XX:+IgnoreUnrecognizedVMOptions", // Java 8 lacks that option
	}
	dump := proc.Dump{Signal: syscall.SIGQUIT, LastWords: "JNI global ref"}
	return Program{Args: slices.Concat(p.Runtime(), options, p.Entry), Env: p.Env, Files: p.Files, Dump: dump}
}

//go:embed probe.py
var pythonTracer string

// pythonProbe takes the -X option that says who is to dump the stack.
func pythonProbe(p Program, dumper string) Program {
	args := slices.Concat(p.Runtime(), []string{"-X", dumper, "-c", pythonTracer}, p.Entry)
	script := p.Entry[0]
	files := map[string]string{script: p.Files[script], asFaulthandlerSpells(script): p.Files[script]}
	return Program{Args: args, Files: files, Dump: proc.Dump{Signal: syscall.SIGABRT}}
}

// asFaulthandlerSpells turns é求.py into \xe9\u6c42.py.
func asFaulthandlerSpells(path string) string {
	var spelled strings.Builder
	for _, char := range path {
		switch {
		case ' ' <= char && char <= '~':
			spelled.WriteRune(char)
		case char <= 0xFF:
			fmt.Fprintf(&spelled, `\x%02x`, char)
		case char <= 0xFFFF:
			fmt.Fprintf(&spelled, `\u%04x`, char)
		default:
			fmt.Fprintf(&spelled, `\U%08x`, char)
		}
	}
	return spelled.String()
}
