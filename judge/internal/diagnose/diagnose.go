// Package diagnose traces a failure to a line of the user's source, by running
// its case again with a build that says where it goes wrong. It never guesses.
package diagnose

import (
	"context"
	"errors"
	"math"
	"regexp"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

// A Fault is a line of a source, and what goes wrong there.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Text    string `json:"-"` // of the line
}

// Trace returns the fault behind one of j's failures, or nil. The one error
// worth telling is program.ErrNoSanitizers.
func Trace(ctx context.Context, builder program.Builder, j engine.Judge, failed engine.Result) (*Fault, error) {
	p, endedWell := j.Solution, failed.Verdict == verdict.WA || failed.Verdict == verdict.PE
	if p.Language == "" || p.Language != program.C && failed.Stderr == "" && endedWell {
		return nil, nil // the other languages cannot crash in silence
	}
	probe, err := builder.Checked(ctx, p)
	if errors.Is(err, program.ErrNoSanitizers) {
		return nil, err
	} else if err != nil {
		return nil, nil
	}
	again := rerun(ctx, j, probe, failed)
	format := formats[p.Language]
	fault := format.crash(again, probe.Files)
	switch {
	case fault != nil && fault.Message == stackOverflow && endedWell && p.Language == program.C:
		return nil, nil // only the sanitizers' larger frames did that
	case fault == nil && failed.TimedOut:
		if fault = format.stop(again, probe.Files); fault == nil {
			if probe, err = builder.Timed(ctx, p); err == nil {
				fault = format.stop(rerun(ctx, j, probe, failed), probe.Files)
			}
		}
	case fault == nil && again.Verdict != "" && !again.TimedOut && again.Outcome != failed.Outcome:
		fault = garbageValue(p.Warnings, failed.Verdict)
	}
	if fault != nil {
		source, _ := cases.File(fault.File).Plain().Head(math.MaxInt64) // the number alone is still of use
		if lines := strings.Split(string(source), "\n"); fault.Line <= len(lines) {
			fault.Text = strings.TrimSpace(lines[fault.Line-1])
		}
	}
	return fault, nil
}

// rerun gives a probe the room that its checks need. Its result is empty after an error.
func rerun(ctx context.Context, j engine.Judge, probe program.Program, failed engine.Result) engine.Result {
	probe.OwnFolder = true
	j.Solution = probe
	j.Keep = nil
	j.StderrKept = 1 << 20
	stackMiB := proc.AllowStack(min(4*j.Limits.MemoryMiB, 512))
	j.Limits.MemoryMiB = 2*j.Limits.MemoryMiB + 1024
	if !failed.TimedOut {
		j.Limits.CPU = 3*time.Second + 10*failed.Usage.CPU
	} else if probe.DumpSignal == 0 { // an optimiser may have made a loop of an endless recursion
		j.Limits.CPU += time.Duration(stackMiB) * 2 * time.Millisecond
	}
	res, _ := j.One(ctx, failed.Case)
	return res
}

var (
	unsetWarning    = regexp.MustCompile(`[‘']([\w.:\[\]]+)[’'] (?:is|may be) (?:used )?uninitialized`)
	noReturnWarning = regexp.MustCompile(`no return statement|control reaches end|does not return a value`)
)

// garbageValue blames a warning of a value that was never set. The caller has
// seen the outcome change with the build, which a plain logic error's does not.
func garbageValue(warnings []program.Warning, v verdict.Verdict) *Fault {
	for _, w := range warnings {
		if v == verdict.MLE || v == verdict.OLE {
			break // the limits have changed too
		} else if m := unsetWarning.FindStringSubmatch(w.Message); m != nil {
			return &Fault{File: w.File, Line: w.Line, Message: m[1] + " is used before it is given a value"}
		} else if noReturnWarning.MatchString(w.Message) {
			return &Fault{File: w.File, Line: w.Line, Message: noReturn}
		}
	}
	return nil
}
