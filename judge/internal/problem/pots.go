package problem

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"example.com/poj/judge/internal/text"
)

// Pots is POJ 3414.
var Pots = &Problem{
	Name: "pots", Number: "3414", Time: time.Second, MemoryMiB: 64,
	Count: potsUpTo(maxLitres), At: potsAt, Kinds: potsKinds, read: readPots,
}

const (
	maxLitres      = 100
	potsImpossible = "impossible"
)

type pots struct{ a, b, c int }

// levels holds the litres in each pot.
type levels [2]int

// An operation is fill, drop or pour, plus the index of the pot that it acts on.
type operation uint8

const (
	fill operation = 2 * iota
	drop
	pour
)

var operationNames = []string{"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"}

func readPots(r *reader) (Input, error) {
	var abc [3]int
	for i, name := range []string{"A", "B", "C"} {
		if err := r.fill(",，"); err == io.EOF && i > 0 {
			return nil, fmt.Errorf("incomplete case: the input ends before %s", name)
		} else if err != nil {
			return nil, err
		}
		n, err := strconv.ParseUint(r.words[0], 10, 8)
		if err != nil || n < 1 || n > maxLitres {
			return nil, fmt.Errorf("%s is %q; expected a number from 1 to %d", name, text.Clip(r.words[0], 20), maxLitres)
		}
		abc[i] = int(n)
		r.words = r.words[1:]
	}
	return pots{abc[0], abc[1], abc[2]}, nil
}

func (p pots) String() string { return fmt.Sprintf("%d %d %d\n", p.a, p.b, p.c) }

func (p pots) larger() int { return max(p.a, p.b) }

func (p pots) capacity() levels { return levels{p.a, p.b} }

func (p pots) illegal() error {
	if p.c > p.larger() {
		return fmt.Errorf("neither pot holds C = %d litres", p.c)
	}
	return nil
}

func (p pots) apply(l levels, op operation) levels {
	pot, other := op%2, 1-op%2
	switch op - pot {
	case fill:
		l[pot] = p.capacity()[pot]
	case drop:
		l[pot] = 0
	case pour:
		amount := min(l[pot], p.capacity()[other]-l[other])
		l[pot] -= amount
		l[other] += amount
	}
	return l
}

func (p pots) reached(l levels) bool { return l[0] == p.c || l[1] == p.c }

// oneWay only ever pours out of the source pot, filling it when it is empty and
// emptying the other when that is full, until both are empty again. On the way
// it leaves every multiple of gcd(A,B) that fits in a pot.
func (p pots) oneWay(source operation) iter.Seq2[operation, levels] {
	return func(yield func(operation, levels) bool) {
		target := 1 - source
		for l := (levels{}); ; {
			op := pour + source
			if l[target] == p.capacity()[target] {
				op = drop + target
			} else if l[source] == 0 {
				op = fill + source
			}
			l = p.apply(l, op)
			if l == (levels{}) || !yield(op, l) {
				return
			}
		}
	}
}

// shortest returns every shortest sequence, pot 1 as the source first.
func (p pots) shortest() (best [][]operation) {
	if p.illegal() != nil || p.c%gcd(p.a, p.b) != 0 {
		return nil
	}
	for source := range operation(2) {
		steps := make([]operation, 0, 2*(p.a+p.b))
		for op, l := range p.oneWay(source) {
			steps = append(steps, op)
			if p.reached(l) {
				break
			}
		}
		if best == nil || len(steps) < len(best[0]) {
			best = [][]operation{steps}
		} else if len(steps) == len(best[0]) {
			best = append(best, steps)
		}
	}
	return best
}

func (p pots) Answer() string {
	best := p.shortest()
	if best == nil {
		return potsImpossible + "\n"
	}
	lines := append(make([]string, 0, len(best[0])+2), strconv.Itoa(len(best[0])))
	for _, op := range best[0] {
		lines = append(lines, operationNames[op])
	}
	return strings.Join(append(lines, ""), "\n")
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
