package problem

import (
	"fmt"
	"strings"

	"example.com/poj/judge/internal/text"
)

func (p pots) Explain() []string {
	question := fmt.Sprintf("Pots of %d and %d litres, to leave %d: ", p.a, p.b, p.c)
	best, unit := p.shortest(), gcd(p.a, p.b)
	switch {
	case p.illegal() != nil:
		return []string{question + "impossible.", fmt.Sprintf("Neither pot holds %d litres.", p.c)}
	case best == nil:
		return []string{
			question + "impossible.",
			fmt.Sprintf("Every operation keeps both levels multiples of gcd(%d, %d) = %d,", p.a, p.b, unit),
			fmt.Sprintf("and %d does not divide %d.", unit, p.c),
		}
	}
	lines := append([]string{question + text.Count(len(best[0]), "step") + "."}, p.draw(best[0])...)
	lines[len(lines)-1] += "  <- " + text.Count(p.c, "litre")
	return lines
}

// draw returns a heading, and a row of bars after each operation.
func (p pots) draw(operations []operation) []string {
	lines := []string{p.heading()}
	var l levels
	for i, op := range operations {
		l = p.apply(l, op)
		lines = append(lines, p.row(step{i + 1, op, l}))
	}
	return lines
}

func (p pots) heading() string {
	return fmt.Sprintf("%16s%-*s  pot 2", "", len(p.bar(0, p.a)), "pot 1")
}

func (p pots) row(s step) string {
	return fmt.Sprintf("%3d  %-9s  %s  %s", s.number, operationNames[s.op], p.bar(s.after[0], p.a), p.bar(s.after[1], p.b))
}

// bar draws both pots to one scale. Only an empty pot looks empty, and only a
// full one full.
func (p pots) bar(litres, capacity int) string {
	const widest = 15
	width := capacity * min(widest/p.larger(), 2)
	if width == 0 {
		width = max(capacity*widest/p.larger(), min(capacity, 2))
	}
	filled := litres * width / capacity
	if litres > 0 {
		filled = max(filled, 1)
	}
	return fmt.Sprintf("[%s%s] %*d", strings.Repeat("#", filled), strings.Repeat(".", width-filled), len(fmt.Sprint(capacity)), litres)
}
