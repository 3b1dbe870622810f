package problem

import (
	"slices"
	"sync"
)

// Boards are ranked by their fewest moves, with the impossible ones last, and
// then by how few pieces differ from the rest.

const solvableBoards = boards >> 4 // four independent parities must be even

type ranking struct {
	boardAt [boards]board
	rankOf  [boards]uint16
}

var boardRanking = sync.OnceValue(func() *ranking {
	keys := make([]uint32, boards)
	for i := range keys {
		b := board(i)
		moves, solvable := b.solve()
		if !solvable {
			moves = ^board(0)
		}
		keys[i] = uint32(moves.size()<<24 | min(b.size(), cells-b.size())<<cells | i)
	}
	slices.Sort(keys)
	r := new(ranking)
	for rank, key := range keys {
		r.boardAt[rank], r.rankOf[board(key)] = board(key), uint16(rank)
	}
	return r
})

func (b board) Rank() int { return int(boardRanking().rankOf[b]) }

func boardAt(rank int) Input { return boardRanking().boardAt[rank] }

// boardKinds comes at the solvable boards from three sides, because only one
// board in 16 is solvable and nearly every mistake needs one to show.
func boardKinds() [][]int {
	easiest, hardest := between(0, solvableBoards), between(0, solvableBoards)
	slices.Reverse(hardest)
	nearlyOneColour := between(solvableBoards, solvableBoards+512)
	return [][]int{easiest, hardest, scattered(easiest), nearlyOneColour}
}

// Simpler tries the boards one move away, and then those with one piece turned.
func (b board) Simpler() (simpler []Input) {
	for i := range 2 * cells {
		cell := board(1) << (i % cells)
		near := b.after(cell)
		if i >= cells {
			near = b ^ cell
		}
		if near.Rank() < b.Rank() {
			simpler = append(simpler, near)
		}
	}
	return simpler
}
