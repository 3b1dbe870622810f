package program

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	b.env = javaEnv
	// A version manager's script may start any javac, and an option may name a file.
	if isScript(javac) || anySet("JDK_JAVAC_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS") {
		b.builder.Cache = cache.Cache{}
	}
	readings, err := javaReadings(b, content)
	if err != nil {
		return Program{}, err
	}
	var firstRefusal error
	for _, reading := range readings {
		p, err := compileJavaText(b, javac, java, source, reading)
		if refusalIn(err) == nil {
			return p, err
		}
		firstRefusal = cmp.Or(firstRefusal, err)
	}
	return Program{}, b.blame(firstRefusal, source, func(b build) error { return runJavac(b, javac, "Main.java", "class Main {}") })
}

func compileJavaText(b build, javac, java, source, content string) (Program, error) {
	b, err := b.fresh()
	if err != nil {
		return Program{}, err
	}
	fileName, mainClass := javaNames(content)
	key := cache.Key(identify(javac), os.Getenv("JAVA_HOME"), content)
	if _, err := b.cached(key, func() (string, error) { return "", runJavac(b, javac, fileName, content) }); err != nil {
		return Program{}, renamed(err, fileName, source)
	}
	var note string
	if !javaMain.MatchString(content) { // javac takes that, and the JVM would only miss a class
		note = source + " has no main method"
	}
	entry := []string{"-cp", b.outDir(), mainClass}
	return Program{
		Args:      slices.Concat([]string{java}, jvmFlags, javaLocale, entry),
		Entry:     entry,
		Env:       javaEnv,
		Allowance: true,
		Note:      note,
		OpensFile: opensFile(Java, content),
		Language:  Java,
		Files:     map[string]string{fileName: source},
	}, nil
}

func runJavac(b build, javac, fileName, content string) error {
	if err := os.WriteFile(filepath.Join(b.dir, fileName), []byte(content), 0o600); err != nil {
		return err
	}
	b.workDir = b.dir
	_, err := b.run(javac, "-J-XX:-UsePerfData", "-J-Duser.language=en", "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", b.outDir(), fileName)
	return err
}

//go:embed FromGBK.java
var fromGBK string

// javaReadings returns a source as UTF-8, in each way that it may have been meant. It
// must be decoded before javac sees it, since the class's name becomes the file's.
func javaReadings(b build, content []byte) ([]string, error) {
	if utf8.Valid(content) {
		return []string{string(content)}, nil
	}
	var latin1 strings.Builder // any bytes can be read so
	for _, c := range content {
		latin1.WriteRune(rune(c))
	}
	decoder, err := b.builder.BuildOwn(b.ctx, "FromGBK.java", fromGBK)
	if err != nil {
		return nil, fmt.Errorf("cannot build the reader of GBK: %v", err) // not %w: it is no CE of the user's
	}
	encoded, decoded := filepath.Join(b.dir, "encoded"), filepath.Join(b.dir, "decoded")
	if err := os.WriteFile(encoded, content, 0o600); err != nil {
		return nil, err
	}
	_, err = b.run(append(decoder.Args, encoded, decoded)...)
	if retryable(err) {
		return []string{latin1.String()}, nil
	}
	if err != nil {
		return nil, err
	}
	gbk, err := os.ReadFile(decoded)
	if err != nil {
		return nil, err
	}
	return []string{string(gbk), latin1.String()}, nil
}
