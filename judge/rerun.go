package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// selfName sees through go run, whose executable lives in a build folder.
func selfName(arg0 string) []string {
	dir := filepath.Dir(arg0)
	if !filepath.IsAbs(dir) || !strings.Contains(dir, "go-build") && !strings.HasSuffix(dir, "-d") {
		return []string{arg0}
	}
	if _, err := os.Stat("judge"); err == nil {
		return []string{"go", "run", "./judge"}
	}
	return []string{"go", "run", module + "/judge"}
}

// commandLine returns a call of the judge on the same program and under the
// same rules, with the given words and flags of its own.
func (a *app) commandLine(command string, words []string, flags ...string) []string {
	line := slices.Concat(a.self, []string{command}, words)
	for _, f := range a.flags {
		viewOnly := slices.Contains([]string{"json", "v", "failfast"}, f.name)
		if strings.Contains(f.commands, command) && !viewOnly && !slices.Contains(flags, "-"+f.name) {
			line = append(line, f.words...)
		}
	}
	if line = append(line, flags...); a.argv != nil {
		return slices.Concat(line, []string{"--"}, a.argv)
	}
	return line
}

// only returns a -run pattern for one case. A regexp cannot hold bytes that are
// not UTF-8, but reads each of them in a name as U+FFFD.
func only(name string) string { return "^" + regexp.QuoteMeta(string([]rune(name))) + "$" }
