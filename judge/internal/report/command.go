package report

import (
	"regexp"
	"runtime"
	"strings"

	"example.com/poj/judge/internal/text"
)

// Rerun ends a text report with the command that repeats a failure.
func (p *Printer) Rerun(words []string) { p.commands("Rerun", CommandLine(words)) }

func (p *Printer) commands(title string, lines ...string) {
	if !p.json {
		p.section(title, lines)
	}
}

// CommandLine writes a command so that it can be pasted into the system's shell.
func CommandLine(words []string) string {
	quote := quoteForSh
	if runtime.GOOS == "windows" {
		quote = quoteForCmd
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

var (
	plainInSh  = regexp.MustCompile(`^[\pL\d_@%+:,./-]+$`)
	plainInCmd = regexp.MustCompile(`^[\pL\d_+:.\\/-]+$`)
	// Backslashes are doubled only before a quote, and cmd expands %NAME% even within quotes.
	specialInCmd = regexp.MustCompile(`(\\*)(["%]|$)`)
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
	if plainInCmd.MatchString(word) {
		return word
	}
	return `"` + strings.NewReplacer(`"`, `""`, `%`, `"^%"`).Replace(specialInCmd.ReplaceAllString(word, "$1$1$2")) + `"`
}
