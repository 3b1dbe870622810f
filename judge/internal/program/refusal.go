package program

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/poj/judge/internal/text"
)

// A refusal is a compiler's failure that is no accident. It may be the source's fault, or that of a broken toolchain.
type refusal struct {
	output   string
	footnote string // of the judge's, to follow the output
	atLimit  bool   // so running it again would only cost as much again
}

func (r *refusal) Error() string { return r.output }

func refusalIn(err error) (r *refusal) {
	errors.As(err, &r)
	return r
}

// retryable reports whether err is a refusal that another way of building may get past.
func retryable(err error) bool {
	r := refusalIn(err)
	return r != nil && !r.atLimit
}

var linkerFailed = regexp.MustCompile(`ld returned|linker command failed with`)

// renamed makes a refusal speak of the original of a source that had to be copied.
func renamed(err error, copied, source string) error {
	if r := refusalIn(err); r != nil {
		return &refusal{output: strings.ReplaceAll(r.output, copied+":", source+":"), atLimit: r.atLimit}
	}
	return err
}

// A CompileError holds the part of the compiler's message that is worth reading.
type CompileError struct {
	Message   string
	GoPackage bool // the program is one
}

func (e *CompileError) Error() string { return "it does not compile\n" + e.Message }

const (
	compilersError = `^\S.*(: (error|fatal error|sorry, unimplemented): |: undefined reference|\.go:\d+(:\d+)?: |main is undeclared)`

	// assemblersError follows only a file and perhaps a line, as in "C:\a.c:6: Error: ". Further on,
	// the word may be the text of a warning.
	assemblersError = `^([A-Za-z]:)?[^\s:][^:]*(:\d+)?: Error: `
)

// errorLine finds the line of a message that says what is wrong, in any of the languages.
var errorLine = regexp.MustCompile(compilersError + `|` + assemblersError)

// exceptionLine finds Python's SyntaxError, and passes over the indented line that quotes the source.
var exceptionLine = regexp.MustCompile(`^(\S.*)?Error: `)

// Cause returns the one line of the message that says most.
func (e *CompileError) Cause() string {
	lines := strings.Split(e.Message, "\n")
	for _, line := range lines {
		if errorLine.MatchString(line) || exceptionLine.MatchString(line) {
			return line
		}
	}
	return lines[0]
}

// blame turns a refusal into a *CompileError, unless the compiler points at no
// line of the source and cannot build the simplest program either.
func (b build) blame(err error, source string, buildSimplest func(build) error) error {
	r := refusalIn(err)
	if r == nil {
		return err
	}
	if !r.atLimit && !pointsAt(r.output, source) {
		if err := b.checkCompiler(buildSimplest); err != nil {
			return err
		}
	}
	return &CompileError{Message: r.excerpt(source)}
}

// pointsAt reports whether a message has something like a.c:7.
func pointsAt(message, source string) bool {
	for _, after := range strings.Split(message, source+":")[1:] {
		if after != "" && isDigit(after[0]) {
			return true
		}
	}
	return false
}

func (b build) checkCompiler(buildSimplest func(build) error) error {
	b, err := b.fresh()
	if err != nil {
		return err
	}
	err = buildSimplest(b)
	if r := refusalIn(err); r != nil {
		return fmt.Errorf("the compiler does not work, whatever the program:\n%s", strings.TrimSuffix(r.excerpt(""), "\n"))
	}
	return err
}

// linkerPuzzles are the linker's ways of saying what a student can mend.
var linkerPuzzles = []struct{ pattern, plainly string }{
	{"undefined (reference to .|symbol: )(main|WinMain)\\b|\"_main\", referenced from", "there is no main function"},
	{`relocation truncated to fit|relocation \S+ out of range`, "its globals take more than 2 GiB, which is too much to link"},
}

// excerpt is the refusal as the user is to read it.
func (r *refusal) excerpt(source string) string {
	for _, puzzle := range linkerPuzzles {
		if linkerFailed.MatchString(r.output) && regexp.MustCompile(puzzle.pattern).MatchString(r.output) {
			return source + ": error: " + puzzle.plainly + "\n"
		}
	}
	lines := r.firstLines(source)
	if r.footnote != "" {
		lines = append(lines, r.footnote)
	}
	return strings.Join(lines, "\n") + "\n"
}

// firstLines starts at the first error, and says how many lines it leaves out. An
// error inside a library comes after the line of the source that led there.
func (r *refusal) firstLines(source string) []string {
	const most, width = 12, 240
	lines := strings.Split(strings.TrimRight(r.output, "\r\n"), "\n")
	first := slices.IndexFunc(lines, errorLine.MatchString)
	if first < 0 || r.atLimit {
		first = 0
	}
	var shown []string
	if line, ok := lineThatLedThere(lines, first, source); ok {
		shown = append(shown, line)
	}
	shown = append(shown, lines[first:min(first+most-len(shown), len(lines))]...)
	left := len(lines) - len(shown)
	if left == 1 { // it takes no more room than a note of it would
		shown = slices.Clone(lines)
	}
	for i, line := range shown {
		shown[i] = text.Clip(line, width)
	}
	if left > 1 {
		shown = append(shown, "... "+text.Count(left, "more line"))
	}
	return shown
}

// lineThatLedThere finds "a.cpp:4:9: required from here" for an error that is not in
// the source. GCC prints that before the error, and Clang after it.
func lineThatLedThere(lines []string, errorAt int, source string) (line string, ok bool) {
	inSource := func(line string) bool { return strings.HasPrefix(line, source+":") }
	if inSource(lines[errorAt]) {
		return "", false
	}
	nearestFirst := slices.Clone(lines[:errorAt])
	slices.Reverse(nearestFirst)
	for _, line := range append(nearestFirst, lines[errorAt:]...) {
		if inSource(line) && strings.HasSuffix(line, " here") {
			return line, true
		}
	}
	return "", false
}
