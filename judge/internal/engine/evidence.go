package engine

import (
	"io"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// Evidence is what is worth showing of a failed case.
type Evidence struct {
	Input, Answer, Output Exhibit
	InputLacksNewline     bool // at its end
	Picture               []string
	Hint                  string // the likely remedy, if there is one
}

// An Exhibit is one of the texts of a case.
type Exhibit struct {
	text.Excerpt
	Full    string // for a reader who wants more than the excerpt, or else ""
	Clipped bool   // Full is only the start
}

// FullSize is the most of a text that is ever shown.
const FullSize = 64 << 10

// gather reads the input from its source, not from the copy that the solution had.
func (j Judge) gather(c cases.Case, answer, output cases.Source, diff verdict.Difference) (e Evidence, err error) {
	if e.Input, err = exhibit(c.Input, text.Position{}, j.InFull); err != nil {
		return Evidence{}, err
	}
	last := &text.Tail{Size: 1}
	if _, err := c.Input.WriteTo(last); err != nil {
		return Evidence{}, err
	}
	e.InputLacksNewline = last.String() != "" && last.String() != "\n"
	if e.Answer, err = exhibit(answer, diff.InAnswer, j.InFull || cases.IsSample(c.Name)); err != nil {
		return Evidence{}, err
	}
	const largestSample = 4 << 10 // one that is larger was not printed in a statement
	if !j.InFull && len(e.Answer.Full) > largestSample {
		e.Answer.Full = ""
	}
	if e.Output, err = exhibit(output, diff.InOutput, j.InFull); err != nil {
		return Evidence{}, err
	}
	lineEndsMayBeTheDifference := j.Rules.Exact && diff.Verdict == verdict.PE
	if !lineEndsMayBeTheDifference {
		e.Answer.dropCRs()
		e.Output.dropCRs()
	}
	return e, nil
}

// dropCRs is for an output whose line ends are not what is wrong with it.
func (e *Exhibit) dropCRs() {
	for i, line := range e.Lines {
		e.Lines[i] = strings.TrimSuffix(line, "\r")
	}
	e.Full = strings.ReplaceAll(e.Full, "\r\n", "\n")
}

func exhibit(source cases.Source, at text.Position, inFull bool) (Exhibit, error) {
	excerpt, err := Around(source, at)
	if err != nil || !inFull {
		return Exhibit{Excerpt: excerpt}, err
	}
	start, err := source.Head(FullSize + 1)
	if err != nil {
		return Exhibit{}, err
	}
	return Exhibit{excerpt, string(start[:min(len(start), FullSize)]), len(start) > FullSize}, nil
}

// Around is text.Around for a source.
func Around(source cases.Source, at text.Position) (excerpt text.Excerpt, err error) {
	err = source(func(r io.Reader) (err error) {
		excerpt, err = text.Around(r, at)
		return err
	})
	return excerpt, err
}

const guardFreopen = "put freopen inside #ifndef ONLINE_JUDGE ... #endif"

// hint names a remedy only on evidence: the program has not touched its input, or
// another way of comparing has been tried and accepts the output.
func (j Judge) hint(ran run, answer, output *spool, res Result) string {
	if ran.readsElsewhere && !ran.misdirected() { // whose reason says it already
		return "The program read none of its input. It opens a file, but runs in an empty folder. Read standard input, or " + guardFreopen + "."
	}
	if res.Verdict == verdict.WA {
		if hint := encodingHint(answer, output); hint != "" {
			return hint
		}
	}
	comparisonDecided := j.Check == nil && ran.process.Verdict == verdict.AC && res.Case.Answer != nil
	if !comparisonDecided {
		return ""
	}
	if flag := j.Rules.Remedy(answer.reader(), output.reader()); flag != "" {
		return "If the problem allows it, " + flag + " would accept this output."
	}
	return ""
}

// encodingHint says why one of the two texts is shown with bytes in hex.
func encodingHint(answer, output *spool) string {
	answerIsUTF8, outputIsUTF8 := text.IsUTF8(answer.reader()), text.IsUTF8(output.reader())
	switch {
	case answerIsUTF8 && !outputIsUTF8:
		return "The output is not UTF-8. Does it hold a prompt, or other text from a source that was saved as GBK?"
	case outputIsUTF8 && !answerIsUTF8:
		return "The expected answer is not UTF-8. Was its file saved as GBK?"
	}
	return ""
}
