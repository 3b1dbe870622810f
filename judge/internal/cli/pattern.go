package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	files, _ := filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]")) // on Windows a [ is only a letter of a name
	return slices.DeleteFunc(files, func(file string) bool { return strings.HasPrefix(filepath.Base(file), ".") })
}
