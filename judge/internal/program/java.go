package program

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"unicode/utf8"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/text"
)

// jvmFlags keep resident memory near what the program really holds, leave the
// stack to the memory limit, and write nothing outside the build folder.
var jvmFlags = []string{"-XX:+UseSerialGC", "-Xms16m", "-Xmn8m", "-Xss1g", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"}

// The user's locale must change no verdict: it decides how numbers are read and
// printed, and how the names of classes become those of files.
var (
	javaLocale = []string{"-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"}
	javaEnv    = []string{"LC_ALL=C.UTF-8"}
)

func compileJava(b build, source string) (Program, error) {
	javac, javacErr := findTool("install a JDK", "javac")
	java, javaErr := findTool("install a JDK", "java")
	content, readErr := text.ReadFile(source)
	if err := cmp.Or(javacErr, javaErr, readErr); err != nil {
		return Program{}, err
	}
	fileName, mainClass := javaNames(content)
	b.env = javaEnv
	// The variables are those by which a version manager's javac, or the real one, is steered.
	key := cache.Key(identify(javac), os.Getenv("JAVA_HOME"), os.Getenv("JDK_JAVAC_OPTIONS"), os.Getenv("JAVA_TOOL_OPTIONS"), string(content))
	_, err := b.cached(key, func() (string, error) { return "", runJavac(b, javac, fileName, content) })
	args := slices.Concat([]string{java}, jvmFlags, javaLocale, []string{"-cp", b.outDir(), mainClass})
	p := Program{Args: args, Env: javaEnv, Allowance: true, Language: Java, Files: map[string]string{fileName: source}}
	return p, b.blame(renamed(err, fileName, source), source, func(b build) error { return runJavac(b, javac, "Main.java", []byte("class Main {}")) })
}

func runJavac(b build, javac, fileName string, content []byte) error {
	encodings := []string{"UTF-8"}
	if !utf8.Valid(content) {
		encodings = []string{"GB18030", "ISO-8859-1"} // the second takes any bytes
	}
	b.workDir = b.dir
	err := os.WriteFile(filepath.Join(b.dir, fileName), content, 0o600)
	if err != nil {
		return err
	}
	for _, encoding := range encodings {
		_, err = b.run(javac, "-J-XX:-UsePerfData", "-J-Duser.language=en", "-nowarn", "-encoding", encoding, "-cp", ".", "-d", b.outDir(), fileName)
		if !retry(err) {
			break
		}
	}
	return err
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
			current = group("type")
			if isPublic && public == "" {
				public = current
			}
		}
	}
	return cmp.Or(public, "Main") + ".java", prefix + cmp.Or(starter, public, "Main")
}
