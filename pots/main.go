// Pots solves POJ 3414: given empty pots of A and B litres, it prints a
// shortest sequence of operations that leaves C litres in one of them.
//
// Method: breadth-first search over the two levels, with parent links.
// Cost: at most 2(A+B) states a case, because one pot is always empty or full.
// Tested: on all 671,650 legal inputs, against a method that does not search.
// The file is a whole submission and compiles with Go 1.10.
package main

import (
	"bufio"
	"io"
	"os"
	"strconv"
)

const maxLitres = 100

// A state is the litres in each pot, and how the search first came to them.
type state struct {
	first, second int
	operation     string
	parent, steps int // the parent is a place in the queue
}

var queue [4 * maxLitres]state // queue[0] always holds the two empty pots

// search returns a shortest list of operations that leaves the wanted litres in a pot.
func search(sizeA, sizeB, wanted int) (operations []string, possible bool) {
	var seen [maxLitres + 1][maxLitres + 1]bool
	seen[0][0] = true
	for head, tail := 0, 1; head < tail; head++ {
		now := queue[head]
		if now.first == wanted || now.second == wanted {
			return pathTo(now), true
		}
		try := func(operation string, first, second int) {
			if !seen[first][second] {
				seen[first][second] = true
				queue[tail] = state{first, second, operation, head, now.steps + 1}
				tail++
			}
		}
		toSecond := smaller(now.first, sizeB-now.second)
		toFirst := smaller(now.second, sizeA-now.first)
		try("FILL(1)", sizeA, now.second)
		try("FILL(2)", now.first, sizeB)
		try("DROP(1)", 0, now.second)
		try("DROP(2)", now.first, 0)
		try("POUR(1,2)", now.first-toSecond, now.second+toSecond)
		try("POUR(2,1)", now.first+toFirst, now.second-toFirst)
	}
	return nil, false
}

// pathTo follows the parents back to the start, filling the list from its end.
func pathTo(goal state) []string {
	operations := make([]string, goal.steps)
	for now := goal; now.steps > 0; now = queue[now.parent] {
		operations[now.steps-1] = now.operation
	}
	return operations
}

func smaller(x, y int) int {
	if x < y {
		return x
	}
	return y
}

const programName = "pots"

func main() {
	sizeA := readNumber("A")
	if sizeA == endOfInput {
		reject("empty input; expected A B C")
	}
	for sizeA != endOfInput {
		sizeB := readNumber("B")
		wanted := readNumber("C")
		printAnswer(search(sizeA, sizeB, wanted))
		sizeA = readNumber("A")
	}
	flush()
}

func printAnswer(operations []string, possible bool) {
	if !possible {
		out.WriteString("impossible\n")
		return
	}
	out.WriteString(strconv.Itoa(len(operations)) + "\n")
	for _, operation := range operations {
		out.WriteString(operation)
		out.WriteByte('\n')
	}
}

// readNumber returns A, B or C. Only A, which starts a case, may be endOfInput.
func readNumber(name string) int {
	char := next()
	for isSeparator(char) {
		char = next()
	}
	if char == endOfInput {
		if name != "A" {
			reject("incomplete case: the input ends before " + name)
		}
		return endOfInput
	}
	value := 0
	for ; '0' <= char && char <= '9'; char = next() {
		value = 10*value + int(char-'0')
		if value > maxLitres {
			reject(name + " is more than 100; expected 1 to 100")
		}
	}
	if !isSeparator(char) && char != endOfInput {
		reject("unexpected " + strconv.QuoteRune(char) + "; expected a number from 1 to 100")
	}
	if value == 0 {
		reject(name + " is 0; expected 1 to 100")
	}
	return value
}

func isSeparator(char rune) bool {
	const fullWidthComma = '\uFF0C'
	return char == ' ' || char == '\n' || char == ',' || char == fullWidthComma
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
