package report

import (
	"fmt"
	"strings"

	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/text"
)

const stderrLines = 4 // or twice that, where no picture needs the room

// evidence shows a failed case, within a screen.
func (p *Printer) evidence(res engine.Result) {
	e := res.Evidence
	var input []string
	for _, line := range e.Input.Lines {
		input = append(input, text.Clip(text.Safe(line), 78))
	}
	if e.Input.More {
		input = append(input, "...")
	} else if input == nil {
		input = []string{"(empty)"}
	}
	p.section("Input", input)
	if res.Case.Answer != nil {
		p.Lines("")
		p.Lines(difference(e.Answer, e.Output)...)
	}
	p.section("Standard error", text.LastLines(res.Stderr, max(2*stderrLines-len(e.Picture), stderrLines)))
	if len(e.Picture) > 0 {
		p.section(e.Picture[0], clipLines(e.Picture[1:], 5, 2))
	}
}

// Fault shows the faulty line, if one has been found, and says how sure that is.
func (p *Printer) Fault(f *diagnose.Fault) {
	if f == nil || p.json {
		return
	}
	title := "A lead, which may be unrelated"
	if f.Certain {
		title = "This is the cause"
	}
	quoted := fmt.Sprintf("%d| %s", f.Line, strings.ReplaceAll(f.Text, "\t", " "))
	p.section(title, []string{fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message), text.Clip(text.Safe(quoted), 78)})
	p.Fault(f.Earlier)
}

func (p *Printer) section(title string, lines []string) {
	if len(lines) > 0 {
		p.Lines("", title+":")
	}
	for _, line := range lines {
		p.Lines(strings.TrimRight("  "+line, " "))
	}
}

const (
	columnWidth = 38
	roomAfter   = 14 // of a column, for the difference and what follows it
)

// difference shows two texts side by side, each cut so that the place where they
// part is in view, and equally far into its column.
func difference(answer, output text.Excerpt) []string {
	digits := len(fmt.Sprint(max(answer.First+len(answer.Lines), output.First+len(output.Lines))))
	room := columnWidth - len("> | ") - digits - roomAfter
	indent := min(max(text.Width(before(answer)), text.Width(before(output))), room)
	left, right := column("Expected", answer, " ", digits, indent), column("Actual", output, ">", digits, indent)
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	width := 16
	for _, line := range left {
		width = max(width, text.Width(line))
	}
	for i, line := range right {
		lines[i] = pad(lines[i], width+3) + line
	}
	return lines
}

// before returns what stands before the difference on its line.
func before(e text.Excerpt) string {
	if i := e.At.Line - e.First; i >= 0 && i < len(e.Lines) {
		return visible(e.Lines[i][:min(e.At.Offset, len(e.Lines[i]))])
	}
	return ""
}

func visible(s string) string { return strings.ReplaceAll(text.Safe(s), " ", "·") }

func column(title string, e text.Excerpt, pointer string, digits, indent int) []string {
	lines := []string{title + ":"}
	for i, line := range e.Lines {
		mark, shown := " ", visible(line)
		if e.First+i == e.At.Line {
			start := text.ClipLeft(before(e), indent)
			mark, shown = pointer, pad("", indent-text.Width(start))+start+visible(line[min(e.At.Offset, len(line)):])
		}
		lines = append(lines, text.Clip(fmt.Sprintf("%s %*d| %s", mark, digits, e.First+i, shown), columnWidth))
	}
	if e.More {
		return append(lines, "  ...")
	} else if e.Lines == nil {
		return append(lines, "  (nothing)")
	}
	return lines
}
