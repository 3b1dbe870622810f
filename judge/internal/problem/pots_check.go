package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// Check replays the printed operations, and accepts any shortest sequence.
func (p pots) Check(output *verdict.Scanner) (verdict.Finding, error) {
	return p.checkAgainst(p.shortest(), output)
}

func (p pots) checkAgainst(best [][]operation, s *verdict.Scanner) (verdict.Finding, error) {
	s.Scan()
	first := string(s.Token)
	var found verdict.Finding
	switch {
	case first == "":
		found.Outcome = verdict.Silent
	case best == nil && strings.EqualFold(first, potsImpossible):
		found.Outcome = checkLoneWord(s, potsImpossible)
	case strings.EqualFold(first, potsImpossible):
		found.Outcome = verdict.Wrong(fmt.Sprintf("says %s, but it can be done in %s", first, text.Count(len(best[0]), "step")))
	case slices.ContainsFunc(operationNames, s.Is):
		found.Outcome = verdict.Wrong(fmt.Sprintf("line %d: the number of steps is missing before %s", s.At.Line, first))
	case !isCount(first):
		found.Outcome = verdict.Wrong(fmt.Sprintf("line %d: %s is neither a number of steps nor %s", s.At.Line, s.Shown(), potsImpossible))
	default:
		return p.checkSequence(best, s)
	}
	return found, s.Err()
}

// checkSequence starts with s on the number of steps.
func (p pots) checkSequence(best [][]operation, s *verdict.Scanner) (verdict.Finding, error) {
	claimed, layout := s.Shown(), verdict.Starts(s, 1)
	r := replay{pots: p, following: slices.Clone(best)}
	for s.Scan() {
		op := slices.IndexFunc(operationNames, s.Is)
		if op < 0 {
			reason := fmt.Sprintf("line %d: %s is not an operation", s.At.Line, s.Shown())
			return verdict.Finding{Outcome: verdict.Wrong(reason), Picture: r.draw(s.Shown())}, s.Err()
		}
		r.step(operation(op))
		if layout.Verdict == verdict.AC {
			layout = verdict.Starts(s, r.count+1)
		}
	}
	var reason string
	var fault error
	switch {
	case claimed == "1" && r.count != 1:
		reason = fmt.Sprintf("says 1 step, prints %d", r.count)
	case claimed != strconv.Itoa(r.count):
		reason = fmt.Sprintf("says %s steps, prints %d", claimed, r.count)
	case !p.reached(r.levels):
		reason = fmt.Sprintf("ends with %d and %d litres; neither is %d", r.levels[0], r.levels[1], p.c)
	case best == nil || r.count < len(best[0]):
		fault = fmt.Errorf("the judge is at fault: %s beat its reference on %q", text.Count(r.count, "valid step"), p)
	case r.count > len(best[0]):
		reason = fmt.Sprintf("valid, but %d steps where %d suffice", r.count, len(best[0]))
		if len(best[0]) == 1 {
			reason += "s"
		}
	default:
		return verdict.Finding{Outcome: layout}, s.Err()
	}
	return verdict.Finding{Outcome: verdict.Wrong(reason), Picture: r.draw("")}, cmp.Or(s.Err(), fault)
}

// A replay follows a sequence of any length, and keeps the part worth drawing.
type replay struct {
	pots      pots
	levels    levels
	count     int
	kept      []operation
	following [][]operation // the shortest sequences that start this way
	astray    int           // the first step that none of them takes, or 0
}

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
	const alwaysKept = 2 // where no sequence is right
	if len(r.following) > 0 || r.count <= max(alwaysKept, r.astray+1) {
		r.kept = append(r.kept, op)
	}
}
