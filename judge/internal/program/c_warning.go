package program

import (
	"regexp"
	"slices"
	"strconv"
)

// A Warning is a compiler's warning of a kind that nearly always means a bug.
type Warning struct {
	File    string
	Line    int
	Message string
}

var (
	bugWarning = regexp.MustCompile(`(?m)^(\S.*?):(\d+):\d+: warning: (.*) \[-W(return-type|[a-z-]*uninitialized|format=?|array-bounds=?|aggressive-loop-optimizations|stringop-overflow=?)\]`)
	// harmless finds main() with no type, and scanf("%s", &array).
	harmless = regexp.MustCompile(`with no type|defaults to|char ?\(\*\)\[`)
)

func warningsIn(output string, files map[string]string) (warnings []Warning) {
	for _, m := range bugWarning.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(m[2])
		if w := (Warning{files[absolute(m[1])], line, m[3]}); w.File != "" && !harmless.MatchString(w.Message) && !slices.Contains(warnings, w) {
			warnings = append(warnings, w)
		}
	}
	return warnings
}
