package cases

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The words by which a path says what its file is. The weak ones count only
// where they make a pair, since they turn up in other names too.
const (
	inputWords  = `inputs?|inp|in|输入`
	answerWords = `expected(?:[-_ ]?out(?:put)?s?)?|answers?|ans|答案`
	outputWords = `outputs?|outp|out|输出`
	weakInputs  = `\.dat$|i`
	weakAnswers = `\.a$|ok|exp(?:ect)?|correct|sol(?:utions?)?`
	weakOutputs = `oup|res(?:ults?)?|ou?`
)

type role int

const (
	input  role = iota
	answer      // wins over an output, which beside it is the user's own
	output
)

// A word is one that says input or answer, at its place in a path.
type word struct {
	text     string // in small letters
	role     role
	from, to int
	weak     bool
	whole    bool // no other letter touches it, but for a capital that starts a word
}

var anyWord = func() *regexp.Regexp {
	groups := []string{inputWords, answerWords, outputWords, weakInputs, weakAnswers, weakOutputs}
	re := regexp.MustCompile("(" + strings.Join(groups, ")|(") + ")")
	re.Longest()
	return re
}()

func wordsIn(name string) (words []word) {
	folded := foldASCII(name)
	for _, at := range anyWord.FindAllStringSubmatchIndex(folded, -1) {
		group := slices.IndexFunc(at[2:], func(i int) bool { return i >= 0 }) / 2
		w := word{role: role(group % 3), weak: group >= 3, from: at[0], to: at[1]}
		if name[w.from] == '.' {
			w.from++
		}
		w.text, w.whole = folded[w.from:w.to], isBoundary(name, w.from) && isBoundary(name, w.to)
		if len(w.text) > 1 || w.whole && !strings.Contains(name[w.to:], "/") { // folder I is a contest's problem
			words = append(words, w)
		}
	}
	return words
}

func isBoundary(s string, at int) bool {
	small := func(c byte) bool { return 'a' <= c && c <= 'z' }
	letter := func(c byte) bool { return small(c | 0x20) }
	return at == 0 || at == len(s) || !letter(s[at-1]) || !letter(s[at]) || small(s[at-1]) && !small(s[at])
}

func foldASCII(s string) string {
	folded := []byte(s)
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}

// fold ignores letter case, but keeps names apart that are not UTF-8.
func fold(s string) string {
	if utf8.ValidString(s) {
		return strings.ToLower(s)
	}
	return foldASCII(s)
}

// respell returns a name with each of its words replaced.
func respell(name string, words []word, replace func(i int) string) string {
	for i, w := range slices.Backward(words) {
		name = name[:w.from] + replace(i) + name[w.to:]
	}
	return name
}

// without returns a name with one word, and the sign before it, taken out.
func without(name string, w word) string {
	return strings.TrimRight(name[:w.from], "._- ") + name[w.to:]
}

// extension is in small letters. A number, as in a.in.1, is none.
func extension(name string) string {
	if ext := foldASCII(path.Ext(name)); strings.Trim(ext, ".0123456789") != "" {
		return ext
	}
	return ""
}

func stem(name string) string { return name[:len(name)-len(extension(name))] }

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// naturalKey sorts 2 before 10, by writing each number after its length, and
// keeps a subfolder's cases together.
func naturalKey(name string) string {
	var key []byte
	for name = strings.ReplaceAll(strings.ToLower(name), "/", "\x00"); name != ""; {
		rest := strings.TrimLeft(name, "0123456789")
		if rest == name {
			key, name = append(key, name[0]), name[1:]
			continue
		}
		number := strings.TrimLeft(name[:len(name)-len(rest)], "0")
		key, name = append(append(key, '0', byte(len(number))), number...), rest
	}
	return string(key)
}
