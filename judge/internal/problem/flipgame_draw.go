package problem

import (
	"fmt"
	"strings"

	"example.com/poj/judge/internal/text"
)

func (b board) Explain() []string {
	moves, solvable := b.solve()
	if !solvable {
		return b.explainImpossible()
	}
	colour := "white"
	if b.after(moves) != 0 {
		colour = "black"
	}
	heading := fmt.Sprintf("All %s in %s.", colour, text.Count(moves.size(), "move"))
	if moves != 0 {
		heading += " Each move turns the [ ] piece and its neighbours."
	}
	var panels []panel
	for left := moves; left != 0; left &= left - 1 {
		move := left & -left
		panels = append(panels, panel{title: fmt.Sprint("move ", len(panels)+1), pieces: b, move: move})
		b = b.after(move)
	}
	return append([]string{heading}, sideBySide(append(panels, panel{title: "done", pieces: b}))...)
}

func (b board) explainImpossible() []string {
	set := b.oddInvariant()
	return append([]string{
		"Impossible. Every move turns an even number of the cells in the set below.",
		fmt.Sprintf("So its count of black pieces, now %d, is always odd.", (b & set).size()),
		fmt.Sprintf("All white would need 0 and all black %d, both even.", set.size()),
	}, sideBySide([]panel{{title: "board", pieces: b}, {title: "the set", pieces: b, hidden: ^set}})...)
}

// oddInvariant returns a smallest set of cells that each move meets evenly, and
// that holds an odd number of black pieces; an impossible board always has one.
// Being neighbours is mutual, so these sets are the moves that change nothing.
func (b board) oddInvariant() (best board) {
	for first := range firstRow + 1 {
		set := board(0).chase(first)
		if b.after(set) == b && (b&set).size()%2 == 1 && (best == 0 || set.size() < best.size()) {
			best = set
		}
	}
	return best
}

type panel struct {
	title                string
	pieces, move, hidden board
}

// sideBySide fits seven panels, the most that an answer needs, in 77 columns.
func sideBySide(panels []panel) []string {
	lines := make([]string, 1+side)
	for _, p := range panels {
		lines[0] += fmt.Sprintf(" %-10s", p.title)
		for row := range side {
			drawn := []byte(" . . . .   ")
			for column := range side {
				cell, at := side*row+column, 2*column+1
				if p.hidden>>cell&1 == 0 {
					drawn[at] = p.pieces.piece(cell)
				}
				if p.move>>cell&1 == 1 {
					drawn[at-1], drawn[at+1] = '[', ']'
				}
			}
			lines[1+row] += string(drawn)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
