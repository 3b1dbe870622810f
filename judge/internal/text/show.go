package text

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe spells out, in Go's escapes, whatever in s would not show as itself on
// one line: control and invisible characters, and bytes that are not UTF-8.
func Safe(s string) string {
	var b strings.Builder
	for len(s) > 0 {
		c, size := utf8.DecodeRuneInString(s)
		if c == utf8.RuneError && size == 1 || !unicode.IsPrint(c) {
			quoted := strconv.Quote(s[:size])
			b.WriteString(quoted[1 : len(quoted)-1])
		} else {
			b.WriteString(s[:size])
		}
		s = s[size:]
	}
	return b.String()
}

// IsUTF8 reports whether a text of any size is UTF-8, as far as it can be read.
func IsUTF8(r io.Reader) bool {
	for src := bufio.NewReader(r); ; {
		c, size, err := src.ReadRune()
		if err != nil {
			return true
		}
		if c == utf8.RuneError && size == 1 {
			return false
		}
	}
}

// Lines splits a message into lines, each one safe.
func Lines(message string) []string {
	message = strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(message)
	if message = strings.TrimRight(message, " \n"); message == "" {
		return nil
	}
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return lines
}

// namesError matches the line in which a runtime says what went wrong.
var namesError = regexp.MustCompile(`^(Exception in thread |panic: |fatal error: |terminate called |[\w.]*(Error|Exception)(:|$))`)

// LastLines returns the end of a message in at most n lines, each cut to its end. The last
// has room for two rows, since last words often follow debugging output. The last line that
// names an error is always kept, and is cut to its start.
func LastLines(message string, n int) []string {
	const row = 76
	lines := Lines(message)
	errorAt := -1
	for i, line := range lines {
		switch {
		case namesError.MatchString(line):
			errorAt = i
			lines[i] = Clip(line, 2*row)
		case i == len(lines)-1:
			lines[i] = ClipLeft(line, 2*row)
		default:
			lines[i] = ClipLeft(line, row)
		}
	}
	if len(lines) <= n {
		return lines
	}
	head := []string{"..."}
	if 0 <= errorAt && errorAt <= len(lines)-n {
		head = []string{lines[errorAt], "..."}
	}
	return append(head, lines[len(lines)-n+len(head):]...)
}

// Clip shortens s to at most width columns, and marks the cut.
func Clip(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	used := len("...")
	for i, c := range s {
		used += runeWidth(c)
		if used > width {
			return s[:i] + "..."
		}
	}
	return s
}

// ClipLeft is Clip, but keeps the end.
func ClipLeft(s string, width int) string {
	excess := Width(s) - width
	if excess <= 0 {
		return s
	}
	for i, c := range s {
		if excess+len("...") <= 0 {
			return "..." + s[i:]
		}
		excess -= runeWidth(c)
	}
	return "..."
}

// Wrap breaks a sentence into lines of at most width columns.
func Wrap(sentence string, width int) (lines []string) {
	for _, word := range strings.Fields(sentence) {
		last := len(lines) - 1
		if last >= 0 && Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Width estimates the columns that s takes in a terminal.
func Width(s string) (columns int) {
	for _, c := range s {
		columns += runeWidth(c)
	}
	return columns
}

func runeWidth(c rune) int {
	switch {
	case unicode.Is(unicode.Mn, c):
		return 0
	case unicode.In(c, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana),
		0x3000 <= c && c <= 0x303F, 0xFF01 <= c && c <= 0xFF60, 0x1F300 <= c && c <= 0x1FAFF:
		return 2
	}
	return 1
}

// Count writes "1 case" or "671,650 cases".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes n, which is not negative, with commas.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}
