package diagnose

// This file finds where a program in C or C++ stopped, or else a lead.

import (
	"errors"
	"regexp"
	"slices"
	"syscall"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

// inC first runs a build that checks everything. That gives leads and good words, but no
// cause: it is slower than the judged one, has larger frames, and runs code that was
// optimised out of it. Only a second, traced build shows where the judged one stopped.
func (q inquiry) inC() (*Fault, error) {
	probe, err := q.builder.Thorough(q.ctx, q.judge.Solution)
	if errors.Is(err, program.ErrCannotLook) {
		return nil, err
	}
	if err != nil {
		return nil, nil
	}
	probe.Dump = proc.Dump{}
	checked := q.replay(probe, min(4*q.judge.Limits.MemoryMiB, 512))
	faults := slices.DeleteFunc(reportsOf(checked), func(r report) bool { return r.kind == overflowedStack })

	if end := q.endInC(faults); end != nil {
		return withEarlier(*end, faults), nil
	}
	if lead := bestLead(faults); lead != nil {
		return lead, nil
	}
	if changedWithTheBuild(q.failed, checked) {
		return garbageValue(q.judge.Solution.Warnings), nil
	}
	return nil, nil
}

// endInC returns where the traced build died as the judged one did, or ran out of time.
func (q inquiry) endInC(faults []report) *report {
	// Past the end of a function, optimised code does anything at all. Where it then
	// crashes would only mislead.
	if slices.ContainsFunc(faults, func(r report) bool { return r.kind == missingReturn }) {
		return nil
	}
	if q.failed.TimedOut && proc.CanDump {
		return q.stopInC()
	}
	if q.failed.Signal != 0 || q.failed.Verdict == verdict.MLE {
		return deathLike(q.failed, reportsOf(q.traced()))
	}
	return nil
}

// deathLike returns the last report, if it is of a death such as the judged run's.
func deathLike(failed engine.Result, reports []report) *report {
	if len(reports) == 0 {
		return nil
	}
	last := reports[len(reports)-1]
	sameSignal := last.signal != 0 && last.signal == failed.Signal
	// The stack may grow to the memory limit, so an endless recursion is often an MLE.
	stackTookTheMemory := last.kind == overflowedStack && failed.Verdict == verdict.MLE
	if !sameSignal && !stackTookTheMemory {
		return nil
	}
	last.Certain = true
	return &last
}

// stopInC reads the abort by which a traced run was stopped when its time ran out.
func (q inquiry) stopInC() *report {
	probe, err := q.builder.AtFullSpeed(q.ctx, q.judge.Solution)
	if err != nil {
		return nil
	}
	traced := q.replay(probe, q.judge.Limits.MemoryMiB)
	reports := reportsOf(traced)
	if !traced.TimedOut || len(reports) == 0 {
		return nil
	}
	last := reports[len(reports)-1]
	if last.signal != syscall.SIGABRT {
		return nil
	}
	return &report{Fault: *timeRanOutIn(last.frames, last.cut)}
}

// withEarlier completes the end of a run from the faults that the checks met. One on the same line
// has better words than the signal: "index 9 is past the end" for a segmentation fault.
// A bad access elsewhere may have done the damage, and is shown as a lead.
func withEarlier(end report, faults []report) *Fault {
	explains := map[syscall.Signal]kind{syscall.SIGSEGV: badAccess, syscall.SIGBUS: badAccess, syscall.SIGFPE: badDivision}
	wanted, explicable := explains[end.signal]
	for _, r := range faults {
		if end.kind == death && explicable && r.kind == wanted && r.sameLine(end.Fault) {
			end.Message = r.Message
			break
		}
	}
	first := slices.IndexFunc(faults, func(r report) bool { return r.kind == badAccess })
	if first < 0 {
		return &end.Fault
	}
	access := faults[first].Fault
	isTheEndItself := access.sameLine(end.Fault) && access.Message == end.Message
	if !isTheEndItself {
		end.Earlier = &access
	}
	return &end.Fault
}

// bestLead returns the first fault, but arithmetic only if there is nothing else: many
// a right program lets a hash overflow.
func bestLead(faults []report) *Fault {
	if len(faults) == 0 {
		return nil
	}
	first := slices.IndexFunc(faults, func(r report) bool { return r.kind != badArithmetic })
	return &faults[max(first, 0)].Fault
}

// changedWithTheBuild is false of a plain mistake of logic, which fails every build alike.
func changedWithTheBuild(failed engine.Result, checked replay) bool {
	limitsDiffer := failed.TimedOut || checked.TimedOut || failed.Verdict == verdict.MLE || failed.Verdict == verdict.OLE
	return checked.Verdict != "" && !limitsDiffer && checked.Outcome != failed.Outcome
}

var unsetWarning = regexp.MustCompile(`[‘']([\w.:\[\]]+)[’'] (?:is|may be) (?:used )?uninitialized`)

// garbageValue makes a lead of the compiler's warning of a value that was never set.
func garbageValue(warnings []program.Warning) *Fault {
	for _, w := range warnings {
		if m := unsetWarning.FindStringSubmatch(w.Message); m != nil {
			return &Fault{File: w.File, Line: w.Line, Message: m[1] + " may be used before it is given a value"}
		}
		if w.LacksReturn() {
			return &Fault{File: w.File, Line: w.Line, Message: noReturn}
		}
	}
	return nil
}
