package program

import (
	"regexp"
	"slices"
	"strconv"
)

// A Warning is a compiler's warning of a kind that often means a bug.
type Warning struct {
	File    string
	Line    int
	Message string
	// Doubtful marks "may be used uninitialized", which correct programs get so often
	// that it is worth reading only after a failure.
	Doubtful bool
}

var (
	bugWarning = regexp.MustCompile(`(?m)^(\S.*?):(\d+):\d+: warning: (.*) \[-W(return-type|[a-z-]*uninitialized|format=?|array-bounds=?|aggressive-loop-optimizations|stringop-overflow=?)\]`)
	// harmless finds main() with no type, and scanf("%s", &array).
	harmless = regexp.MustCompile(`with no type|defaults to|char ?\(\*\)\[`)
	noReturn = regexp.MustCompile(`no return statement|control reaches end|does not return a value`)
)

// LacksReturn reports whether w is of a function that can end without its value.
func (w Warning) LacksReturn() bool { return noReturn.MatchString(w.Message) }

func warningsIn(messages string, files map[string]string) (warnings []Warning) {
	for _, m := range bugWarning.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(m[2])
		kind := m[4]
		w := Warning{File: files[absolute(m[1])], Line: line, Message: m[3]}
		w.Doubtful = kind == "maybe-uninitialized" || kind == "sometimes-uninitialized"
		if w.File != "" && !harmless.MatchString(w.Message) && !slices.Contains(warnings, w) {
			warnings = append(warnings, w)
		}
	}
	return warnings
}
