package wrong

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

func solvePots(change string, when GoalTest, input string, out io.Writer) {
	var a, b, c int
	fmt.Sscan(input, &a, &b, &c)
	steps, found := searchPots(change, when, a, b, c)
	switch {
	case change == "zero-if-c-is-a-pot" && (c == a || c == b):
		steps = nil
	case change == "shortcut-for-difference" && c == a-b:
		steps = []string{"FILL(1)", "POUR(1,2)"}
	case change == "shortcut-for-double" && c == 2*b && c < a:
		steps = []string{"FILL(2)", "POUR(2,1)", "FILL(2)", "POUR(2,1)"}
	}
	count := pick(change == "count-overflows", int(int8(len(steps))), len(steps))
	answer := strings.Join(append([]string{strconv.Itoa(count)}, steps...), "\n") + "\n"
	if !found || change == "100-means-unreached" && count == 100 {
		answer = "impossible\n"
	}
	switch change {
	case "empty-for-drop":
		answer = strings.ReplaceAll(answer, "DROP", "EMPTY")
	case "no-count":
		answer = strings.TrimLeft(answer, "0123456789\n")
	case "capital-impossible":
		answer = strings.ReplaceAll(answer, "imp", "Imp")
	case "one-line":
		answer = strings.ReplaceAll(answer, "\n", " ")
	case "right-crlf":
		answer = strings.ReplaceAll(answer, "\n", " \r\n") + "\r\n"
	}
	io.WriteString(out, answer)
}

type potsNode struct {
	x, y, depth int
	operation   string
	parent      *potsNode
}

func searchPots(change string, when GoalTest, a, b, c int) (steps []string, found bool) {
	isGoal := func(n potsNode) bool { return n.x == c || n.y == c && change != "only-pot-1-counts" }
	room := pick(change == "short-path", 150, 400)
	seen := make([]bool, pick(change == "key-of-joined-text", 1<<21, 101*101))
	seen[0] = true
	queue := make([]potsNode, 1, pick(change == "short-queue", 300, 401))
	for open := []*potsNode{&queue[0]}; len(open) > 0; {
		n := open[0]
		open = open[1:]
		if when == OnLeaving && isGoal(*n) {
			return n.path(room), true
		}
		toY, toX := min(n.x, b-n.y), min(n.y, a-n.x)
		moves := []potsNode{
			{x: a, y: n.y, operation: "FILL(1)"}, {x: n.x, y: b, operation: "FILL(2)"},
			{x: 0, y: n.y, operation: "DROP(1)"}, {x: n.x, y: 0, operation: "DROP(2)"},
			{x: n.x - toY, y: n.y + toY, operation: "POUR(1,2)"}, {x: n.x + toX, y: n.y - toX, operation: "POUR(2,1)"},
		}
		switch {
		case change == "right-other-tie":
			slices.Reverse(moves)
		case change == "one-direction":
			moves = moves[:5]
		case change == "depth-limit" && n.depth == 60:
			moves = nil
		}
		for _, m := range moves {
			m.depth, m.parent = n.depth+1, n
			if when == OnSight && isGoal(m) {
				return m.path(room), true
			}
			key := potsKey(change, m.x, m.y)
			if seen[key] {
				continue
			}
			seen[key] = true
			if when == OnEntering && isGoal(m) {
				return m.path(room), true
			}
			queue = queue[:len(queue)+1]
			queue[len(queue)-1] = m
			open = slices.Insert(open, pick(change == "depth-first", 0, len(open)), &queue[len(queue)-1])
		}
	}
	return nil, false
}

func (n potsNode) path(room int) []string {
	steps := make([]string, room)[:n.depth]
	for ; n.parent != nil; n = *n.parent {
		steps[n.depth-1] = n.operation
	}
	return steps
}

func potsKey(change string, x, y int) int {
	switch {
	case change == "arrays-for-50-litres" && max(x, y) > 50, change == "arrays-for-99-litres" && max(x, y) > 99:
		return -1
	case change == "key-times-100":
		return x*100 + y
	case change == "key-of-6-bits":
		return x<<6 | y
	case change == "key-of-digits":
		digits, _ := strconv.Atoi(strconv.Itoa(x) + strconv.Itoa(y))
		return digits % 10007
	case change == "key-of-joined-text": // the 1 in front keeps "01" apart from "1"
		digits, _ := strconv.Atoi("1" + strconv.Itoa(x) + strconv.Itoa(y))
		return digits
	case change == "key-hashed":
		return (x*131 + y) % 10007
	}
	return x*101 + y
}
