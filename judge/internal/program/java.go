package program

import (
	"cmp"
	"io"
	"os"
	"regexp"
	"slices"
	"unicode/utf8"

	"example.com/poj/judge/internal/text"
)

// jvmFlags keep resident memory near what the program really holds, leave the
// stack to the memory limit, and write nothing outside the build folder.
var jvmFlags = []string{"-XX:+UseSerialGC", "-Xms16m", "-Xmn8m", "-Xss1g", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"}

func compileJava(b build, source string) (Program, error) {
	javac, javacErr := findTool("install a JDK", "javac")
	java, javaErr := findTool("install a JDK", "java")
	content, readErr := readPlain(source)
	if err := cmp.Or(javacErr, javaErr, readErr); err != nil {
		return Program{}, err
	}
	encodings := []string{"UTF-8"}
	if !utf8.Valid(content) {
		encodings = []string{"GB18030", "ISO-8859-1"} // the second takes any bytes
	}
	fileName, mainClass := javaNames(content)
	var err error
	for _, encoding := range encodings {
		err = b.runOnCopy(source, fileName, content, javac, "-J-XX:-UsePerfData", "-nowarn", "-encoding", encoding, "-cp", ".", "-d", ".")
		if !isCompileError(err) {
			break
		}
	}
	return Program{Args: slices.Concat([]string{java}, jvmFlags, []string{"-cp", b.dir, mainClass}), Allowance: true}, err
}

func readPlain(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(text.Plain(f))
}

var (
	javaNoise = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaToken = regexp.MustCompile(`[{}]|\bpackage\s+(?P<package>[\pL\w$.]+)|\b(?P<public>public)\b|\b(?P<main>void\s+main)\s*\(|\b(?:class|enum|record|interface)\s+(?P<type>[\pL\w$]+)`)
)

// javaNames finds the file name that javac insists on, and the class to start:
// the public one if it has a main method, or else the first that has.
func javaNames(source []byte) (fileName, mainClass string) {
	var prefix, public, current, starter string
	depth, isPublic := 0, false
	for _, m := range javaToken.FindAllStringSubmatch(javaNoise.ReplaceAllString(string(source), " "), -1) {
		group := func(name string) string { return m[javaToken.SubexpIndex(name)] }
		switch {
		case m[0] == "{":
			depth++
		case m[0] == "}":
			depth--
		case group("main") != "" && depth == 1 && (starter == "" || current == public):
			starter = current
		case depth > 0:
		case group("package") != "":
			prefix = group("package") + "."
		case group("public") != "":
			isPublic = true
		case group("type") != "":
			if current = group("type"); isPublic && public == "" {
				public = current
			}
		}
	}
	return cmp.Or(public, "Main") + ".java", prefix + cmp.Or(starter, public, "Main")
}
