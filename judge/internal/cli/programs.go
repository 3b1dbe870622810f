package cli

// This file builds the programs of a session: the solution, and those that help to judge it.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"

	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// largestText bounds what a program prints where no answer says how much is due.
const largestText = 256 << 20

// judge builds a solution: the one at path, or else the command after --. If it
// does not compile, the error is a *program.CompileError.
func (s *session) judge(path string, defaults proc.Limits, check engine.Checker) (engine.Judge, error) {
	solution, err := s.solution(path, cmp.Or(s.cfg.memoryMiB, defaults.MemoryMiB))
	if err != nil {
		return engine.Judge{}, err
	}
	if solution.Allowance {
		defaults.CPU *= 3
		defaults.MemoryMiB += 128
	}
	limits := proc.Limits{CPU: cmp.Or(s.cfg.cpu, defaults.CPU), MemoryMiB: cmp.Or(s.cfg.memoryMiB, defaults.MemoryMiB)}
	stackMiB, shortfall := proc.Prepare(limits)
	s.stackMiB = stackMiB
	s.out.NoteOnce(shortfall)
	return engine.Judge{Runner: s.runner, Solution: solution, Limits: limits, Rules: s.cfg.rules, Check: check, InFull: s.cfg.verbose}, nil
}

func (s *session) solution(path string, stackMiB int) (program.Program, error) {
	if s.cfg.argv != nil {
		return program.Command(s.cfg.argv)
	}
	_, err := os.Stat(path)
	if err != nil && strings.ContainsAny(path, "*?") {
		return program.Program{}, fmt.Errorf("%s matches no file", path)
	}
	if errors.Is(err, os.ErrNotExist) {
		return program.Program{}, fmt.Errorf("%s: no such file; to run a command, put -- before it, and no quotes around it", path)
	}
	return s.build(path, stackMiB, asSolution)
}

func (s *session) build(path string, stackMiB int, r role) (program.Program, error) {
	defer s.out.ClearProgress()
	builder := s.builder
	builder.StackMiB = stackMiB
	builder.InUsersFolder = r.inUsersFolder
	p, err := builder.Build(s.ctx, path)
	if err != nil {
		return program.Program{}, err
	}
	s.out.NoteOnce(p.Note)
	if !s.cfg.several() {
		s.out.Warnings(p.Warnings, false)
	}
	return p, nil
}

// diagnose looks for the faulty line behind a failure, and shows it.
func (s *session) diagnose(j engine.Judge, failed engine.Result) *diagnose.Fault {
	s.out.Warnings(j.Solution.Warnings, true)
	s.out.Doing("looking for the faulty line")
	defer s.out.ClearProgress()
	fault, err := diagnose.Trace(s.ctx, s.builder, j, failed)
	if err != nil {
		s.out.NoteOnce(err.Error())
	}
	s.out.Fault(fault)
	if !fault.RulesOutTheStack() {
		s.noteIfStackIsShort(j, failed)
	}
	return fault
}

// noteIfStackIsShort waits for a crash, or a Mac would hear it on every call: there no
// stack grows past 64 MiB.
func (s *session) noteIfStackIsShort(j engine.Judge, failed engine.Result) {
	if failed.Signal == syscall.SIGSEGV && s.stackMiB < j.Limits.MemoryMiB {
		s.out.NoteOnce(fmt.Sprintf("the stack can grow to %d MiB, not to the memory limit: that is this system's hard limit (ulimit -Hs)", s.stackMiB))
	}
}

// noteIfTooNew tells the author of an accepted program what the real judge would say.
func (s *session) noteIfTooNew(t target, p program.Program) {
	if t.problem == nil {
		return
	}
	if why := s.builder.WhyPOJRefuses(s.ctx, p); why != "" {
		s.out.Note("POJ's compilers would refuse " + text.Safe(p.Source) + ": " + why)
	}
}

// checker returns the user's checker if there is one, or else the problem's. A
// folder has none: comparing with the answer is enough.
func (s *session) checker(t target) (engine.Checker, error) {
	switch {
	case s.cfg.checker != "":
		return s.usersChecker(asChecker, s.cfg.checker, verdict.Testlib, t)
	case s.cfg.validator != "":
		return s.usersChecker(asValidator, s.cfg.validator, verdict.ICPC, t)
	case t.problem != nil:
		return builtInChecker(t.problem, s.cfg.rules), nil
	}
	return nil, nil
}

func (s *session) usersChecker(r role, path string, protocol *verdict.Protocol, t target) (engine.Checker, error) {
	h, err := s.helper(r, path, t)
	if err != nil {
		return nil, err
	}
	return h.AsChecker(protocol), nil
}

// A role is what a program is there for.
type role struct {
	name          string
	inUsersFolder bool // it may name relative paths, as a solution may not
}

var (
	asSolution  = role{name: "solution"}
	asChecker   = role{name: "checker", inUsersFolder: true}
	asValidator = role{name: "validator", inUsersFolder: true}
	asGenerator = role{name: "generator", inUsersFolder: true}
	asReference = role{name: "reference"}
)

// helper builds a trusted program, and gives it room to be slow and large.
func (s *session) helper(r role, path string, t target) (engine.Helper, error) {
	name := "the " + r.name + " " + path
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return engine.Helper{}, fmt.Errorf("%s: no such file; name the source file alone, or a #! script that runs your command", name)
	}
	p, err := s.build(path, cmp.Or(s.cfg.memoryMiB, t.defaultLimits().MemoryMiB), r)
	if err != nil {
		return engine.Helper{}, fmt.Errorf("%s: %w", name, err)
	}
	solutionCPU := cmp.Or(s.cfg.cpu, t.defaultLimits().CPU)
	limits := proc.Limits{CPU: 5 * max(solutionCPU, time.Second), MemoryMiB: max(s.cfg.memoryMiB, 2048), Output: largestText}
	return engine.Helper{Name: name, Runner: s.runner, Program: p, Limits: limits}, nil
}
