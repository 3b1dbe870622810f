package cases

// This file deals with an input that has no answer: whether -fill may write one, and under what name.

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// loneInput makes a case of an input without an answer, if -fill asks for that and
// may do so. Otherwise the input is an error, or is named as not run.
func (s *survey) loneInput(c *candidate, needsPartner bool) error {
	answerName := c.answerName(s.examples[c.style()])
	stray := s.strayAnswers[c.subject()]
	switch {
	case s.unanswered && stray == nil && s.namedLikeACase(c):
		name := s.addCase(c, nil)
		s.Missing[name] = s.folder.name(answerName)
	case s.unanswered || !needsPartner:
		s.notRun[c.name] = true
	case stray != nil:
		return fmt.Errorf("%s has no answer: if %s is its answer, rename that to %s", s.folder.name(c.name), stray.name, answerName)
	default:
		return fmt.Errorf("%s has no answer: add %s, remove it, or have judge test -fill write it", s.folder.name(c.name), answerName)
	}
	return nil
}

// noteLeftOvers looks over all the files without a partner, before any is decided.
func (s *survey) noteLeftOvers(data []*candidate) {
	s.strayAnswers = map[string]*candidate{}
	s.hasPlainCase = len(s.examples) > 0
	for _, c := range data {
		if c.paired || c.beatenBy != nil || c.namedAsCopy() {
			continue
		}
		if c.says(input) && c.plainlyACase() {
			s.hasPlainCase = true
		} else if c.isStrayAnswer() {
			s.strayAnswers[c.subject()] = c
		}
	}
}

// subject is what is left of a name without its words, its signs and a .txt. So 2.in
// shares its subject with 2.out.txt, output2.txt and out/2.txt, though it pairs with none.
func (c *candidate) subject() string {
	bareName := respell(c.name, c.words, func(i int) string {
		if c.words[i].whole {
			return ""
		}
		return c.words[i].text
	})
	var parts []string
	for _, part := range strings.Split(strings.TrimSuffix(fold(bareName), ".txt"), "/") {
		if part = strings.Trim(part, "._- "); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "/")
}

// IsSample reports whether a name says that its case is one from the problem's statement.
var IsSample = regexp.MustCompile(`(?i)sample|example|样例`).MatchString

// plainlyACase is true of big.in, input3.txt, 7/input.txt and sample_input.txt, and
// false of input_format.txt and in/notes.txt.
func (c *candidate) plainlyACase() bool {
	w, _ := c.lastSureWord()
	wordIsExtension := extension(c.name) == "."+w.text
	return wordIsExtension || c.numbered() || c.bare() || IsSample(path.Base(c.name))
}

// namedLikeACase takes a doubtful name such as input_a.txt only if a pair is named in
// that style, or if the folder has nothing better.
func (s *survey) namedLikeACase(c *candidate) bool {
	if c.namedAsCopy() {
		return false
	}
	return c.plainlyACase() || s.examples[c.style()] != nil || !s.hasPlainCase
}

// answerName returns the name for the answer to an input. It follows the example,
// a pair of the input's style, if there is one.
func (c *candidate) answerName(example *pair) string {
	switch {
	case example == nil:
		return c.withWordForOutput()
	case len(example.input.words) < len(example.answer.words):
		return c.withWordAdded(example)
	case len(example.input.words) == len(c.words):
		return c.withWordsChanged(example)
	}
	return c.withWordForOutput()
}

// withWordAdded turns 2.txt into 2_ans.txt, after the example of 1.txt and 1_ans.txt.
func (c *candidate) withWordAdded(example *pair) string {
	afterWord := example.answer.name[example.answerWord.to:]                 // .txt
	addition := example.answer.name[len(example.input.name)-len(afterWord):] // _ans.txt
	return strings.TrimSuffix(c.name, afterWord) + addition
}

// withWordsChanged turns in/2.in into out/2.out, after the example of in/1.in and out/1.out.
func (c *candidate) withWordsChanged(example *pair) string {
	return respell(c.name, c.words, func(i int) string {
		own, theirs := c.words[i], example.answer.words[i]
		if theirs.text == example.input.words[i].text {
			return c.name[own.from:own.to]
		}
		return example.answer.name[theirs.from:theirs.to]
	})
}

var wordForOutput = strings.NewReplacer("input", "output", "inp", "out", "in", "out", "输入", "输出")

// withWordForOutput turns input3.txt into output3.txt, and SUM.INP into SUM.OUT.
func (c *candidate) withWordForOutput() string {
	w, ok := c.lastSureWord()
	if !ok {
		return c.name
	}
	replacement := wordForOutput.Replace(w.text)
	if spelled := c.name[w.from:w.to]; spelled == strings.ToUpper(spelled) {
		replacement = strings.ToUpper(replacement)
	}
	return c.name[:w.from] + replacement + c.name[w.to:]
}
