package diagnose

// This file reads the stack traces that the runtimes of Go, Java and Python print.

import (
	"cmp"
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
	// thread and the error.
	uncaught *regexp.Regexp
	// mainThread is the one whose error makes the run fail. It is "" where any thread's does.
	mainThread string
	// inner matches an error inside that one, of which it is only the wrapping.
	inner *regexp.Regexp
	// running matches the trace of a thread at work, in a dump of all threads.
	running *regexp.Regexp
	// frame has groups for the file and the line.
	frame *regexp.Regexp
	// isCut reports whether a thread's trace leaves out its outermost calls.
	isCut func(trace string) bool
	// noLine stands for code that has lost its line, such as a loop optimised to nothing.
	noLine int
}

const untilBlank = `(?:\n.+)+`

var formats = map[program.Language]format{
	program.Go: {
		uncaught: regexp.MustCompile(`()(?:panic|fatal error): (?:runtime error: )?(.*)(?s:.*?)\ngoroutine \d+ .*` + untilBlank),
		running:  regexp.MustCompile(`goroutine \d+ .*\[runn.*\n\S.*` + untilBlank), // not one whose stack is "unavailable"
		frame:    regexp.MustCompile(`(?m)^\t(.*\.go):(\d+)`),
		isCut:    func(string) bool { return false }, // Go leaves out the middle
		noLine:   1,
	},
	program.Java: {
		// A message may go on for some lines, before the indented frames.
		uncaught: regexp.MustCompile(`Exception in thread "(.*?)" (?:java\.\w+\.)?(.*)(?:\n[^\tC].*)*(?:\n\t.+|\nCaused by: .*)+`),
		inner:    regexp.MustCompile(`\nCaused by: (?:java\.\w+\.)?(.*)(?:\n\t.+)+`),
		running:  regexp.MustCompile(`Thread.State: RUNNABLE` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^\tat [^/\s]+\((.*\.java):(\d+)\)`),
		isCut:    func(trace string) bool { return strings.Count(trace, "\tat ") >= program.JavaTraceDepth },

		mainThread: "main",
	},
	program.Python: {
		uncaught: regexp.MustCompile(`\nUncaught in (main|thread): (.*)` + untilBlank), // as program's probe.py writes it
		running:  regexp.MustCompile(`Current thread .*` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^  File "(.*)", line (\d+)`),
		isCut:    isCutByFaulthandler,

		mainThread: "main",
	},
}

// pythonRoot is the last frame of a whole stack: the probe itself, or the start of a thread.
var pythonRoot = regexp.MustCompile(`("<string>", line \d+ in <module>| in _bootstrap)\s*$`)

// isCutByFaulthandler looks for the root, since Python 3.14 does not mark where it stops.
func isCutByFaulthandler(trace string) bool {
	return strings.Contains(trace, "(most recent call first)") && !pythonRoot.MatchString(trace)
}

// lateHeading finds the error of a static initialiser as Java prints it on Windows, where
// its first words come last.
var lateHeading = regexp.MustCompile(`(?ms)^(java\.lang\.\w+Error.*)(Exception in thread "main" )\z`)

func (q inquiry) inRuntime(f format) *Fault {
	if q.failed.WrongOutput() && q.failed.Stderr == "" {
		return nil // these languages cannot crash in silence
	}
	again := q.traced()
	again.Stderr = lateHeading.ReplaceAllString(again.Stderr, "$2$1")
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
		outlived := f.mainThread == "" && again.Verdict != verdict.RE && !again.TimedOut
		if outlived || printedByProgram(trace) {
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
		fault.Certain = thread == f.mainThread && sameError && failed.Verdict == verdict.RE && again.Outcome == failed.Outcome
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

// stopInRuntime looks again where the first look is not enough. Python's may be cut, and
// PyPy's has no exact lines. Go's may have met the program between two threads. No look uses
// a slower build, which could still be on a line that the judged run had left.
func (q inquiry) stopInRuntime(f format, again replay) *Fault {
	asleep := q.failed.Usage.CPU <= q.judge.Limits.CPU
	stop := f.stop(again, asleep)
	if !again.TimedOut || stop != nil && !stop.Stack.Cut {
		return stop
	}
	switch q.judge.Solution.Language {
	case program.Python:
		if probe, err := q.builder.Thorough(q.ctx, q.judge.Solution); err == nil {
			return cmp.Or(f.stop(q.replay(probe, q.judge.Limits.MemoryMiB), asleep), stop)
		}
	case program.Go:
		for tries := 3; tries > 0 && stop == nil; tries-- {
			stop = f.stop(q.traced(), asleep)
		}
	}
	return stop
}

// stop reads where a program was when its time ran out. A thread that waits is shown
// only if the whole program was asleep.
func (f format) stop(again replay, asleep bool) *Fault {
	if !again.TimedOut || strings.Contains(again.Stderr, "approximate line numbers") { // as PyPy's are
		return nil
	}
	traces := f.running.FindAllString(again.Stderr, -1)
	if asleep {
		traces = append(traces, strings.Split(again.Stderr, "\n\n")...)
	}
	for _, trace := range traces {
		frames := userFrames(trace, f.frame, again.files)
		if frames == nil {
			continue
		}
		if frames[0].Line == f.noLine {
			return nil
		}
		return timeRanOutIn(frames, f.isCut(trace))
	}
	return nil
}
