package cases

import (
	"path"
	"slices"
)

// A pair is two files whose paths differ only in words that say input or answer.
type pair struct {
	input, answer *candidate
	answerWord    word   // the answer's last word that the input does not have
	caseName      string // once it has become a case

	// The rest is what tieBreaks look at.
	wordAdded    bool // the input has no word in its place
	classic      bool // NAME.in with NAME.out or NAME.ans
	changedWords int
	unlikeness   int // of the changed words; see unlikeness
}

// tieBreaks decide between two pairs that want the same file. The first that
// gives them different penalties counts, and the lower penalty wins.
var tieBreaks = []func(*pair) (penalty int){
	// in1 goes with out1 rather than with in1.a.
	func(p *pair) int { return oneIf(p.wordAdded) },
	// A.in goes with a.out rather than with A.outp.
	func(p *pair) int { return oneIf(!p.classic) },
	// A.in goes with A.out rather than with a.ans, which is left for a.in.
	func(p *pair) int { return oneIf(!p.wordAdded && p.input.skeleton != p.answer.skeleton) },
	// in1 goes with sol1 rather than with out1.
	func(p *pair) int { return oneIf(p.answerWord.role == output) },
	// in1 goes with out1 rather than with oup1.
	func(p *pair) int { return oneIf(!p.wordAdded && p.answerWord.weak) },
	// in/in1 goes with in/answer1 rather than with ans/ans1.
	func(p *pair) int { return p.changedWords },
	// input1 goes with output1 rather than with out1.
	func(p *pair) int { return p.unlikeness },
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func likelierFirst(a, b *pair) int {
	for _, penalty := range tieBreaks {
		if difference := penalty(a) - penalty(b); difference != 0 {
			return difference
		}
	}
	return 0
}

// pairUp takes the possible pairs from the likeliest down, and uses no file twice.
// It notes in each candidate what became of it.
func pairUp(candidates []*candidate) (pairs []*pair) {
	possible := possiblePairs(candidates)
	slices.SortStableFunc(possible, likelierFirst)
	pairOfInput := map[*candidate]*pair{}
	for _, p := range possible {
		if p.input.paired || p.answer.paired {
			if p.answer.beatenBy == nil {
				p.answer.beatenBy = pairOfInput[p.input]
			}
			continue
		}
		p.input.paired, p.answer.paired = true, true
		pairOfInput[p.input] = p
		pairs = append(pairs, p)
	}
	for _, p := range possible {
		if taken := pairOfInput[p.input]; taken != nil && taken.classic && !p.wordAdded {
			taken.preferAnswer(p)
		}
	}
	return pairs
}

// preferAnswer lets a file that says answer, and has found no other input, replace the
// .out of a classic pair. Beside 1.exp, a 1.out is what the user's own program once printed,
// and comparing with that would accept the same mistake again.
func (p *pair) preferAnswer(other *pair) {
	if p.answerWord.role != output || other.answerWord.role != answer || other.answer.paired {
		return
	}
	p.answer.paired = false
	p.answer.beatenBy = p
	p.answer = other.answer
	p.answer.paired = true
	p.answerWord = other.answerWord
}

func possiblePairs(candidates []*candidate) (possible []*pair) {
	bySkeleton := map[string][]*candidate{}
	byName := map[string]*candidate{}
	for _, c := range candidates {
		skeleton := fold(c.skeleton)
		bySkeleton[skeleton] = append(bySkeleton[skeleton], c)
		byName[c.name] = c
	}
	for _, ans := range candidates {
		for _, in := range bySkeleton[fold(ans.skeleton)] {
			if p := wordForWord(in, ans); p != nil {
				possible = append(possible, p)
			}
		}
		// An input needs no word of its own: 01.a answers 01.
		for _, w := range ans.words {
			in := byName[without(ans.name, w)]
			if in != nil && w.role != input && w.sure() {
				possible = append(possible, &pair{input: in, answer: ans, answerWord: w, wordAdded: true})
			}
		}
	}
	return possible
}

// wordForWord pairs two files of one skeleton if, wherever their words differ, the
// first says input and the second does not. Otherwise it returns nil.
func wordForWord(in, ans *candidate) *pair {
	p := &pair{input: in, answer: ans}
	for i, ansWord := range ans.words {
		inWord := in.words[i]
		if inWord.text == ansWord.text {
			continue
		}
		if inWord.role != input || ansWord.role == input {
			return nil
		}
		p.answerWord = ansWord
		p.changedWords++
		p.unlikeness += unlikeness(inWord, ansWord)
	}
	if p.changedWords == 0 {
		return nil
	}
	onlyExtensionChanges := p.changedWords == 1 && p.endsInWord()
	p.classic = onlyExtensionChanges && in.classic() && ans.classic()
	return p
}

// unlikeness is 0 for in with out and for input with output, where the answer's
// word is one letter longer, and grows from there.
func unlikeness(in, ans word) int {
	excess := len(ans.text) - len(in.text) - 1
	return max(excess, -excess)
}

func (p *pair) endsInWord() bool { return p.answerWord.to == len(p.answer.name) }

// doubtful reports whether p may well be no case: a bare input.txt and output.txt
// are often the user's scratch files, and login.txt and logout.txt pair by accident.
func (p *pair) doubtful() bool {
	if p.classic {
		return false
	}
	faintWord := !p.answerWord.whole || len(p.answerWord.text) == 1
	accidental := faintWord && !hasDigit(p.input.name) && !p.endsInWord()
	return p.input.bare() || accidental
}

// dropDoubtful keeps a doubtful pair only where it is the best that its folder has:
// 7/input.txt is a case, but an input.txt beside 1.in, or above 7/, is none.
func dropDoubtful(all []*pair) (kept, dropped []*pair) {
	hasBetter := map[string]bool{} // by folder
	for _, p := range all {
		dir := path.Dir(p.input.name)
		if !p.doubtful() {
			hasBetter[dir] = true
		}
		for dir != "." {
			dir = path.Dir(dir)
			hasBetter[dir] = true
		}
	}
	for _, p := range all {
		if p.doubtful() && hasBetter[path.Dir(p.input.name)] {
			dropped = append(dropped, p)
		} else {
			kept = append(kept, p)
		}
	}
	return kept, dropped
}
