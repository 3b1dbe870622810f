// This file runs a solver on one input, and says how it fails.

package main

import (
	"fmt"
	"regexp"
	"strings"
)

// A program is a solver that has been built.
type program struct {
	executable string
	printsCRLF bool   // as C++ does on Windows
	tieHint    string // for an output that may be another shortest answer
}

// check runs s on one input, and says how it fails to print the wanted answer.
func (s program) check(input, want string) error {
	got, stderr, err := run(s.executable, input)
	if err := badEnd(err, stderr); err != nil {
		return fmt.Errorf("input %q: %w", input, err)
	}
	if s.printsCRLF {
		got = strings.ReplaceAll(got, "\r\n", "\n")
	}
	if got == want {
		return nil
	}
	if s.tieHint != "" && mayBeATie(want, got) {
		return fmt.Errorf("%w\n%s", difference(input, want, got), s.tieHint)
	}
	return difference(input, want, got)
}

// mayBeATie reports whether two answers have the same count of steps, and as many lines.
func mayBeATie(want, got string) bool {
	wantLines := strings.Split(want, "\n")
	gotLines := strings.Split(got, "\n")
	return gotLines[0] == wantLines[0] && len(gotLines) == len(wantLines)
}

// trapped matches how a check for undefined behaviour ends a program: on x86, on ARM, and on Windows.
var trapped = regexp.MustCompile(`illegal instruction|trace/\w+ trap|0xc000001d`)

// badEnd returns nil for a run that had no error, and wrote nothing on standard error.
func badEnd(err error, stderr string) error {
	if err == nil && stderr == "" {
		return nil
	}
	if err == nil {
		return fmt.Errorf("the solver ends well, but writes on standard error:\n%s", stderr)
	}
	if trapped.MatchString(err.Error()) {
		return fmt.Errorf("stopped at undefined behaviour, such as a bad index or an overflow (%w)", err)
	}
	return fmt.Errorf("%w; standard error:\n%s", err, stderr)
}

func difference(input, want, got string) error {
	return fmt.Errorf("input %q: the output differs\nwant %q\n got %q", input, want, got)
}
