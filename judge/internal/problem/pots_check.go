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
		found.Outcome = verdict.Wrong(fmt.Sprintf("says %s, but it can be done in %s", s.Quoted(), text.Count(len(best[0]), "step")))
	case slices.ContainsFunc(operationNames, s.Is):
		found.Outcome = verdict.Wrong(fmt.Sprintf("line %d: the number of steps is missing before %s", s.At.Line, s.Quoted()))
	case !isCount(first):
		found.Outcome = verdict.Wrong(fmt.Sprintf("line %d: %s is neither a number of steps nor %s", s.At.Line, s.Quoted(), potsImpossible))
	default:
		return p.checkSequence(best, s)
	}
	return found, s.Err()
}

// checkSequence starts with s on the number of steps.
func (p pots) checkSequence(best [][]operation, s *verdict.Scanner) (verdict.Finding, error) {
	claimed := verdict.Shown(string(s.Token))
	layout := verdict.Starts(s, 1)
	r := replay{pots: p, following: slices.Clone(best)}
	for s.Scan() {
		op := slices.IndexFunc(operationNames, s.Is)
		if op < 0 {
			return r.stranger(s), s.Err()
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
	return verdict.Finding{Outcome: verdict.Wrong(reason), Picture: r.draw(!p.reached(r.levels))}, cmp.Or(s.Err(), fault)
}

// stranger is the finding for a token that is no operation. It looks at the rest of the
// line, since "POUR(2, 1)" is one operation with a stray blank, and not two bad ones.
func (r *replay) stranger(s *verdict.Scanner) verdict.Finding {
	printed := s.RestOfLine()
	reason := fmt.Sprintf("line %d: %s is not an operation", s.At.Line, verdict.Quote(printed))
	remark := "not an operation"
	closedUp := strings.Join(strings.Fields(printed), "")
	if slices.Contains(operationNames, closedUp) {
		reason = fmt.Sprintf("line %d: %s has a stray blank; write %s", s.At.Line, verdict.Quote(printed), closedUp)
		remark = "a stray blank"
	}
	return verdict.Finding{Outcome: verdict.Wrong(reason), Picture: r.drawUpTo(verdict.Shown(printed), remark)}
}
