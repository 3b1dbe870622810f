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
	fewLines    = 8 // a text of so many is taken whole
	window      = 5 // lines of a longer one
	linesBefore = 2
	bytesBefore = 200  // more than a report shows, so that it sees that it must cut
	bytesKept   = 1000 // likewise
)

// Around returns a short text whole, and of a longer one the lines around a position. It
// never leaves out a single line at either end, as a mark of that would take the same room.
func Around(r io.Reader, at Position) (Excerpt, error) {
	first := 1
	if at.Line >= window {
		first = at.Line - linesBefore
	}
	last := first + window - 1
	skip := max(at.Offset-bytesBefore, 0)
	e := Excerpt{First: 1, At: Position{at.Line, at.Offset - skip}}

	src := bufio.NewReader(r)
	var opening, around []string
	count := 0
	for count < max(fewLines, last+1)+1 {
		from := 0
		if count+1 == at.Line {
			from = skip
		}
		line, err := readLine(src, from)
		if err == io.EOF {
			break
		}
		if err != nil {
			return Excerpt{}, err
		}
		count++
		if count <= fewLines {
			opening = append(opening, string(line))
		}
		if count >= first {
			around = append(around, string(line))
		}
	}
	if count <= fewLines {
		e.Lines = opening
		return e, nil
	}
	e.First = first
	e.Lines = around
	if count > last+1 {
		e.Lines = around[:window]
		e.More = true
	}
	return e, nil
}

// readLine reads a line of any length, and returns at most bytesKept of it, from an offset.
func readLine(src *bufio.Reader, from int) (kept []byte, err error) {
	for offset := 0; ; offset++ {
		c, err := src.ReadByte()
		if c == '\n' || err == io.EOF && offset > 0 {
			return kept, nil
		}
		if err != nil {
			return nil, err
		}
		if offset >= from && len(kept) < bytesKept {
			kept = append(kept, c)
		}
	}
}

// AsInput returns the start of an input as safe lines, and whether they are all of it.
// Long lines are cut only where the text would otherwise take more than a few rows.
func (e Excerpt) AsInput() (lines []string, whole bool) {
	const width = 78
	if e.Lines == nil {
		return []string{"(empty)"}, true
	}
	rows := 0
	for _, line := range e.Lines {
		lines = append(lines, Safe(line))
		rows += 1 + max(Width(Safe(line))-1, 0)/width
	}
	if rows <= fewLines && !e.More {
		return lines, true
	}
	for i, line := range lines {
		lines[i] = Clip(line, width)
	}
	if e.More {
		lines = append(lines, "...")
	}
	return lines, false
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
