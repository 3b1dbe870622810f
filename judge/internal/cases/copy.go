package cases

import (
	"regexp"
	"slices"
)

// copyEnding is what an editor, a patch or an ICPC package adds to the name of a file
// to name another version of it: 1.in~, 1.in.bak, 1.in.statement.
var copyEnding = regexp.MustCompile(`(?i)(\.~\d+~|~|\.(bak|orig|statement|download))$`)

func (c *candidate) namedAsCopy() bool { return copyEnding.MatchString(c.name) }

// originalOf turns 1.in.bak into 1.in, and leaves any other name as it is.
func originalOf(name string) string { return copyEnding.ReplaceAllString(name, "") }

// splitCopies sets apart the copies of files that belong to a pair. Without its
// original, a 1.in.bak is a file like any other, and pairs with a 1.out.bak.
func splitCopies(candidates []*candidate) (others, copies []*candidate) {
	if !slices.ContainsFunc(candidates, (*candidate).namedAsCopy) {
		return candidates, nil
	}
	var trial []*candidate // of its own, since pairUp leaves its marks
	for _, c := range candidates {
		trial = append(trial, newCandidate(c.file))
	}
	pairs, _ := dropDoubtful(pairUp(trial))
	inAPair := map[string]bool{}
	for _, p := range pairs {
		inAPair[p.input.name] = true
		inAPair[p.answer.name] = true
	}
	for _, c := range candidates {
		if c.namedAsCopy() && inAPair[originalOf(c.name)] {
			copies = append(copies, c)
		} else {
			others = append(others, c)
		}
	}
	return others, copies
}
