// Package diagnose traces a failure to a line of the user's source, by running its
// case again with a build that says where it goes wrong.
//
// A line is certain if a build that behaves like the judged one died there in the same way.
// It is the cause only if no bad access came earlier, which may have done the damage. Any
// other fault is a lead, and may be unrelated. A timeout has no certain line: one look at
// the stack shows where the program was, and not which of those lines is at fault.
package diagnose

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Fault is a line of a source, and what goes wrong there.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Certain bool   `json:"certain,omitempty"` // the program crashed on this line
	Earlier *Fault `json:"earlier,omitempty"` // a bad access that came first, so this line may be innocent

	Text  string `json:"-"` // of the line
	Stack *Stack `json:"-"` // if the line is only where the time ran out
}

// RulesOutTheStack reports whether f is the line of a crash that is no overflow of the stack.
func (f *Fault) RulesOutTheStack() bool { return f != nil && f.Certain && f.Message != stackOverflow }

// An inquiry looks into one failure.
type inquiry struct {
	ctx     context.Context
	builder program.Builder
	judge   engine.Judge
	failed  engine.Result
}

// Trace returns the fault behind one of j's failures, or nil. Its errors are
// program.ErrCannotLook: any other trouble only leaves the failure without a line.
func Trace(ctx context.Context, builder program.Builder, j engine.Judge, failed engine.Result) (*Fault, error) {
	q := inquiry{ctx, builder, j, failed}
	var fault *Fault
	if j.Solution.Language == program.C {
		var err error
		if fault, err = q.inC(); err != nil {
			return nil, err
		}
	} else if format, ok := formats[j.Solution.Language]; ok {
		if failed.TimedOut && !proc.CanDump {
			return nil, fmt.Errorf("%w of a timeout: this system has no signal that makes a program say where it is", program.ErrCannotLook)
		}
		fault = q.inRuntime(format)
	}
	fault.quoteLines()
	return fault, nil
}

func (f *Fault) quoteLines() {
	if f == nil {
		return
	}
	f.Text = lineOf(f.File, f.Line)
	f.Earlier.quoteLines()
	if f.Stack != nil {
		for i, call := range f.Stack.Calls {
			f.Stack.Calls[i].Text = lineOf(call.File, call.Line)
		}
	}
}

// lineOf returns "" if the file cannot be read: the number alone is still of use.
func lineOf(file string, number int) string {
	source, err := text.ReadFile(file)
	if err != nil {
		return ""
	}
	lines := strings.Split(string(source), "\n")
	if number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// A replay is a probe's run of the failed case. It is empty if there was none.
type replay struct {
	engine.Result
	files map[string]string // the user's, by the names that its traces give them
}

// traced runs a probe that behaves as the judged program did, and on the same stack.
func (q inquiry) traced() replay {
	limits := q.judge.Limits
	probe, err := q.builder.Traced(q.ctx, q.judge.Solution, limits.MemoryMiB)
	if err != nil {
		return replay{}
	}
	return q.replay(probe, limits.MemoryMiB)
}

// replay gives a probe the room that its checks need, and the time too, unless the
// program would use up whatever it is given.
func (q inquiry) replay(probe program.Program, stackMiB int) replay {
	j := q.judge
	j.Solution = probe
	j.Solution.OwnFolder = true
	j.Keep = nil
	j.StderrKept = 4 << 20
	j.Limits.MemoryMiB = 2*j.Limits.MemoryMiB + 1024
	if !q.failed.TimedOut {
		j.Solution.Dump = proc.Dump{}
	}
	if !q.failed.TimedOut && q.failed.Verdict != verdict.MLE {
		j.Limits.CPU = 10 * (time.Second + q.failed.Usage.CPU)
	} else if j.Solution.Dump.Signal == 0 {
		j.Limits.CPU += time.Second // for writing its reports
	}
	var again replay
	proc.WithStack(stackMiB, func() {
		if res, err := j.One(q.ctx, q.failed.Case); err == nil {
			res.Stderr = strings.ReplaceAll(res.Stderr, "\r\n", "\n")
			again = replay{res, probe.Files}
		}
	})
	return again
}
