package program

import (
	"cmp"
	"regexp"
)

var (
	// javaNoise matches comments, text blocks, strings and characters.
	javaNoise = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaMain  = regexp.MustCompile(`\bmain\s*\(`)
	javaToken = regexp.MustCompile(`[{}]|\bpackage\s+(?P<package>[\pL\w$.]+)|\b(?P<public>public)\b|\b(?P<main>void\s+main)\s*\(|\b(?:class|enum|record|interface)\s+(?P<type>[\pL\w$]+)`)
)

// javaNames finds the file name that javac insists on, and the class to start:
// the public one if it has a main method, or else the first that has.
func javaNames(source string) (fileName, mainClass string) {
	var prefix, public, current, starter string
	depth, isPublic := 0, false
	for _, m := range javaToken.FindAllStringSubmatch(javaNoise.ReplaceAllString(source, " "), -1) {
		group := func(name string) string { return m[javaToken.SubexpIndex(name)] }
		switch {
		case m[0] == "{":
			depth++
		case m[0] == "}":
			depth--
		case group("main") != "" && depth == 1 && (starter == "" || current == public):
			starter = current
		case depth > 0:
			continue // a nested class decides neither name
		case group("package") != "":
			prefix = group("package") + "."
		case group("public") != "":
			isPublic = true
		case group("type") != "":
			current = group("type")
			if isPublic && public == "" {
				public = current
			}
		}
	}
	return cmp.Or(public, "Main") + ".java", prefix + cmp.Or(starter, public, "Main")
}
