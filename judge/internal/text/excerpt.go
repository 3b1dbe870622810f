package text

import (
	"bufio"
	"io"
	"unicode/utf8"
)

// A Position is a line, counted from 1, and a byte offset in it.
type Position struct{ Line, Offset int }

// An Excerpt is a few lines out of a text of any size.
type Excerpt struct {
	First   int      // the number of Lines[0]
	Lines   []string // raw, without their newlines
	Shifted bool     // the left part of each line is missing
	More    bool     // the text goes on
}

const (
	excerptBytes = 500
	linesBefore  = 3
	bytesBefore  = 12
)

// Around returns at most so many lines of r, from around a position.
func Around(r io.Reader, at Position, lines int) (Excerpt, error) {
	e := Excerpt{First: 1, Shifted: at.Offset > 2*bytesBefore}
	if at.Line >= lines {
		e.First = at.Line - linesBefore
	}
	skip := 0
	if e.Shifted {
		skip = at.Offset - bytesBefore
	}
	src := bufio.NewReader(r)
	var kept []byte
	for line, offset := 1, 0; ; offset++ {
		c, err := src.ReadByte()
		if err == io.EOF {
			if line >= e.First && offset > 0 {
				e.Lines = append(e.Lines, string(kept))
			}
			return e, nil
		}
		if err != nil || len(e.Lines) == lines {
			e.More = true
			return e, err
		}
		switch {
		case c == '\n':
			if line >= e.First {
				e.Lines = append(e.Lines, string(kept))
			}
			line, offset, kept = line+1, -1, kept[:0]
		case line < e.First || offset < skip || len(kept) == excerptBytes:
		case e.Shifted && len(kept) == 0 && offset < skip+utf8.UTFMax && !utf8.RuneStart(c):
			// The cut fell inside a character.
		default:
			kept = append(kept, c)
		}
	}
}

const keptBytes = 8 << 10

// A Head is a writer that keeps the first few kilobytes.
type Head []byte

func (h *Head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), keptBytes-len(*h))]...)
	return len(p), nil
}

// A Tail is a writer that keeps the last few kilobytes.
type Tail []byte

func (t *Tail) Write(p []byte) (int, error) {
	if *t = append(*t, p...); len(*t) > 2*keptBytes {
		*t = append((*t)[:0], (*t)[len(*t)-keptBytes:]...)
	}
	return len(p), nil
}
