package verdict

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"unicode/utf8"

	"example.com/poj/judge/internal/text"
)

// Rules say how close an output must be. The zero value compares as POJ does.
type Rules struct {
	Exact     bool    // byte for byte
	Loose     bool    // tokens alone, in any letter case
	Tolerance float64 // between numbers, absolute or relative
}

// A Difference is an outcome, and where each text first parts from the other.
type Difference struct {
	Outcome
	InAnswer, InOutput text.Position
}

// Compare judges an output by an answer, in constant memory.
func (r Rules) Compare(answer, output io.ReadSeeker) (Difference, error) {
	exact, err := compareBytes(answer, output)
	if err != nil || exact.Verdict == AC {
		return exact, err
	}
	if err := rewind(answer, output); err != nil {
		return Difference{}, err
	}
	want, got := r.Scanner(answer), r.Scanner(output)
	d := r.compareTokens(want, got)
	if r.Exact && d.Verdict == AC {
		d = exact
	}
	return d, cmp.Or(want.Err(), got.Err())
}

// Agree reports whether r takes two answers for the same.
func (r Rules) Agree(one, other io.Reader) (bool, error) {
	if r.Exact {
		d, err := compareBytes(one, other)
		return d.Verdict == AC, err
	}
	first, second := r.Scanner(one), r.Scanner(other)
	d := r.compareTokens(first, second)
	return d.Verdict == AC, cmp.Or(first.Err(), second.Err())
}

func compareBytes(answer, output io.Reader) (Difference, error) {
	const chunk = 2048
	buf := make([]byte, 2*chunk)
	for at := (text.Position{Line: 1}); ; {
		want, wantErr := readChunk(answer, buf[:chunk])
		got, gotErr := readChunk(output, buf[chunk:])
		if err := cmp.Or(wantErr, gotErr); err != nil {
			return Difference{}, err
		}
		same := 0
		for ; same < min(len(want), len(got)) && want[same] == got[same]; same++ {
			at.Offset++
			if want[same] == '\n' {
				at = text.Position{Line: at.Line + 1}
			}
		}
		if same < max(len(want), len(got)) {
			reason := fmt.Sprintf("line %d: %s where %s was expected", at.Line, firstByte(got[same:]), firstByte(want[same:]))
			return Difference{Outcome{PE, reason}, at, at}, nil
		}
		if same < chunk {
			return Difference{Outcome: Accepted}, nil
		}
	}
}

func readChunk(r io.Reader, buf []byte) ([]byte, error) {
	n, err := io.ReadFull(r, buf)
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		err = nil
	}
	return buf[:n], err
}

func firstByte(rest []byte) string {
	if len(rest) == 0 {
		return "the end of the output"
	}
	return strconv.Quote(string(rest[:1]))
}

func (r Rules) compareTokens(want, got *Scanner) Difference {
	layout := Difference{Outcome: Accepted}
	for first := true; ; first = false {
		wantMore, gotMore := want.Scan(), got.Scan()
		here := Difference{Accepted, want.place(got), got.place(want)}
		switch {
		case !wantMore && !gotMore:
			return layout
		case !gotMore && first:
			here.Outcome = Silent
		case !gotMore:
			here.Outcome = Wrong(fmt.Sprintf("the output ends where %s should have %s", want.Where(), want.Quoted()))
		case !wantMore:
			here.Outcome = Surplus(got)
		case want.piece != got.piece || !got.Is(string(want.Token)) && !r.close(want, got):
			here.Outcome = Wrong(mismatch(&here, want, got))
		case layout.Verdict == AC && !r.Loose && (want.At.Line != got.At.Line || want.blanks != got.blanks):
			layout = Difference{misplaced(got, want.At.Line), want.last, got.last}
			if want.last.Line != want.At.Line && got.last.Line != got.At.Line {
				layout.InAnswer, layout.InOutput = text.Position{Line: want.At.Line}, text.Position{Line: got.At.Line}
			}
		}
		if here.Verdict == WA {
			return here
		}
	}
}

// mismatch words a difference, and moves d onto the first character that differs.
func mismatch(d *Difference, want, got *Scanner) string {
	same := 0
	for same < min(len(want.Token), len(got.Token)) && got.fold(want.Token[same]) == got.fold(got.Token[same]) {
		same++
	}
	atByte := got.At.Offset + same + 1
	for same > 0 && same < len(want.Token) && !utf8.RuneStart(want.Token[same]) && utf8.Valid(want.Token) {
		same--
	}
	d.InAnswer.Offset += same
	d.InOutput.Offset += same
	if want.piece || got.piece || want.Quoted() == got.Quoted() {
		return fmt.Sprintf("%s: differs from the answer at byte %d", got.Where(), atByte)
	}
	return fmt.Sprintf("%s: prints %s where %s was expected", got.Where(), got.Quoted(), want.Quoted())
}

// decimal leaves out NaN, infinities and hexadecimal, which ParseFloat takes.
var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func (r Rules) close(want, got *Scanner) bool {
	if r.Tolerance == 0 {
		return false
	}
	w, g := number(want), number(got)
	const rounding = 1 + 1e-9 // lets 0.4 be within 0.1 of 0.3
	return math.Abs(g-w) <= r.Tolerance*rounding*max(1, math.Abs(w))
}

// number returns the token's value, or NaN, which is close to nothing.
func number(s *Scanner) float64 {
	value, err := strconv.ParseFloat(string(s.Token), 64)
	if err != nil || s.piece || len(s.Token) == maxToken || !decimal.Match(s.Token) {
		return math.NaN()
	}
	return value
}

// Surplus is the outcome when s has a token after a complete answer.
func Surplus(s *Scanner) Outcome {
	return Wrong(fmt.Sprintf("%s: prints %s after the answer", s.Where(), s.Quoted()))
}

// Starts judges the layout of a token that ought to start the given line.
func Starts(s *Scanner, line int) Outcome {
	if s.loose || s.At == (text.Position{Line: line}) {
		return Accepted
	}
	return misplaced(s, line)
}

func misplaced(s *Scanner, line int) Outcome {
	if s.At.Line != line {
		return Outcome{PE, fmt.Sprintf("%s: %s belongs on line %d", s.Where(), s.Quoted(), line)}
	}
	return Outcome{PE, fmt.Sprintf("%s: the blanks before %s differ from the answer's", s.Where(), s.Quoted())}
}
