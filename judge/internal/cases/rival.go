package cases

import "slices"

// A Rival is a file that could be a case's answer, but is not taken for it.
type Rival struct {
	Case        string
	Used, Other string // the two files, as the user would write them
	Text        Source // of Other
}

// findRivals returns the files that lost a case to its answer, and those that are named
// like an answer to it but pair with nothing, as 1.ans.txt is beside 1.in.
func (s *survey) findRivals(pairs []*pair, data []*candidate) (rivals []Rival) {
	var bySubject map[string][]*pair // made only when needed: most folders have no stray
	for _, c := range data {
		var contested []*pair
		switch {
		case c.paired:
			continue
		case c.beatenBy != nil:
			contested = []*pair{c.beatenBy}
		case c.isStrayAnswer():
			if bySubject == nil {
				bySubject = groupBySubject(pairs)
			}
			contested = bySubject[c.subject()]
		}
		for _, p := range contested {
			if p.caseName != "" { // a doubtful pair is no case
				rivals = append(rivals, Rival{p.caseName, s.folder.name(p.answer.name), s.folder.name(c.name), s.folder.source(c.file)})
			}
		}
	}
	return rivals
}

func groupBySubject(pairs []*pair) map[string][]*pair {
	groups := map[string][]*pair{}
	for _, p := range pairs {
		subject := p.input.subject()
		groups[subject] = append(groups[subject], p)
	}
	return groups
}

// isStrayAnswer reports whether a file without a partner is named like an answer.
func (c *candidate) isStrayAnswer() bool {
	saysAnswer := slices.ContainsFunc(c.words, func(w word) bool { return w.whole && w.role != input })
	return saysAnswer && !c.says(input) && !c.namedAsCopy()
}
