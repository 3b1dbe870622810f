package report

import (
	"fmt"
	"strings"

	"example.com/poj/judge/internal/text"
)

// This file sets an answer and an output side by side.

const (
	columnWidth = 38
	roomAfter   = 14 // of a column, for the difference and what follows it
)

// A column is one of the two texts, as it is shown.
type column struct {
	lines []string
	cut   bool // some of the text is left out
}

// columns cuts each text so that the place where they part is in view, and equally
// far into its column.
func columns(answer, output text.Excerpt) (left, right column) {
	lastNumber := max(answer.First+len(answer.Lines), output.First+len(output.Lines))
	digits := len(fmt.Sprint(lastNumber))
	room := columnWidth - len("> | ") - digits - roomAfter
	indent := min(max(text.Width(before(answer)), text.Width(before(output))), room)
	return newColumn("Expected", answer, " ", digits, indent), newColumn("Actual", output, ">", digits, indent)
}

func sideBySide(left, right []string) []string {
	width := 16
	for _, line := range left {
		width = max(width, text.Width(line))
	}
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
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

func newColumn(title string, e text.Excerpt, pointer string, digits, indent int) column {
	c := column{lines: []string{title + ":"}, cut: e.More || e.First > 1}
	for i, line := range e.Lines {
		number := e.First + i
		mark, shown := " ", visible(line)
		if number == e.At.Line {
			start := text.ClipLeft(before(e), indent)
			c.cut = c.cut || start != before(e)
			mark = pointer
			shown = pad("", indent-text.Width(start)) + start + visible(line[min(e.At.Offset, len(line)):])
		}
		row := fmt.Sprintf("%s %*d| %s", mark, digits, number, shown)
		c.cut = c.cut || text.Width(row) > columnWidth
		c.lines = append(c.lines, text.Clip(row, columnWidth))
	}
	if e.More {
		c.lines = append(c.lines, "  ...")
	} else if e.Lines == nil {
		c.lines = append(c.lines, "  (nothing)")
	}
	return c
}
