package diagnose

// This file reads the reports that the sanitizers of C and C++ print.

import (
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// A report is one fault that a sanitizer has met in the user's files.
type report struct {
	Fault
	kind   kind
	signal syscall.Signal // for a death or an overflow of the stack
	frames []Fault
	cut    bool // the trace ends before the outermost calls
}

type kind int

const (
	badArithmetic kind = iota // an overflow or a shift, which is often harmless
	badDivision
	badAccess // to memory, or to an element that a container does not have
	missingReturn
	overflowedStack
	death // by a signal
)

var (
	sanitizerFrame = regexp.MustCompile(`(?m)^  #\d+ at (.*?):(\d+)(?: |$)`)
	deadlySignal   = regexp.MustCompile(`^.*Sanitizer: (SEGV|BUS|FPE|ILL|ABRT|stack-overflow) `)
	signals        = map[string]syscall.Signal{
		"SEGV": syscall.SIGSEGV, "BUS": syscall.SIGBUS, "FPE": syscall.SIGFPE, "ILL": syscall.SIGILL,
		"ABRT": syscall.SIGABRT, "stack-overflow": syscall.SIGSEGV,
	}
	// libraryCheck tells the checks of GCC's library and of libc++ from the user's own
	// assert, which C's library words as Assertion `x' failed.
	libraryCheck = regexp.MustCompile(`Assertion '.*' failed|libc\+\+ Hardening|: assertion .* failed: `)
)

func startsReport(line string) bool {
	openings := []string{": runtime error: ", "ERROR: AddressSanitizer: ", "ERROR: UndefinedBehaviorSanitizer: "}
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.Contains(line, opening) })
}

// reportsOf returns a replay's reports in order. Each is a first line, a stack trace,
// and a blank line.
func reportsOf(again replay) (reports []report) {
	lines := strings.Split(again.Stderr, "\n")
	for start, line := range lines {
		if !startsReport(line) {
			continue
		}
		end := start + 1
		for end < len(lines) && lines[end] != "" && !startsReport(lines[end]) {
			end++
		}
		const lastWordsLines = 4 // an assert's or an exception's, and the sanitizer's two
		text := strings.Join(lines[start:end], "\n")
		lastWords := strings.Join(lines[max(start-lastWordsLines, 0):start], "\n")
		if frames := userFrames(text, sanitizerFrame, again.files); frames != nil {
			reports = append(reports, newReport(frames, text, lastWords))
		}
	}
	return reports
}

func newReport(frames []Fault, text, lastWords string) report {
	const longTrace = 200 // a sanitizer stops at about 250 frames
	r := report{kind: badAccess, frames: frames}
	r.cut = strings.Count(text, "\n") > longTrace && !strings.Contains(text, " in main\n")
	if m := deadlySignal.FindStringSubmatch(text); m != nil {
		r.kind = death
		r.signal = signals[m[1]]
	}
	if r.signal == syscall.SIGABRT {
		text = lastWords + "\n" + text
	}
	r.Fault = faultAt(frames, text)
	switch {
	case r.Message == stackOverflow:
		r.kind = overflowedStack
	case r.Message == noReturn:
		r.kind = missingReturn
	case r.signal == syscall.SIGABRT && libraryCheck.MatchString(lastWords):
		r.kind, r.signal = badAccess, 0 // the judged program has no such check to die of
	case strings.Contains(text, "runtime error: division"):
		r.kind = badDivision
	case strings.Contains(text, "runtime error: signed integer overflow"), strings.Contains(text, "runtime error: shift"),
		strings.Contains(text, "runtime error: negation"):
		r.kind = badArithmetic
	}
	return r
}
