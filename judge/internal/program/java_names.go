package program

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	// javaNoise matches comments, text blocks, strings and characters.
	javaNoise = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaMain  = regexp.MustCompile(`\bmain\s*\(`)
	javaToken = regexp.MustCompile(`[{}]|(?P<main>[^;{}]*\bvoid\s+main\s*\([^;{}]*)|\bpackage\s+(?P<package>[\pL\w$.]+)|` +
		`\b(?P<public>public)\b|\b(?P<kind>class|enum|record|interface)\s+(?P<type>[\pL\w$]+)`)
	// takesArguments matches main(String[] a), main(String a[]) and main(String... a).
	takesArguments = regexp.MustCompile(`main\s*\([^,]*\bString\b[^,)]*(\[|\.\.\.)[^,)]*\)`)
	takesNothing   = regexp.MustCompile(`main\s*\(\s*\)`)
)

// mainKind says whether every Java starts a method such as "static void main(int n)", and
// whether Java 25 does, which needs neither public, static nor the arguments.
func mainKind(method string, inInterface bool) (classic, modern bool) {
	has := func(modifier string) bool { return regexp.MustCompile(`\b` + modifier + `\b`).MatchString(method) }
	modern = (takesArguments.MatchString(method) || takesNothing.MatchString(method)) && !has("private")
	classic = modern && takesArguments.MatchString(method) && has("static") && (has("public") || inInterface)
	return classic, modern
}

// javaNames finds the file name that javac insists on, and the class to start. Of the classes
// with a real main, that is the public one, then Main, and then the first.
func javaNames(source string, since25 bool) (fileName, mainClass string) {
	var prefix, public, current, firstClassic, firstModern string
	var depth int
	var isPublic, inInterface bool
	hasRealMain := map[string]bool{}
	for _, m := range javaToken.FindAllStringSubmatch(javaNoise.ReplaceAllString(source, " "), -1) {
		group := func(name string) string { return m[javaToken.SubexpIndex(name)] }
		switch {
		case m[0] == "{":
			depth++
		case m[0] == "}":
			depth--
		case group("main") != "" && depth == 1:
			if classic, modern := mainKind(group("main"), inInterface); classic {
				hasRealMain[current] = true
				firstClassic = cmp.Or(firstClassic, current)
			} else if modern {
				hasRealMain[current] = hasRealMain[current] || since25
				firstModern = cmp.Or(firstModern, current)
			}
		case depth > 0:
			continue // a nested class decides neither name
		case group("package") != "":
			prefix = group("package") + "."
		case group("public") != "":
			isPublic = true
		case group("type") != "":
			current = group("type")
			inInterface = group("kind") == "interface"
			if isPublic && public == "" {
				public = current
			}
		}
	}
	fileName = cmp.Or(public, "Main") + ".java"
	for _, class := range []string{public, "Main"} {
		if hasRealMain[class] {
			return fileName, prefix + class
		}
	}
	return fileName, prefix + cmp.Or(firstClassic, firstModern, public, "Main")
}

// builtSince25 reads the version of Java from a class that has been compiled.
func builtSince25(dir, class string) bool {
	const versionAt, java25 = 7, 69
	content := contentOf(filepath.Join(dir, strings.ReplaceAll(class, ".", "/")+".class"))
	return len(content) > versionAt && content[versionAt] >= java25
}
