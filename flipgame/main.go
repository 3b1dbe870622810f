// Flipgame solves POJ 1753: it prints the fewest moves that make a 4×4 board
// one colour, where a move turns over a piece and its four neighbours.
//
// Method: one breadth-first search over 16-bit boards, outward from the goal.
// Cost: 2,048 boards × 16 moves once, then at most 2,048 steps a case.
// Tested: on all 65,536 boards, against a method that does not search.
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
	side     = 4
	cells    = side * side
	solvable = 1 << 11 // 12 of the moves are independent, and normal halves that
)

// A board has bit side*row+column set where the piece is black.
type board uint16

// move returns the pieces that a move on the given cell turns over.
func move(cell uint) board {
	piece := board(1) << cell
	turned := piece | piece<<side | piece>>side // rows off the board shift out
	if cell%side > 0 {
		turned |= piece >> 1
	}
	if cell%side < side-1 {
		turned |= piece << 1
	}
	return turned
}

// normal swaps the colours if the last piece is black. Both colours are goals,
// so the swap changes no answer, and it halves the boards to search.
func (b board) normal() board {
	if b>>(cells-1) == 1 {
		return ^b
	}
	return b
}

// A node is a normal board with the fewest moves that solve it.
type node struct {
	board board
	moves uint8
}

// A search holds every normal board that can be solved, nearest first.
type search struct {
	queue [solvable]node
	size  int
	seen  [1 << (cells - 1) / 8]uint8 // a bit a board: bytes would cost 7 more pages
}

// explore starts from the goal. A move undoes itself, so the way out to a board
// is as long as the way back, and one search serves every case.
func (s *search) explore() {
	var moves [cells]board
	for cell := range moves {
		moves[cell] = move(uint(cell)).normal() // normal XOR normal is normal
	}
	*s = search{}
	s.add(0, 0)
	for head := 0; head < s.size; head++ {
		from := s.queue[head]
		for _, m := range &moves {
			if to := from.board ^ m; !s.has(to) {
				s.add(to, from.moves+1)
			}
		}
	}
}

func (s *search) has(b board) bool {
	return s.seen[b/8]&(1<<(b%8)) != 0
}

func (s *search) add(b board, moves uint8) {
	s.seen[b/8] |= 1 << (b % 8)
	s.queue[s.size] = node{b, moves}
	s.size++
}

func (s *search) answer(b board) string {
	b = b.normal()
	if !s.has(b) {
		return "Impossible"
	}
	i := 0
	for s.queue[i].board != b {
		i++
	}
	return strconv.Itoa(int(s.queue[i].moves))
}

// bfs is global because a stack that has to grow slows the start.
var bfs search

func answerAll(in *input, out *bufio.Writer) error {
	bfs.explore()
	for cases := 0; ; cases++ {
		b, err := in.readBoard()
		if err == io.EOF && cases == 0 {
			return in.fail("empty input; expected 4 rows of 4 cells, each b or w")
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		out.WriteString(bfs.answer(b))
		out.WriteByte('\n')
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
		os.Stderr.WriteString("flipgame: " + err.Error() + "\n")
		os.Exit(1)
	}
}

// Everything below reads the input.

// readBoard returns the next board, or io.EOF when none is left.
func (in *input) readBoard() (b board, err error) {
	for have := 0; have < cells; {
		pieces, count, err := in.readLine()
		switch {
		case err == io.EOF && have > 0:
			return 0, in.fail("incomplete board: the input ends after " + strconv.Itoa(have/side) + " of 4 rows")
		case err != nil:
			return 0, err
		case count != side && (count != cells || have > 0):
			return 0, in.fail("a row must have 4 cells, not " + strconv.Itoa(count))
		}
		b |= pieces << uint(have)
		have += count
	}
	return b, nil
}

// readLine returns the cells of the next line that has any.
func (in *input) readLine() (pieces board, count int, err error) {
	for wordStart := 0; ; {
		rowStart := wordStart / side * side
		c, err := in.next()
		switch {
		case err != nil:
			return 0, 0, err
		case c == 'b' || c == 'B':
			pieces |= 1 << uint(count)
			count++
		case c == 'w' || c == 'W':
			count++
		case c != ' ' && c != '\n' && c != endOfInput:
			return 0, 0, in.fail("unexpected " + strconv.QuoteRune(c) + "; expected b or w")
		case count > rowStart+side && (wordStart != rowStart || count%side != 0):
			// "bww bbbwb bwwb bwww" has 16 cells, but its rows are not 4 each.
			return 0, 0, in.fail("a row must have 4 cells, not " + strconv.Itoa(count-rowStart))
		case c != ' ' && count > 0:
			return pieces, count, nil
		case c == endOfInput:
			return 0, 0, io.EOF
		default:
			wordStart = count
		}
	}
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
