package cases

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A half is a file that may be an input or an answer.
type half struct {
	file
	words []word
	frame string // the name with its words blanked out
	taken bool   // by a pair
	rival *pair  // whose input it would also have answered
}

func newHalf(f file) *half {
	words := wordsIn(f.name)
	return &half{file: f, words: words, frame: respell(f.name, words, func(int) string { return "\x00" })}
}

// usual reports whether h has the naming of NAME.in and NAME.out.
func (h *half) usual() bool {
	return slices.Contains([]string{".in", ".out", ".ans"}, extension(h.name))
}

// bare reports whether the name of the file is only a word, as input.txt is.
func (h *half) bare() bool { return strings.Trim(stem(path.Base(h.frame)), "\x00.") == "" }

// naming is equal for files that are named in the same way.
func (h *half) naming() string {
	naming := extension(h.name)
	if hasDigit(path.Base(h.name)) {
		naming += " 0"
	}
	for _, w := range h.words {
		if w.whole && !w.weak {
			naming += " " + w.text
		}
	}
	return naming
}

// A pair is two files whose paths differ only in words that say input or answer.
type pair struct {
	input, answer *half
	usual         bool
	says          word  // the last such word of the answer
	doubt         []int // less for the likelier of two pairs that share a file
}

// matchUp returns the pairs among halves, and marks their files as taken.
func matchUp(halves []*half) (pairs []*pair) {
	byFrame, byName := map[string][]*half{}, map[string]*half{}
	for _, h := range halves {
		byFrame[fold(h.frame)], byName[h.name] = append(byFrame[fold(h.frame)], h), h
	}
	var candidates []*pair
	for _, answer := range halves {
		for _, in := range byFrame[fold(answer.frame)] {
			if p := wordForWord(in, answer); p != nil {
				candidates = append(candidates, p)
			}
		}
		for _, w := range answer.words { // only the answer may have a word: 01 and 01.a
			if in := byName[without(answer.name, w)]; in != nil && w.role != input && w.whole && (!w.weak || w.text == "a") {
				candidates = append(candidates, &pair{input: in, answer: answer, says: w, doubt: []int{2, int(w.role)}})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b *pair) int { return slices.Compare(a.doubt, b.doubt) })
	answered := map[*half]*pair{}
	for _, p := range candidates {
		if !p.input.taken && !p.answer.taken {
			p.input.taken, p.answer.taken, answered[p.input] = true, true, p
			pairs = append(pairs, p)
		} else if p.answer.rival == nil {
			p.answer.rival = answered[p.input]
		}
	}
	return pairs
}

// wordForWord pairs two files of one frame, or returns nil.
func wordForWord(in, answer *half) *pair {
	p := &pair{input: in, answer: answer}
	differences, mismatch := 0, 0
	for i, w := range answer.words {
		if other := in.words[i]; other.text != w.text {
			if other.role != input || w.role == input {
				return nil
			}
			p.says, differences = w, differences+1
			mismatch += max(len(w.text)-len(other.text)-1, len(other.text)+1-len(w.text)) // in goes with out, input with output
		}
	}
	if differences == 0 {
		return nil
	}
	p.usual = differences == 1 && p.says.to == len(answer.name) && in.usual() && answer.usual()
	p.doubt = []int{unless(p.usual), unless(in.frame == answer.frame), int(p.says.role), unless(!p.says.weak), differences, mismatch}
	return p
}

func unless(fine bool) int {
	if fine {
		return 0
	}
	return 1
}

// scratch reports whether p is a case only where there is no other: a bare
// input.txt and output.txt, or login.txt and logout.txt.
func (p *pair) scratch() bool {
	return !p.usual && (p.input.bare() || (!p.says.whole || len(p.says.text) == 1) && !hasDigit(p.input.name) && p.says.to < len(p.answer.name))
}

var (
	codeOrDocument = regexp.MustCompile(`^\.(c|cc|cpp|cxx|h|hpp|go|py|java|class|rs|js|pas|sh|bat|exe|md|tex|pdf|html|png|jpg)$`)
	programStart   = regexp.MustCompile(`^(#!|\x7FELF|!<arch>)`)
)

// isData tells a case's file from a source, a document or a program.
func (f Folder) isData(h *half) bool {
	ext := extension(h.name)
	if h.regular && (ext == "" || ext == ".a" || ext == ".o" || path.Base(h.name) == "a.out") {
		head, _ := f.source(h.file).Head(8) // one that cannot be read is reported as a case
		const machO = "\xCF\xFA\xED\xFE"
		return !programStart.Match(head) && !strings.HasPrefix(string(head), machO)
	}
	return !codeOrDocument.MatchString(ext)
}
