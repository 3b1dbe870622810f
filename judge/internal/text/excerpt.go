package text

import (
	"bufio"
	"io"
)

// A Position is a line, counted from 1, and a byte offset in it.
type Position struct{ Line, Offset int }

// An Excerpt is a few lines out of a text of any size.
type Excerpt struct {
	First int      // the number of Lines[0]
	Lines []string // raw, without their newlines; of a long one, only a part
	At    Position // the place that it is around, with the offset in that part
	More  bool     // the text goes on
}

const (
	linesBefore = 2
	bytesBefore = 200 // more than a report shows, so that it sees that it must cut
	bytesKept   = 2 * bytesBefore
)

// Around returns at most so many lines of r, from around a position.
func Around(r io.Reader, at Position, lines int) (Excerpt, error) {
	skip := max(at.Offset-bytesBefore, 0)
	e := Excerpt{First: 1, At: Position{at.Line, at.Offset - skip}}
	if at.Line >= lines {
		e.First = at.Line - linesBefore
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
			line++
			offset = -1
			kept = kept[:0]
		case line >= e.First && len(kept) < bytesKept && (line != at.Line || offset >= skip):
			kept = append(kept, c)
		}
	}
}

// A Tail is a writer that keeps the last Size bytes.
type Tail struct {
	Size int
	kept []byte
}

func (t *Tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	if len(t.kept) > 2*t.Size {
		t.kept = append(t.kept[:0], t.kept[len(t.kept)-t.Size:]...)
	}
	return len(p), nil
}

func (t *Tail) String() string { return string(t.kept[max(len(t.kept)-t.Size, 0):]) }
