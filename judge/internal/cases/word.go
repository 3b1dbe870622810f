package cases

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A role is what a word says that its file is.
type role int

const (
	input  role = iota
	answer      // what a program ought to print
	output      // the same, but beside an answer it is what the user's program did print
)

// vocabulary holds the words by which a path says what its file is. One with a dot counts
// only as the extension. A weak word turns up in other names too, as o does in main.o and
// res in resources, so it counts only where it makes a pair.
var vocabulary = []struct {
	role  role
	weak  bool
	words string
}{
	{role: input, words: "in inp input inputs 输入"},
	{role: answer, words: "ans answer answers expected expected_output 答案"},
	{role: output, words: "out outp output outputs 输出"},
	{role: input, weak: true, words: "i .dat"},
	{role: answer, weak: true, words: "ok exp expect correct sol solution solutions .a"},
	{role: output, weak: true, words: "o ou oup res result results"},
}

// anyWord has one group for each row of the vocabulary.
var anyWord = sync.OnceValue(func() *regexp.Regexp {
	var groups []string
	for _, row := range vocabulary {
		var patterns []string
		for _, w := range strings.Fields(row.words) {
			patterns = append(patterns, patternOf(w))
		}
		groups = append(groups, "("+strings.Join(patterns, "|")+")")
	}
	words := regexp.MustCompile(strings.Join(groups, "|"))
	words.Longest()
	return words
})

func patternOf(word string) string {
	switch {
	case word == "expected_output": // however it is joined, and as expected_out too
		return `expected[-_ ]?out(?:put)?s?`
	case strings.HasPrefix(word, "."):
		return regexp.QuoteMeta(word) + "$"
	}
	return word
}

// A word is one of the vocabulary, at its place in a path.
type word struct {
	text     string // in small letters
	role     role
	weak     bool
	from, to int
	whole    bool // as in t_in.txt and testIn.txt, but not in login.txt
}

// sure reports whether w says what its file is without a partner to confirm it.
// Polygon's .a is the one weak word that does.
func (w word) sure() bool { return w.whole && (!w.weak || w.text == "a") }

// wordsIn finds in and input in in/input1.txt.
func wordsIn(name string) (words []word) {
	folded := foldASCII(name)
	for _, match := range anyWord().FindAllStringSubmatchIndex(folded, -1) {
		w := word{from: match[0], to: match[1]}
		for i, row := range vocabulary {
			if groupStart := match[2*(i+1)]; groupStart >= 0 {
				w.role, w.weak = row.role, row.weak
			}
		}
		if name[w.from] == '.' {
			w.from++
		}
		w.text = folded[w.from:w.to]
		w.whole = isBoundary(name, w.from) && isBoundary(name, w.to)

		// One letter is a word in i1.txt. In fix.txt it is none, nor in I/1.txt,
		// where it is a contest's ninth problem.
		inFolderName := strings.Contains(name[w.to:], "/")
		if len(w.text) == 1 && (!w.whole || inFolderName) {
			continue
		}
		words = append(words, w)
	}
	return words
}

// isBoundary reports whether a word may start or end just before s[at].
func isBoundary(s string, at int) bool {
	if at == 0 || at == len(s) {
		return true
	}
	before, after := s[at-1], s[at]
	camelCase := isSmall(before) && isCapital(after)
	return camelCase || !isLetter(before) || !isLetter(after)
}

func isSmall(c byte) bool   { return 'a' <= c && c <= 'z' }
func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool  { return isSmall(c) || isCapital(c) }

// respell returns a name with each of its words replaced.
func respell(name string, words []word, replace func(i int) string) string {
	for i, w := range slices.Backward(words) {
		name = name[:w.from] + replace(i) + name[w.to:]
	}
	return name
}

// without takes a word, and the sign before it, out of a name: 3_ans.txt gives 3.txt.
func without(name string, w word) string {
	return strings.TrimRight(name[:w.from], "._- ") + name[w.to:]
}
