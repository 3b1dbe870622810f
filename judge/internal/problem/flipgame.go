package problem

import (
	"fmt"
	"io"
	"math/bits"
	"strconv"
	"strings"
	"time"

	"example.com/poj/judge/internal/verdict"
)

// FlipGame is POJ 1753.
var FlipGame = &Problem{
	Name: "flipgame", Number: "1753", Time: time.Second, MemoryMiB: 64,
	Count: boards, At: boardAt, Kinds: boardKinds, read: readBoard,
}

const (
	side            = 4
	cells           = side * side
	boards          = 1 << cells
	boardImpossible = "Impossible"
)

// A board is a set of cells, one bit each at side*row+column: the black pieces,
// or the cells to move on.
type board uint16

const (
	firstRow    board = 0x000F
	firstColumn board = 0x1111
	lastColumn  board = 0x8888
)

func readBoard(r *reader) (Input, error) {
	var b board
	for have := 0; have < cells; {
		if err := r.fill(""); err == io.EOF && have > 0 {
			return nil, fmt.Errorf("incomplete board: the input ends after %d of 4 rows", have/side)
		} else if err != nil {
			return nil, err
		}
		lineStart := have
		for _, word := range r.words {
			// A word lies within one row, or else is whole rows: "bw wb" and "bwwbbbwb"
			// can be read, but "bww bbbwb" cannot.
			rowStart := have / side * side
			aligned := have%side == 0 && len(word)%side == 0
			for _, c := range word {
				if c == 'b' || c == 'B' {
					b |= 1 << have
				} else if c != 'w' && c != 'W' {
					return nil, fmt.Errorf("unexpected %q; expected b or w", c)
				}
				have++
			}
			if !aligned && have > rowStart+side {
				return nil, fmt.Errorf("a row must have 4 cells, not %d", have-rowStart)
			}
		}
		r.words = nil
		switch n := have - lineStart; {
		case n == side, n == cells && lineStart == 0:
		case n%side == 0 && n < cells:
			return nil, fmt.Errorf("this line has %d of the 4 rows; give one row on a line, or all 4", n/side)
		default:
			return nil, fmt.Errorf("a row must have 4 cells, not %d", n)
		}
	}
	return b, nil
}

func (b board) String() string {
	var s []byte
	for cell := range cells {
		s = append(s, b.piece(cell))
		if cell%side == side-1 {
			s = append(s, '\n')
		}
	}
	return string(s)
}

func (b board) piece(cell int) byte { return "wb"[b>>cell&1] }

func (b board) size() int { return bits.OnesCount16(uint16(b)) }

func (b board) illegal() error { return nil }

// after returns the board once a move has been made on each of a set of cells.
func (b board) after(moves board) board {
	return b ^ moves ^ moves<<side ^ moves>>side ^ (moves&^lastColumn)<<1 ^ (moves&^firstColumn)>>1
}

// chase completes the moves of the first row to those that whiten the top three
// rows: a black piece can only be turned by a move on the cell below it.
func (b board) chase(moves board) board {
	for row := range side - 1 {
		moves |= (b.after(moves) & (firstRow << (side * row))) << side
	}
	return moves
}

// solve returns a smallest set of moves. Order does not matter, and a second
// move on a cell undoes the first, so a set is all that a solution is.
func (b board) solve() (best board, solvable bool) {
	for _, wrongColour := range []board{b, ^b} {
		for first := range firstRow + 1 {
			moves := wrongColour.chase(first)
			if wrongColour.after(moves) == 0 && (!solvable || moves.size() < best.size()) {
				best, solvable = moves, true
			}
		}
	}
	return best, solvable
}

func (b board) Answer() string {
	if moves, solvable := b.solve(); solvable {
		return strconv.Itoa(moves.size()) + "\n"
	}
	return boardImpossible + "\n"
}

func (b board) Check(s *verdict.Scanner) (verdict.Finding, error) {
	s.Scan()
	first, answer := string(s.Token), strings.TrimSpace(b.Answer())
	var found verdict.Finding
	switch {
	case first == "":
		found.Outcome = verdict.Silent
	case strings.EqualFold(first, answer):
		found.Outcome = checkLoneWord(s, answer)
	case !isCount(first) && !strings.EqualFold(first, boardImpossible):
		found.Outcome = verdict.Wrong(fmt.Sprintf("line %d: %s is neither a number of moves nor %s", s.At.Line, s.Quoted(), boardImpossible))
	case answer == boardImpossible:
		found.Outcome = verdict.Wrong(fmt.Sprintf("says %s, but no moves make this board one colour", s.Quoted()))
	default:
		found.Outcome = verdict.Wrong(fmt.Sprintf("says %s, but the fewest moves are %s", s.Quoted(), answer))
	}
	return found, s.Err()
}
