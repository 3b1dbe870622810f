// Package problem holds the rules of each built-in problem. It is pure: no
// files and no processes. Its answers come from methods that share nothing with
// the solvers' searches, so each checks the other.
package problem

import (
	"errors"
	"io"
	"strings"
	"time"

	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// All lists the built-in problems.
var All = []*Problem{Pots, FlipGame}

// A Problem has finitely many legal inputs. They are ranked from 0, smallest
// first, and "smaller" means "of lower rank" throughout the judge.
type Problem struct {
	Name, Number string
	Time         time.Duration
	MemoryMiB    int
	Count        int                  // of legal inputs
	At           func(rank int) Input // the inverse of Input.Rank

	// Kinds lists the ranks of each kind of input that tends to expose
	// mistakes, most telling first.
	Kinds func() [][]int

	read func(*reader) (Input, error)
}

// An Input is one case of a problem.
type Input interface {
	// String returns the input as the statement lays it out.
	String() string
	// Answer returns the reference output.
	Answer() string
	// Check judges an output. An error is never the output's fault.
	Check(output *verdict.Scanner) (verdict.Finding, error)
	// Explain draws the answer, in ASCII lines of at most 80 columns.
	Explain() []string
	// Rank returns the place of a legal input among all of them.
	Rank() int
	// Simpler guesses at smaller inputs that a mistake shown by this one
	// would fail too, in the order to try them.
	Simpler() []Input

	// illegal says why an input that can be read is outside the statement.
	illegal() error
}

// Find returns the problem with the given name or number, or nil.
func Find(word string) *Problem {
	for _, p := range All {
		if word == p.Name || word == p.Number {
			return p
		}
	}
	return nil
}

// Names lists the built-in problems for a message.
func Names() string {
	var names []string
	for _, p := range All {
		names = append(names, p.Name)
	}
	return strings.Join(names, " or ")
}

// Confirm returns an error unless the reference accepts a stored answer.
func Confirm(in Input, answer io.Reader) error {
	const limit = 1 << 20
	bounded := &io.LimitedReader{R: text.Plain(answer), N: limit}
	found, err := in.Check(verdict.Rules{}.Scanner(bounded))
	switch {
	case err != nil:
		return err
	case found.Verdict != verdict.AC:
		return errors.New("the reference contradicts this answer: " + found.Reason)
	case bounded.N == 0:
		return errors.New("too long to be an answer")
	}
	return nil
}
