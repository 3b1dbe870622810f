package program

// A source that no dialect takes has been refused several times, each time with errors
// that another dialect forgives. This file chooses the message that the user must act on.

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// An attempt is one way of building that was refused.
type attempt struct {
	unit    unit
	message string
	early   bool // it did not get past the preprocessor, and so has not seen most errors
}

// A cError is one error in a compiler's message. It leaves out the column, which a
// rewriting may shift, and any suggestion, which depends on the dialect.
type cError struct{ fileAndLine, says string }

var locatedError = regexp.MustCompile(`(?m)^(\S.*?:\d+):\d+: (?:error|fatal error|sorry, unimplemented): ([^;\r\n]*)`)

func errorsIn(message string) (all []cError) {
	for _, m := range locatedError.FindAllStringSubmatch(message, -1) {
		all = append(all, cError{m[1], m[2]})
	}
	return all
}

// errorCount leaves out each "sorry", which GCC repeats at every use of a variable. One
// such fault would otherwise outnumber the errors of the wrong dialect.
func (a attempt) errorCount() (count int) {
	for _, line := range locatedError.FindAllString(a.message, -1) {
		if !strings.Contains(line, ": sorry, unimplemented: ") {
			count++
		}
	}
	return count
}

// lastWord returns the refusal that blocks the build. No message is taken from a build
// with a precompiled header: that attempt is made again without.
func lastWord(b build, refused []attempt) (binary, error) {
	if later := slices.DeleteFunc(slices.Clone(refused), func(a attempt) bool { return a.early }); len(later) > 0 {
		refused = later
	}
	blocking, found := blockingAttempt(refused)
	if !found {
		return clashOrFirst(b, refused)
	}
	return blocking.confirm(b)
}

func (a attempt) confirm(b build) (binary, error) {
	if !a.unit.precompile {
		return binary{}, &refusal{output: a.message}
	}
	a.unit.precompile = false
	return a.unit.build(b, forJudging)
}

// blockingAttempt returns one that got as far as the assembler or the linker, or else the one
// with the fewest errors of those that start with an error which no attempt was rid of.
func blockingAttempt(refused []attempt) (blocking attempt, found bool) {
	var located []attempt
	for _, a := range refused {
		if len(errorsIn(a.message)) > 0 {
			located = append(located, a)
		} else if strings.Contains(a.message, "Assembler messages:") || linkerFailed.MatchString(a.message) {
			return a, true
		}
	}
	if len(located) == 0 {
		return refused[0], true
	}
	for _, a := range located {
		errors := errorsIn(a.message)
		isRidOfFirst := func(other attempt) bool { return !slices.Contains(errorsIn(other.message), errors[0]) }
		if slices.ContainsFunc(located, isRidOfFirst) {
			continue
		}
		if !found || a.errorCount() < blocking.errorCount() {
			blocking, found = a, true
		}
	}
	return blocking, found
}

// clashOrFirst is for a source each of whose errors some dialect forgives. Take one that
// calls sort without <algorithm>, and has a global called index. The missing header is
// forgiven, so what blocks the build is that index clashes with the headers supplied.
// But if the old dialect only trips over an auto, the missing header is the thing to mend.
func clashOrFirst(b build, refused []attempt) (binary, error) {
	modern := bestModern(refused)
	built, asItStands := modern.confirm(b)
	if !retryable(asItStands) {
		return built, asItStands
	}
	withHeaders := modern.unit
	withHeaders.dialect.flags = refused[len(refused)-1].unit.dialect.flags
	_, supplied := withHeaders.build(b, purpose{lastFlags: "-fsyntax-only -w"})
	if !retryable(supplied) {
		return binary{}, asItStands
	}
	before, after := errorsIn(asItStands.Error()), errorsIn(supplied.Error())
	if len(before) == 0 || len(after) == 0 || slices.Contains(before, after[0]) {
		return binary{}, asItStands
	}
	footnote := "The judge supplied the headers that the source leaves out. Without them:\n" + before[0].fileAndLine + ": " + before[0].says
	return binary{}, &refusal{output: supplied.Error(), footnote: footnote}
}

// bestModern returns the first attempt with the fewest errors, of those in a dialect
// that forgives nothing.
func bestModern(refused []attempt) attempt {
	best, fewest := refused[0], math.MaxInt
	for _, a := range refused {
		located := len(errorsIn(a.message)) > 0
		count := a.errorCount()
		if a.unit.dialect.forgives == "" && located && count < fewest {
			best, fewest = a, count
		}
	}
	return best
}

// firstModernError returns what today's judges would say of a source, given the attempts
// that were refused before one worked. It returns "" if there is nothing to say.
func firstModernError(refused []attempt) string {
	forgives := func(a attempt) bool { return a.unit.spellings != nil || a.unit.dialect.forgives != "" }
	asItStands := slices.DeleteFunc(slices.Clone(refused), forgives)
	if len(asItStands) == 0 {
		return ""
	}
	best := bestModern(asItStands)
	shown := CompileError{Message: (&refusal{output: best.message}).excerpt(best.unit.source)}
	return shown.Cause()
}
