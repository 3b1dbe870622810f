package report

// This file writes commands so that they can be pasted into a shell.

import (
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/poj/judge/internal/text"
)

// A Command is one that the user may want to type next.
type Command struct {
	Words []string
	Input string // a file for its standard input, if it needs one
}

// Rerun ends a text report with the command that repeats a failure.
func (p *Printer) Rerun(words []string) { p.commands("Rerun", Command{Words: words}) }

// commands prints them twice only where cmd and PowerShell need them written differently.
func (p *Printer) commands(title string, commands ...Command) {
	if p.json {
		return
	}
	written := func(write func(Command) string) (lines []string) {
		for _, c := range commands {
			lines = append(lines, write(c))
		}
		return lines
	}
	switch {
	case runtime.GOOS != "windows":
		p.section(title, written(forSh))
	case slices.Equal(written(forCmd), written(forPowerShell)):
		p.section(title, written(forCmd))
	default:
		p.section(title+", in cmd", written(forCmd))
		p.section("Or in PowerShell", written(forPowerShell))
	}
}

// CommandLine writes words as the system's own shell takes them.
func CommandLine(words []string) string {
	if runtime.GOOS == "windows" {
		return forCmd(Command{Words: words})
	}
	return forSh(Command{Words: words})
}

func forSh(c Command) string  { return c.redirected(quoteForSh) }
func forCmd(c Command) string { return c.redirected(quoteForCmd) }

// forPowerShell differs in that it has no <, and takes a quoted first word for a mere string.
func forPowerShell(c Command) string {
	line := c.joined(quoteForPowerShell)
	if quoteForPowerShell(c.Words[0]) != c.Words[0] {
		line = "& " + line
	}
	if c.Input == "" {
		return line
	}
	return "Get-Content -LiteralPath " + quoteForPowerShell(c.Input) + " | " + line
}

func (c Command) redirected(quote func(string) string) string {
	if c.Input == "" {
		return c.joined(quote)
	}
	return c.joined(quote) + " < " + quote(c.Input)
}

func (c Command) joined(quote func(string) string) string {
	quoted := make([]string, len(c.Words))
	for i, word := range c.Words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

var (
	plainInSh = regexp.MustCompile(`^[\pL\d_@%+:,./-]+$`)
	// plainOnWindows leaves out -a.b and -a:b, which PowerShell would split in two.
	plainOnWindows = regexp.MustCompile(`^([\pL\d_+:.\\/][\pL\d_+:.\\/~-]*|-[\w-]*)$`)
	// Backslashes are doubled only before a quote, and cmd expands %NAME% unless quotes break it up.
	specialInCmd = regexp.MustCompile(`(\\*)(["%]|$)`)
	// specialInPowerShell finds what it reads otherwise than cmd does, between double quotes.
	// It takes curly quotes for straight ones.
	specialInPowerShell = regexp.MustCompile(`\$.|["“”„%\x60]|\\$`)
	singleQuote         = regexp.MustCompile(`['‘’‚‛]`)
)

func quoteForSh(word string) string {
	switch {
	case plainInSh.MatchString(word):
		return word
	case text.Safe(word) == word:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return "$'" + text.Safe(strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(word)) + "'"
}

func quoteForCmd(word string) string {
	if plainOnWindows.MatchString(word) {
		return word
	}
	return `"` + strings.NewReplacer(`"`, `""`, `%`, `"%"`).Replace(specialInCmd.ReplaceAllString(word, "$1$1$2")) + `"`
}

// quoteForPowerShell follows cmd wherever it can, so that one line mostly serves both.
func quoteForPowerShell(word string) string {
	if plainOnWindows.MatchString(word) || !specialInPowerShell.MatchString(word) {
		return quoteForCmd(word)
	}
	return "'" + singleQuote.ReplaceAllString(word, "$0$0") + "'"
}
