package cases

import "strings"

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
