package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"
)

// expandPatterns does for class\* what a Unix shell does, and neither cmd nor PowerShell.
// A word that names a file, or that matches none, stays as it is.
func expandPatterns(words []string) (expanded []string) {
	for _, word := range words {
		if files := matching(word); len(files) > 0 {
			expanded = append(expanded, files...)
		} else {
			expanded = append(expanded, word)
		}
	}
	return expanded
}

func matching(pattern string) []string {
	if _, err := os.Lstat(pattern); err == nil || !strings.ContainsAny(pattern, "*?") {
		return nil
	}
	pattern = strings.ReplaceAll(pattern, "[", "[[]") // on Windows a [ is only a letter of a name
	if runtime.GOOS == "windows" {
		pattern = inAnyCase(pattern)
	}
	files, _ := filepath.Glob(pattern)
	return slices.DeleteFunc(files, func(file string) bool { return strings.HasPrefix(filepath.Base(file), ".") })
}

// inAnyCase turns class\*.py into class\*.[pP][yY]. The folder before the first wildcard
// stays, since the system finds that in any case.
func inAnyCase(pattern string) string {
	folder, _ := filepath.Split(pattern[:strings.IndexAny(pattern, "*?[")])
	var rest strings.Builder
	for _, char := range pattern[len(folder):] {
		if lower, upper := unicode.ToLower(char), unicode.ToUpper(char); lower != upper {
			fmt.Fprintf(&rest, "[%c%c]", lower, upper)
		} else {
			rest.WriteRune(char)
		}
	}
	return folder + rest.String()
}
