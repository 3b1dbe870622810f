package diagnose

// This file reads the stack traces that the runtimes of Go, Java and Python print.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

// A format is how a runtime writes its stack traces, innermost frame first.
type format struct {
	// uncaught matches an error that nothing caught, with its trace. Its groups are the
	// thread, where an error in any but main leaves the program running, and the error.
	uncaught *regexp.Regexp
	// inner matches an error inside that one, of which it is only the wrapping.
	inner *regexp.Regexp
	// running matches the trace of a thread at work, in a dump of all threads.
	running *regexp.Regexp
	// frame has groups for the file and the line.
	frame *regexp.Regexp
	// noLine stands for code that has lost its line.
	noLine int
}

const untilBlank = `(?:\n.+)+`

var formats = map[program.Language]format{
	program.Go: {
		uncaught: regexp.MustCompile(`()(?:panic|fatal error): (?:runtime error: )?(.*)(?s:.*?)\ngoroutine \d+ .*` + untilBlank),
		running:  regexp.MustCompile(`goroutine \d+ .*\[runn.*` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^\t(.*\.go):(\d+)`),
		noLine:   1,
	},
	program.Java: {
		// A message may go on for some lines, before the indented frames.
		uncaught: regexp.MustCompile(`Exception in thread "(.*?)" (?:java\.\w+\.)?(.*)(?:\n[^\tC].*)*(?:\n\t.+|\nCaused by: .*)+`),
		inner:    regexp.MustCompile(`\nCaused by: (?:java\.\w+\.)?(.*)(?:\n\t.+)+`),
		running:  regexp.MustCompile(`Thread.State: RUNNABLE` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^\tat [^/\s]+\((.*\.java):(\d+)\)`),
	},
	program.Python: {
		uncaught: regexp.MustCompile(`\nUncaught in (main|thread): (.*)` + untilBlank), // as program's probe.py writes it
		running:  regexp.MustCompile(`Current thread .*` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^  File "(.*)", line (\d+)`),
	},
}

func (q inquiry) inRuntime(f format) *Fault {
	endedWell := q.failed.Verdict == verdict.WA || q.failed.Verdict == verdict.PE
	if endedWell && q.failed.Stderr == "" {
		return nil // these languages cannot crash in silence
	}
	again := q.traced()
	if q.failed.TimedOut {
		if stop := q.stopInRuntime(f, again); stop != nil {
			return stop
		}
	}
	return f.crash(q.failed, again)
}

// crash returns the last uncaught error of a replay that passes through the user's files.
func (f format) crash(failed engine.Result, again replay) *Fault {
	for _, m := range slices.Backward(f.uncaught.FindAllStringSubmatch(again.Stderr, -1)) {
		trace := m[0]
		thread, message := m[1], m[2]
		fatal := thread == "" || thread == "main"
		if fatal && again.Verdict != verdict.RE && !again.TimedOut || printedByProgram(trace) {
			continue
		}
		fault := f.origin(trace, message, again.files)
		if fault == nil {
			continue
		}
		sameError := f.shows(failed, *fault, again.files)
		if fault.Message == stackOverflow && failed.Verdict == verdict.MLE {
			fault.Certain = true // the stack passed the memory limit before it reached its end
			return fault
		}
		if fault.Message == stackOverflow && !sameError {
			return nil // the judged run had no overflow
		}
		fault.Certain = fatal && sameError && failed.Verdict == verdict.RE && again.Outcome == failed.Outcome
		return fault
	}
	return nil
}

// printedByProgram recognises the trace that a Go program prints after it has recovered.
func printedByProgram(trace string) bool { return strings.Contains(trace, "\nruntime/debug.Stack(") }

// origin prefers the innermost error of a trace that has a frame of the user's.
func (f format) origin(trace, message string, files map[string]string) *Fault {
	errors := [][]string{{trace, message}}
	if f.inner != nil {
		errors = append(errors, f.inner.FindAllStringSubmatch(trace, -1)...)
	}
	for _, e := range slices.Backward(errors) {
		if frames := userFrames(e[0], f.frame, files); frames != nil {
			fault := faultAt(frames, e[1])
			return &fault
		}
	}
	return nil
}

// shows reports whether the judged run's own trace has the fault's line, or is too long to tell.
func (f format) shows(failed engine.Result, fault Fault, files map[string]string) bool {
	cutShort := len(failed.Stderr) >= engine.StderrShown
	return cutShort || slices.ContainsFunc(userFrames(failed.Stderr, f.frame, files), fault.sameLine)
}

// stopInRuntime tries again where a Go program cannot tell its line: the signal may
// have met it between two threads, or in a loop that was optimised to nothing.
func (q inquiry) stopInRuntime(f format, again replay) *Fault {
	asleep := q.failed.Usage.CPU <= q.judge.Limits.CPU
	if stop := f.stop(again, asleep); stop != nil || !again.TimedOut {
		return stop
	}
	probe, err := q.builder.Unoptimised(q.ctx, q.judge.Solution)
	if err != nil {
		return nil
	}
	const tries = 4
	for range tries {
		if stop := f.stop(q.replay(probe, q.judge.Limits.MemoryMiB), asleep); stop != nil {
			return stop
		}
	}
	return nil
}

// stop reads where a program was when its time ran out. A thread that waits is blamed
// only if the whole program was asleep.
func (f format) stop(again replay, asleep bool) *Fault {
	if !again.TimedOut || strings.Contains(again.Stderr, "approximate line numbers") { // as PyPy's are
		return nil
	}
	traces := f.running.FindAllString(again.Stderr, -1)
	if asleep {
		traces = append(traces, again.Stderr)
	}
	for _, trace := range traces {
		frames := userFrames(trace, f.frame, again.files)
		if frames == nil {
			continue
		}
		if frames[0].Line == f.noLine {
			return nil
		}
		return timeRanOutAt(frames[0])
	}
	return nil
}

func timeRanOutAt(place Fault) *Fault {
	return &Fault{File: place.File, Line: place.Line, Message: "the program was here when its time ran out", Certain: true}
}
