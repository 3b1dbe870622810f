package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

const module = "example.com/poj"

var (
	ourModule = regexp.MustCompile(`(?m)^module ` + regexp.QuoteMeta(module) + `\s`)
	// builtByGoRun finds an executable in the go command's work folder, or in its cache.
	builtByGoRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{2}/[0-9a-f]{64}-d)/[^/]+$`)
)

// checkout returns the root of this project if the judge runs inside it, or else "".
func checkout() string {
	dir, err := os.Getwd()
	if err != nil {
		return ""
	}
	for {
		goMod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
		if err == nil && ourModule.Match(goMod) {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// selfName returns how the user would call the judge again.
func selfName(arg0 string) []string {
	if !builtByGoRun.MatchString(filepath.ToSlash(arg0)) {
		return []string{arg0}
	}
	if dir, _ := os.Getwd(); dir == checkout() {
		return []string{"go", "run", "./judge"}
	}
	return []string{"go", "run", module + "/judge"}
}

// commandLine returns a call of the judge on the same program and under the
// same rules, with the given words and flags of its own.
func (c config) commandLine(command string, words []string, flags ...string) []string {
	line := slices.Concat(selfName(c.self), []string{command}, words)
	for _, f := range c.given {
		viewOnly := slices.Contains([]string{"json", "v", "failfast"}, f.name)
		if slices.Contains(f.commands, command) && !viewOnly && !slices.Contains(flags, "-"+f.name) {
			line = append(line, f.words...)
		}
	}
	line = append(line, flags...)
	if c.argv != nil {
		return slices.Concat(line, []string{"--"}, c.argv)
	}
	return line
}

// only returns a -run pattern for one case. A regexp cannot hold bytes that are
// not UTF-8, but reads each of them in a name as U+FFFD.
func only(name string) string { return "^" + regexp.QuoteMeta(string([]rune(name))) + "$" }
