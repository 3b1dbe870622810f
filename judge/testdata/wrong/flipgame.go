package wrong

import (
	"io"
	"math/bits"
	"strconv"
	"strings"
)

const never = 99

func solveFlipGame(change string, when GoalTest, input string, out io.Writer) {
	var board uint16
	for i, piece := range strings.Join(strings.Fields(input), "") {
		board |= uint16(pick(piece == 'b', 1, 0)) << i
	}
	var moves int
	if change == "first-found" || change == "skips-last-first-row" {
		moves = tryFirstRows(change, board)
	} else {
		moves = searchBoards(change, when, board)
	}
	if change == "shortcut-for-few-pieces" && bits.OnesCount16(board) == 2 {
		moves = never // "every move turns at least three"
	}
	answer := strconv.Itoa(moves) + "\n"
	if moves == never && change != "never-impossible" {
		answer = "Impossible\n"
	}
	switch change {
	case "small-impossible":
		answer = strings.ToLower(answer)
	case "right-no-newline":
		answer = strings.TrimSpace(answer)
	case "zero-then-searches-on":
		answer = strings.Replace(answer, "0\n", "0\n4\n", 1)
	case "no-test-for-end-of-input":
		for again, err := strings.Repeat(answer, 4096), error(nil); err == nil; {
			_, err = io.WriteString(out, again)
		}
	}
	io.WriteString(out, answer)
}

func flip(change string, cell int) uint16 {
	turned := uint16(1)<<cell | uint16(1)<<cell<<4 | uint16(1)<<cell>>4
	if cell%4 > 0 || change == "wraps-round-the-edge" {
		turned |= uint16(1) << cell >> 1
	}
	if cell%4 < 3 || change == "wraps-round-the-edge" {
		turned |= uint16(1) << cell << 1
	}
	return turned
}

func searchBoards(change string, when GoalTest, start uint16) int {
	isGoal := func(board uint16) bool { return board == 0 || board == 0xFFFF && change != "only-white" }
	var flips []uint16
	for cell := range pick(change == "skips-last-cell", 15, 16) {
		flips = append(flips, flip(change, cell))
	}
	var level [1 << 16]uint8
	level[start] = 1
	queue := make([]uint16, pick(change == "short-queue", 4000, 1<<16))
	queue[0] = start
	for head, tail := 0, 1; head < tail; head++ {
		board := queue[head]
		moves := int(level[pick(change == "signed-state", int(int16(board)), int(board))]) - 1
		if isGoal(board) {
			return moves
		}
		if change == "depth-limit" && moves == 5 {
			continue
		}
		for _, turned := range flips {
			next := board ^ turned
			if when != OnLeaving && isGoal(next) { // a goal is never visited twice, so the other two are alike
				return moves + 1
			}
			if level[next] == 0 {
				level[next], queue[tail] = level[board]+1, next
				tail++
			}
		}
	}
	return never
}

func tryFirstRows(change string, start uint16) int {
	best := never
	for _, board := range []uint16{start, ^start} {
		for row := range pick(change == "skips-last-first-row", 15, 16) {
			left, moves := board, uint16(row)
			for cell := range 16 {
				if cell >= 4 {
					moves |= (left >> (cell - 4) & 1) << cell
				}
				if moves>>cell&1 == 1 {
					left ^= flip(change, cell)
				}
			}
			if left == 0 && (best == never || change != "first-found") {
				best = min(best, bits.OnesCount16(moves))
			}
		}
	}
	return best
}
