package problem

import (
	"fmt"
	"slices"

	"example.com/poj/judge/internal/text"
)

// A replay follows a sequence of any length, and keeps the part worth drawing.
type replay struct {
	pots      pots
	levels    levels
	count     int
	kept      []step        // the first ones and the last few
	following [][]operation // the shortest sequences that start this way
	astray    int           // the first step that none of them takes, or 0
}

// A step is an operation, counted from 1, and the levels that it leaves.
type step struct {
	number int
	op     operation
	after  levels
}

const (
	firstStepsKept = 2*maxLitres + 8 // well past the longest answer, and so past any detour
	lastStepsKept  = 4
)

func (r *replay) step(op operation) {
	r.levels = r.pots.apply(r.levels, op)
	r.count++
	if len(r.following) > 0 {
		r.following = slices.DeleteFunc(r.following, func(steps []operation) bool {
			return r.count > len(steps) || steps[r.count-1] != op
		})
		if len(r.following) == 0 {
			r.astray = r.count
		}
	}
	r.kept = append(r.kept, step{r.count, op, r.levels})
	if len(r.kept) > firstStepsKept+lastStepsKept {
		r.kept = slices.Delete(r.kept, firstStepsKept, firstStepsKept+1)
	}
}

// draw returns the few steps around the first detour and, if the fault is in how the
// sequence ends, the last two.
func (r *replay) draw(withEnd bool) []string {
	if r.count == 0 {
		return nil
	}
	focus := r.astray
	if len(r.following) > 0 { // it has stopped short, on the right way
		focus = r.count
	}
	focus = max(focus, 1) // where no sequence is right
	wanted := func(number int) bool {
		return focus-2 <= number && number <= focus+1 || withEnd && number >= r.count-1
	}
	// A step that would be the only one left out takes no more room than a note of it.
	alone := func(number int) bool {
		return (number == 1 || wanted(number-1)) && (number == r.count || wanted(number+1))
	}

	lines := []string{"Your steps", r.pots.heading()}
	last := 0 // that has been drawn
	for _, s := range r.kept {
		if !wanted(s.number) && !alone(s.number) {
			continue
		}
		if skipped := s.number - last - 1; skipped > 0 && last > 0 {
			lines = append(lines, "     ... "+text.Count(skipped, "more step"))
		}
		line := r.pots.row(s)
		if s.number == r.astray {
			line += "  <- first detour"
		}
		lines = append(lines, line)
		last = s.number
	}
	if last < r.count {
		lines = append(lines, "     and "+text.Count(r.count-last, "more step"))
	}
	return lines
}

// drawUpTo ends the picture on something that is no operation.
func (r *replay) drawUpTo(stranger, remark string) []string {
	if r.count == 0 {
		return nil
	}
	return append(r.draw(true), fmt.Sprintf("%3d  %-9s  <- %s", r.count+1, stranger, remark))
}
