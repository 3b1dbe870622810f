package problem

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/poj/judge/internal/text"
)

const (
	maxInput = 16 << 10 // bytes in a line that is typed, or in a case file
	ctrlZ    = "\x1A"
)

// Inputs reads case after case, in every form that the solvers take.
// It ends with the input, or with the first error.
func (p *Problem) Inputs(r io.Reader) iter.Seq2[Input, error] {
	return func(yield func(Input, error) bool) {
		src := &reader{lines: bufio.NewScanner(text.Plain(r))}
		src.lines.Buffer(nil, maxInput)
		for first := true; ; first = false {
			in, err := p.read(src)
			if err == io.EOF {
				if first {
					yield(nil, errors.New("empty input"))
				}
				return
			}
			if err != nil {
				yield(nil, fmt.Errorf("line %d: %w", src.line, err))
				return
			}
			if !yield(in, nil) {
				return
			}
		}
	}
}

// Parse reads a case file. It must hold one legal input, laid out as in the
// statement: a program could not be blamed for failing on anything else.
func (p *Problem) Parse(r io.Reader) (in Input, err error) {
	data, err := io.ReadAll(io.LimitReader(text.Plain(r), maxInput))
	if err != nil {
		return nil, err
	}
	for in, err = range p.Inputs(strings.NewReader(string(data))) {
		break
	}
	if err == nil {
		err = in.illegal()
	}
	if err == nil && (len(data) == maxInput || layout(string(data)) != layout(in.String())) {
		err = fmt.Errorf("expected one case and nothing else, written as %q", in)
	}
	if err != nil {
		return nil, fmt.Errorf("not a legal %s input: %w", p.Name, err)
	}
	return in, nil
}

// layout keeps the words of s and the lines that they stand on.
func layout(s string) string {
	lines := strings.Split(strings.TrimRight(s, " \t\n"), "\n")
	for i, line := range lines {
		words := strings.FieldsFunc(line, func(c rune) bool { return c == ' ' || c == '\t' })
		lines[i] = strings.Join(words, " ")
	}
	return strings.Join(lines, "\n")
}

// A reader hands out the words of a text.
type reader struct {
	lines *bufio.Scanner
	line  int
	words []string // what is left of the line
	ended bool     // by Ctrl-Z, which only blanks may follow
}

// fill reads on until a word is at hand. Commas may count as blanks.
func (r *reader) fill(commas string) error {
	for len(r.words) == 0 {
		if !r.lines.Scan() {
			if r.lines.Err() == nil {
				return io.EOF
			}
			r.line++
			if r.lines.Err() == bufio.ErrTooLong {
				return errors.New("too long")
			}
			return r.lines.Err()
		}
		r.line++
		line, err := r.beforeCtrlZ(strings.TrimPrefix(r.lines.Text(), "\uFEFF"))
		if err != nil {
			return err
		}
		for _, comma := range commas {
			line = strings.ReplaceAll(line, string(comma), " ")
		}
		r.words = strings.Fields(line)
	}
	return nil
}

// beforeCtrlZ returns the part of a line that stands before the input's first Ctrl-Z.
func (r *reader) beforeCtrlZ(line string) (string, error) {
	before, after := "", line
	if !r.ended {
		before, after, r.ended = strings.Cut(line, ctrlZ)
	}
	if strings.TrimSpace(strings.ReplaceAll(after, ctrlZ, "")) != "" {
		return "", errors.New("text after Ctrl-Z, the end-of-file mark")
	}
	return before, nil
}
