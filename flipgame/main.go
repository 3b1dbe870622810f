// Flipgame solves POJ 1753: it prints the fewest moves that make a 4×4 board
// one colour, where a move turns over a piece and its four neighbours.
//
// Method: one breadth-first search, outward from the goal. A move undoes itself,
// so the way out to a board is as long as the way back.
// Cost: 2,048 solvable boards × 16 moves once, then one look-up a case.
// Tested: on all 65,536 boards, against a method that does not search.
// The file is a whole submission and compiles with Go 1.10.
package main

import (
	"bufio"
	"io"
	"os"
	"strconv"
)

// A board has bit 4*row+column set where the piece is black.
type board uint16

const (
	side      = 4
	cells     = side * side
	solvable  = 2048
	unreached = -1
)

// whiteLast swaps the colours if the last piece is black. Either colour is a
// goal, so no answer changes, and all white is the only goal that is left.
func whiteLast(pieces board) board {
	if pieces>>(cells-1) == 1 {
		return ^pieces
	}
	return pieces
}

var (
	fewestMoves [1 << (cells - 1)]int8 // for each board whose last piece is white
	queue       [solvable]board
)

func search() {
	var moves [cells]board // a move is an XOR with the pieces that it turns over
	for cell := range moves {
		const leftEdge, rightEdge = 0x1111, 0x8888 // rows off the board shift out by themselves
		piece := board(1) << uint(cell)
		turned := piece | piece<<side | piece>>side | (piece&^leftEdge)>>1 | (piece&^rightEdge)<<1
		moves[cell] = whiteLast(turned) // so that the last piece stays white
	}
	for each := range fewestMoves {
		fewestMoves[each] = unreached
	}
	const allWhite = 0
	fewestMoves[allWhite] = 0
	queue[0] = allWhite
	for head, tail := 0, 1; head < tail; head++ {
		from := queue[head]
		for _, move := range moves {
			to := from ^ move
			if fewestMoves[to] == unreached {
				fewestMoves[to] = fewestMoves[from] + 1
				queue[tail] = to
				tail++
			}
		}
	}
}

const programName = "flipgame"

func main() {
	search()
	start, found := readBoard()
	if !found {
		reject("empty input; expected 4 rows of 4 cells, each b or w")
	}
	for found {
		moves := fewestMoves[whiteLast(start)]
		if moves == unreached {
			out.WriteString("Impossible\n")
		} else {
			out.WriteString(strconv.Itoa(int(moves)) + "\n")
		}
		start, found = readBoard()
	}
	flush()
}

// readBoard takes a row, or the whole board, from each line.
func readBoard() (whole board, found bool) {
	for have := 0; have < cells; {
		pieces, count := readLine()
		switch {
		case count == 0 && have == 0:
			return 0, false
		case count == 0:
			reject("incomplete board: the input ends after " + strconv.Itoa(have/side) + " of 4 rows")
		case count != side && (count != cells || have > 0):
			reject("a row must have 4 cells, not " + strconv.Itoa(count))
		}
		whole |= pieces << uint(have)
		have += count
	}
	return whole, true
}

// readLine returns the cells of the next line that has any, or none at the end.
func readLine() (pieces board, count int) {
	wordStart := 0
	for {
		char := next()
		switch char {
		case 'b', 'B':
			pieces |= 1 << uint(count)
			count++
		case 'w', 'W':
			count++
		case ' ', '\n', endOfInput:
			checkWord(wordStart, count)
			wordStart = count
		default:
			reject("unexpected " + strconv.QuoteRune(char) + "; expected b or w")
		}
		if char == endOfInput || char == '\n' && count > 0 {
			return pieces, count
		}
	}
}

// checkWord wants the cells between two blanks to lie within one row, or to be whole
// rows. "bww bbbwb bwwb bwww" has 16 cells, but its rows are not 4 each.
func checkWord(start, end int) {
	rowStart := start / side * side
	withinOneRow := end <= rowStart+side
	wholeRows := start%side == 0 && end%side == 0
	if !withinOneRow && !wholeRows {
		reject("a row must have 4 cells, not " + strconv.Itoa(end-rowStart))
	}
}

// The rest reads text however it was saved, and is the same in both solvers.

const (
	maxLine    = 4096
	endOfInput = -1
	ctrlZ      = 0x1A
)

var (
	in  = bufio.NewReader(&flushingStdin{})
	out = bufio.NewWriter(os.Stdout)

	byteOrderMark string // the first two bytes
	previous      rune
	afterCtrlZ    bool
	line          = 1
	column        int
)

// next returns a character: '\n' for any line end and ' ' for any blank.
func next() rune {
	char := decode()
	if char == '\n' && previous == '\r' {
		char = decode()
	}
	if char == endOfInput {
		return char
	}
	if previous == '\n' || previous == '\r' {
		line++
		column = 0
	}
	previous = char
	column++
	switch {
	case char == '\n' || char == '\r':
		return '\n'
	case column > maxLine:
		reject("longer than " + strconv.Itoa(maxLine) + " characters")
	case isBlank(char):
		return ' '
	case char == '\uFEFF' && column == 1: // a byte-order mark
		return ' '
	case char == ctrlZ:
		afterCtrlZ = true
		return ' '
	case afterCtrlZ:
		reject("text after Ctrl-Z, the end-of-file mark")
	case char == '\uFFFD':
		reject("bytes that are neither UTF-8 nor UTF-16")
	}
	return char
}

// isBlank knows the no-break and full-width spaces that come with pasted text.
func isBlank(char rune) bool {
	return char == ' ' || char == '\t' || char == '\u00A0' || char == '\u202F' || char == '\u3000'
}

// decode reads UTF-16 after its byte-order mark, and otherwise UTF-8.
func decode() rune {
	if byteOrderMark == "" {
		start, _ := in.Peek(2)
		byteOrderMark = string(start)
	}
	if byteOrderMark != "\xFF\xFE" && byteOrderMark != "\xFE\xFF" {
		if char, _, err := in.ReadRune(); err == nil {
			return char
		}
		return endOfInput
	}
	unit, _ := in.Peek(2)
	in.Discard(len(unit))
	switch {
	case len(unit) == 0:
		return endOfInput
	case len(unit) == 1:
		return '\uFFFD'
	case byteOrderMark == "\xFF\xFE":
		return rune(unit[1])<<8 | rune(unit[0])
	}
	return rune(unit[0])<<8 | rune(unit[1])
}

// A flushingStdin prints the answers so far before it waits for more input. It
// remembers the end of the input, because a terminal says that only once.
type flushingStdin struct{ err error }

func (stdin *flushingStdin) Read(buffer []byte) (count int, err error) {
	flush()
	if stdin.err == nil {
		count, stdin.err = os.Stdin.Read(buffer)
	}
	if stdin.err != nil && stdin.err != io.EOF {
		fail(stdin.err.Error())
	}
	return count, stdin.err
}

func flush() {
	if err := out.Flush(); err != nil {
		fail(err.Error())
	}
}

// reject ends the program for bad input, after the answers to the cases before.
func reject(cause string) {
	flush()
	fail("line " + strconv.Itoa(line) + ": " + cause)
}

func fail(message string) {
	os.Stderr.WriteString(programName + ": " + message + "\n")
	os.Exit(1)
}
