package diagnose

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A format is how a language writes its stack traces. Each trace ends at a blank line.
type format struct {
	crashed  *regexp.Regexp // a crash and its trace, with a group for what happened
	inThread string         // is printed for a crash that need not end the program
	running  *regexp.Regexp // the trace of a thread at work, in a dump of all
	frame    *regexp.Regexp // with groups for the file and the line
	reversed bool           // a crash has its innermost frame last
	noLine   int            // stands for code that has lost its line
}

const untilBlank = `(?:\n.+)+`

var formats = map[program.Language]format{
	program.C: {
		crashed: regexp.MustCompile(`((?:.*\n){0,2}AddressSanitizer:DEADLYSIGNAL\n.*\n.*|(?:runtime error|ERROR: AddressSanitizer): .*(?:\n(?:READ|WRITE).*)?)` + untilBlank),
		frame:   regexp.MustCompile(`(?m)^  #\d+ at (.*):(\d+)`),
	},
	program.Go: {
		crashed: regexp.MustCompile(`(?:panic|fatal error): (?:runtime error: )?(.*)(?s:.*?)\ngoroutine \d+ .*` + untilBlank),
		running: regexp.MustCompile(`goroutine \d+ .*\[runn.*` + untilBlank),
		frame:   regexp.MustCompile(`(?m)^\t(.*\.go):(\d+)`),
		noLine:  1,
	},
	program.Java: {
		crashed:  regexp.MustCompile(`(?:Exception in thread ".*?"|Caused by:) (?:java\.\w+\.)?(.*)(?:\n[^\tC].*)*(?:\n\t.+)+`), // a message may go on, up to "Caused by"
		inThread: "Exception in thread",
		running:  regexp.MustCompile(`Thread.State: RUNNABLE` + untilBlank),
		frame:    regexp.MustCompile(`(?m)^\tat [^/\s]+\((.*\.java):(\d+)\)`),
	},
	program.Python: {
		crashed:  regexp.MustCompile(`Traceback \(most recent call last\):(?:\n .*)+\n(.*)`),
		inThread: "Exception in thread",
		frame:    regexp.MustCompile(`(?m)^  File "(.*)", line (\d+)`),
		reversed: true,
	},
}

// frames returns those of a trace that lie in the user's files.
func (f format) frames(trace string, files map[string]string) (frames []Fault) {
	for _, m := range f.frame.FindAllStringSubmatch(trace, -1) {
		abs, _ := filepath.Abs(m[1])
		line, _ := strconv.Atoi(m[2])
		if file := cmp.Or(files[m[1]], files[abs]); file != "" && line > 0 {
			frames = append(frames, Fault{File: file, Line: line})
		}
	}
	return frames
}

// crash reads the last crash that passes through the user's files. A trace that
// the program printed and lived on after is none.
func (f format) crash(res engine.Result, files map[string]string) *Fault {
	stderr := strings.ReplaceAll(res.Stderr, "\r\n", "\n")
	if res.Verdict != verdict.RE && (f.inThread == "" || !strings.Contains(stderr, f.inThread)) {
		return nil
	}
	for _, m := range slices.Backward(f.crashed.FindAllStringSubmatch(stderr, -1)) {
		if frames := f.frames(m[0], files); frames != nil {
			if f.reversed {
				slices.Reverse(frames)
			}
			fault := frames[0]
			if fault.Message = text.Clip(text.Safe(plainly(m[1])), 150); fault.Message == stackOverflow {
				fault.Line, fault.File = frames[len(frames)/2].Line, frames[len(frames)/2].File // the call that repeats
			}
			return &fault
		}
	}
	return nil
}

// stop reads where a program was when its time ran out.
func (f format) stop(res engine.Result, files map[string]string) *Fault {
	if !res.TimedOut || strings.Contains(res.Stderr, "running on other thread; stack unavailable") {
		return nil
	}
	traces := []string{res.Stderr}
	if f.running != nil {
		traces = append(f.running.FindAllString(res.Stderr, -1), traces...)
	}
	for _, trace := range traces {
		if frames := f.frames(trace, files); frames != nil && frames[0].Line == f.noLine {
			return nil
		} else if frames != nil {
			frames[0].Message = "the program was here when its time ran out"
			return &frames[0]
		}
	}
	return nil
}
