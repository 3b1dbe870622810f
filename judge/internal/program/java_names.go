package program

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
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
	callsMain      = regexp.MustCompile(`\.\s*main\s*\(\s*\)`)
)

// isRealMain reports whether Java would start a method such as "static void main(int n)".
// Since Java 25 it needs to be neither public nor static, nor to take the arguments.
func isRealMain(method string, inInterface, since25 bool) bool {
	has := func(modifier string) bool { return regexp.MustCompile(`\b` + modifier + `\b`).MatchString(method) }
	if has("private") {
		return false
	}
	if since25 {
		return takesArguments.MatchString(method) || takesNothing.MatchString(method)
	}
	return takesArguments.MatchString(method) && has("static") && (has("public") || inInterface)
}

// javaNames finds the file name that javac insists on, and the class to start. If no main is
// real, a class with any main is still the best, since Java then says what is wrong with it.
func javaNames(source string, since25 bool) (fileName, mainClass string) {
	code := javaNoise.ReplaceAllString(source, " ")
	if callsMain.MatchString(code) {
		since25 = false // a main() that the program calls is only a method of that name
	}
	var prefix, public, current string
	var withRealMain, withAnyMain []string
	var depth int
	var isPublic, inInterface bool
	for _, m := range javaToken.FindAllStringSubmatch(code, -1) {
		group := func(name string) string { return m[javaToken.SubexpIndex(name)] }
		switch {
		case m[0] == "{":
			depth++
		case m[0] == "}":
			depth--
		case group("main") != "" && depth == 1:
			withAnyMain = append(withAnyMain, current)
			if isRealMain(group("main"), inInterface, since25) {
				withRealMain = append(withRealMain, current)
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
	mainClass = cmp.Or(preferred(withRealMain, public), preferred(withAnyMain, public), public, "Main")
	return cmp.Or(public, "Main") + ".java", prefix + mainClass
}

// preferred returns the public one of the classes, or else Main, or else the first.
func preferred(classes []string, public string) string {
	for _, class := range []string{public, "Main"} {
		if slices.Contains(classes, class) {
			return class
		}
	}
	return cmp.Or(classes...)
}

// builtSince25 reads the version of Java from a class that has been compiled.
func builtSince25(dir, class string) bool {
	const versionAt, java25 = 7, 69
	content := contentOf(filepath.Join(dir, strings.ReplaceAll(class, ".", "/")+".class"))
	return len(content) > versionAt && content[versionAt] >= java25
}
