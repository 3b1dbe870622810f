// Pots solves POJ 3414: given empty pots of A and B litres, it prints a
// shortest sequence of operations that leaves C litres in one of them.
//
// Method: breadth-first search over the two levels, with parent links.
// Cost: O(A+B) a case, because one pot is always empty or full.
// Tested: on all 671,650 legal inputs, against a method that does not search.
//
// The file is a whole submission and compiles with Go 1.10.
package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strconv"
)

const (
	maxLitres = 100
	maxStates = 4 * maxLitres // the border of the A×B rectangle of levels
)

var operations = [...]string{"FILL(1)\n", "FILL(2)\n", "DROP(1)\n", "DROP(2)\n", "POUR(1,2)\n", "POUR(2,1)\n"}

// A node is a pair of levels, with the way the search first came to it.
type node struct {
	a, b      uint8
	operation uint8  // index in operations
	parent    uint16 // index in the queue
}

// A search keeps its arrays from case to case, so that it never allocates.
type search struct {
	queue [maxStates]node
	size  int
	seen  [maxLitres + 1][maxLitres + 1]bool
	count [4]byte // room to spell the number of operations
}

// find returns the queue index of a nearest node with c litres in a pot.
func (s *search) find(fullA, fullB, c uint8) (goal int, found bool) {
	s.reset()
	s.visit(0, 0, 0, 0)
	for head := 0; head < s.size; head++ {
		a, b := s.queue[head].a, s.queue[head].b
		if a == c || b == c {
			return head, true
		}
		toB, toA := smaller(a, fullB-b), smaller(b, fullA-a)
		s.visit(fullA, b, 0, head)     // FILL(1)
		s.visit(a, fullB, 1, head)     // FILL(2)
		s.visit(0, b, 2, head)         // DROP(1)
		s.visit(a, 0, 3, head)         // DROP(2)
		s.visit(a-toB, b+toB, 4, head) // POUR(1,2)
		s.visit(a+toA, b-toA, 5, head) // POUR(2,1)
	}
	return 0, false
}

// visit marks a pair of levels as it queues it, so none is queued twice.
func (s *search) visit(a, b, operation uint8, parent int) {
	if !s.seen[a][b] {
		s.seen[a][b] = true
		s.queue[s.size] = node{a, b, operation, uint16(parent)}
		s.size++
	}
}

// reset clears only what the last case marked.
func (s *search) reset() {
	for _, n := range s.queue[:s.size] {
		s.seen[n.a][n.b] = false
	}
	s.size = 0
}

// print follows the parent links back from goal, and then writes the number
// of operations and the operations, first to last.
func (s *search) print(out *bufio.Writer, goal int) {
	var path [maxStates]uint8
	steps := 0
	for i := goal; i != 0; i = int(s.queue[i].parent) {
		path[steps] = s.queue[i].operation
		steps++
	}
	out.Write(append(strconv.AppendInt(s.count[:0], int64(steps), 10), '\n'))
	for i := steps - 1; i >= 0; i-- {
		out.WriteString(operations[path[i]])
	}
}

func smaller(x, y uint8) uint8 {
	if x < y {
		return x
	}
	return y
}

// bfs is global because a stack that has to grow slows the start.
var bfs search

func answerAll(in *input, out *bufio.Writer) error {
	for cases := 0; ; cases++ {
		abc, err := in.readCase()
		if err == io.EOF && cases == 0 {
			return in.fail("empty input; expected A B C")
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if goal, found := bfs.find(abc[0], abc[1], abc[2]); found {
			bfs.print(out, goal)
		} else {
			out.WriteString("impossible\n")
		}
	}
}

func run(r io.Reader, w io.Writer) error {
	out := bufio.NewWriter(w)
	in := &input{bytes: bufio.NewReader(&flushFirst{r: r, out: out}), line: 1}
	in.detectUTF16()
	err := answerAll(in, out)
	if writeErr := out.Flush(); writeErr != nil {
		return writeErr
	}
	return err
}

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		os.Stderr.WriteString("pots: " + err.Error() + "\n")
		os.Exit(1)
	}
}

// Everything below reads the input.

// readCase returns A, B and C, or io.EOF when no case is left.
func (in *input) readCase() (abc [3]uint8, err error) {
	value, inNumber := 0, false
	for i := 0; i < len(abc); {
		c, err := in.next()
		switch {
		case err != nil:
			return abc, err
		case '0' <= c && c <= '9':
			value, inNumber = 10*value+int(c-'0'), true
			if value > maxLitres {
				return abc, in.fail("ABC"[i:i+1] + " is more than 100; expected 1 to 100")
			}
		case c != ' ' && c != '\n' && c != ',' && c != '\uFF0C' && c != endOfInput:
			return abc, in.fail("unexpected " + strconv.QuoteRune(c) + "; expected a number from 1 to 100")
		case inNumber && value == 0:
			return abc, in.fail("ABC"[i:i+1] + " is 0; expected 1 to 100")
		case inNumber:
			abc[i], value, inNumber = uint8(value), 0, false
			i++
		case c == endOfInput && i == 0:
			return abc, io.EOF
		case c == endOfInput:
			return abc, in.fail("incomplete case: the input ends before " + "ABC"[i:i+1])
		}
	}
	return abc, nil
}

const (
	maxLine    = 4096
	endOfInput = -1
	ctrlZ      = 0x1A
)

// An input reads text however it was saved, and knows the place it has reached.
type input struct {
	bytes        *bufio.Reader
	utf16        string // its byte-order mark, if the text is UTF-16
	last         rune
	afterCtrlZ   bool
	line, column int
}

// next returns a character: '\n' for any line end and ' ' for any blank.
func (in *input) next() (rune, error) {
	c, err := in.decode()
	if c == '\n' && in.last == '\r' {
		c, err = in.decode()
	}
	if err == io.EOF {
		return endOfInput, nil
	} else if err != nil {
		return 0, err
	}
	if in.last == '\n' || in.last == '\r' {
		in.line, in.column = in.line+1, 0
	}
	in.last = c
	in.column++
	switch {
	case c == '\n' || c == '\r':
		return '\n', nil
	case in.column > maxLine:
		return 0, in.fail("longer than " + strconv.Itoa(maxLine) + " characters")
	case c == ' ' || c == '\t' || c == '\u00A0' || c == '\u202F' || c == '\u3000',
		c == '\uFEFF' && in.column == 1:
		return ' ', nil
	case c == ctrlZ:
		in.afterCtrlZ = true
		return ' ', nil
	case in.afterCtrlZ:
		return 0, in.fail("text after Ctrl-Z, the end-of-file mark")
	case c == '\uFFFD':
		return 0, in.fail("bytes that are neither UTF-8 nor UTF-16")
	}
	return c, nil
}

func (in *input) detectUTF16() {
	if mark, _ := in.bytes.Peek(2); string(mark) == "\xFF\xFE" || string(mark) == "\xFE\xFF" {
		in.utf16 = string(mark)
	}
}

func (in *input) decode() (rune, error) {
	if in.utf16 == "" {
		c, _, err := in.bytes.ReadRune()
		return c, err
	}
	unit, err := in.bytes.Peek(2)
	in.bytes.Discard(len(unit))
	switch {
	case len(unit) == 1 && err == io.EOF:
		return '\uFFFD', nil
	case err != nil:
		return 0, err
	case in.utf16 == "\xFF\xFE":
		return rune(unit[1])<<8 | rune(unit[0]), nil
	}
	return rune(unit[0])<<8 | rune(unit[1]), nil
}

func (in *input) fail(cause string) error {
	return errors.New("line " + strconv.Itoa(in.line) + ": " + cause)
}

// flushFirst writes out the answers so far before it waits for more input.
// It repeats its first error, because a terminal says end of input only once.
type flushFirst struct {
	r   io.Reader
	out *bufio.Writer
	err error
}

func (f *flushFirst) Read(p []byte) (n int, err error) {
	if f.err == nil {
		f.err = f.out.Flush()
	}
	if f.err == nil {
		n, f.err = f.r.Read(p)
	}
	return n, f.err
}
