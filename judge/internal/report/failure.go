package report

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/text"
)

// evidence shows a failed case.
func (p *Printer) evidence(e *referee.Evidence) {
	var input []string
	for _, line := range e.Input.Lines {
		input = append(input, text.Clip(text.Safe(line), 156))
	}
	if e.Input.More {
		input = append(input, "...")
	} else if input == nil {
		input = []string{"(empty)"}
	}
	p.section("Input", input)
	p.Lines("")
	p.Lines(beside(column("Expected", e.Answer, 0), column("Actual", e.Output, e.Differs))...)
	stderr := text.Lines(e.Stderr)
	p.section("Standard error", clipLines(stderr, 0, 12))
	p.picture("Your steps", e.Replay)
}

func (p *Printer) picture(title string, lines []string) { p.section(title, clipLines(lines, 9, 9)) }

func (p *Printer) section(title string, lines []string) {
	if len(lines) > 0 {
		p.Lines("", title+":")
	}
	for _, line := range lines {
		p.Lines(strings.TrimRight("  "+line, " "))
	}
}

const columnWidth = 38

// column numbers the lines of an excerpt, and points at one of them.
func column(title string, e text.Excerpt, pointAt int) []string {
	lines := []string{title + ":"}
	digits := len(fmt.Sprint(e.First + len(e.Lines)))
	for i, line := range e.Lines {
		pointer := " "
		if e.First+i == pointAt {
			pointer = ">"
		}
		if line = strings.ReplaceAll(text.Safe(line), " ", "·"); e.Shifted {
			line = "..." + line
		}
		lines = append(lines, text.Clip(fmt.Sprintf("%s %*d| %s", pointer, digits, e.First+i, line), columnWidth))
	}
	if e.More {
		return append(lines, "  ...")
	} else if e.Lines == nil {
		return append(lines, "  (nothing)")
	}
	return lines
}

func beside(left, right []string) []string {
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

var needsNoQuotes = regexp.MustCompile(`^[\pL\d_@%+=:,./-]+$`)

// shellLine writes a command so that it can be pasted into a shell.
func shellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case needsNoQuotes.MatchString(word):
			quoted[i] = word
		case text.Safe(word) == word:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = "$'" + text.Safe(strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(word)) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
