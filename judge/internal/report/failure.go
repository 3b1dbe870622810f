package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/text"
)

const stderrLines = 4 // or twice that, where no picture needs the room

// evidence shows a failed case. It fits a screen, unless a text is to be shown in full.
func (p *Printer) evidence(res engine.Result, verbose bool) {
	e := res.Evidence
	input, whole := e.Input.AsInput()
	if !whole && e.Input.Full != "" {
		input = inFull(e.Input)
	}
	if e.InputLacksNewline {
		input = append(input, "(the input has no newline at its end)")
	}
	p.section("Input", input)
	if res.Case.Answer != nil {
		left, right := columns(e.Answer.Excerpt, e.Output.Excerpt)
		p.Lines("")
		p.Lines(sideBySide(left.lines, right.lines)...)
		if left.cut {
			p.section("Expected, in full", inFull(e.Answer))
		}
		if right.cut {
			p.section("Actual, in full", inFull(e.Output))
		}
	}
	stderr := text.LastLines(res.Stderr, max(2*stderrLines-len(e.Picture), stderrLines))
	if verbose {
		stderr = text.Lines(res.Stderr)
		if len(res.Stderr) >= engine.StderrShown {
			stderr = slices.Insert(stderr, 0, fmt.Sprintf("... only the last %d KiB are kept", engine.StderrShown>>10))
		}
	}
	p.section("Standard error", stderr)
	if len(e.Picture) > 0 {
		p.section(e.Picture[0], clipLines(e.Picture[1:], 7, 2))
	}
	p.section("Hint", text.Wrap(e.Hint, 78))
}

// inFull returns no lines for a text of which only the excerpt has been kept.
func inFull(e engine.Exhibit) (lines []string) {
	if e.Full == "" {
		return nil
	}
	lines = strings.Split(strings.TrimSuffix(e.Full, "\n"), "\n")
	if e.Clipped {
		lines = append(lines, fmt.Sprintf("... only the first %d KiB are shown", engine.FullSize>>10))
	}
	return lines
}

func (p *Printer) section(title string, lines []string) {
	if len(lines) == 0 {
		return
	}
	if p.hasWritten {
		p.Lines("")
	}
	p.Lines(title + ":")
	for _, line := range lines {
		p.Lines(strings.TrimRight("  "+line, " "))
	}
}
