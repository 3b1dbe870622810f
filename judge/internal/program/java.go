package program

import (
	"archive/zip"
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
)

// jvmFlags keep resident memory near what the program really holds, leave the
// stack to the memory limit, and write nothing outside the build folder.
var jvmFlags = []string{"-XX:+UseSerialGC", "-Xms16m", "-Xmn8m", "-Xss1g", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"}

// The user's locale and code page must change no verdict. They decide how text is read and
// printed, and how the names of classes become those of files.
var (
	javaLocale = []string{"-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"}
	javaEnv    = []string{"LC_ALL=C.UTF-8"}
)

func compileJava(b build, source string) (Program, error) {
	javac, java, toolErr := findJDK()
	content, readErr := text.ReadFile(source)
	if err := cmp.Or(toolErr, readErr); err != nil {
		return Program{}, err
	}
	b.env = javaEnv
	// An option may name a file, such as a log, so a JVM starts in the user's folder only if the program will.
	if !b.builder.InUsersFolder {
		b.workDir = b.dir
	}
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
		if err == nil {
			return p, checkJVMStarts(b, p)
		}
		if refusalIn(err) == nil {
			return Program{}, err
		}
		firstRefusal = cmp.Or(firstRefusal, err)
	}
	return Program{}, b.blame(firstRefusal, source, func(b build) error { return trySimplestJava(b, javac) })
}

// checkJVMStarts keeps a clash of the user's options with jvmFlags from being every program's RE.
func checkJVMStarts(b build, p Program) error {
	if !anySet("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS") {
		return nil
	}
	_, err := b.run(slices.Concat(p.Runtime(), []string{"-version"})...)
	if r := refusalIn(err); r != nil {
		ours := strings.Join(jvmFlags, " ")
		return fmt.Errorf("the JVM does not start with your options and the judge's (%s):\n%s", ours, strings.TrimSpace(r.output))
	}
	return err
}

// trySimplestJava names the remedy for a Mac, which has a javac even without a JDK.
func trySimplestJava(b build, javac string) error {
	err := runJavac(b, javac, "Main.java", "class Main {}")
	if r := refusalIn(err); r != nil {
		r.footnote = "If there is no JDK behind " + javac + ", install a JDK."
	}
	return err
}

// findJDK takes the java that stands beside javac: an older one could not run its classes.
func findJDK() (javac, java string, err error) {
	javac, err = findTool("install a JDK", "javac")
	if err != nil {
		return "", "", err
	}
	resolved, _ := filepath.EvalSymlinks(javac)
	for _, place := range []string{cmp.Or(resolved, javac), javac} { // a version manager's link leads to no JDK
		if java, err = exec.LookPath(filepath.Join(filepath.Dir(place), "java")); err == nil {
			return javac, java, nil
		}
	}
	java, err = findTool("install a JDK", "java")
	return javac, java, err
}

func compileJavaText(b build, javac, java, source, content string) (Program, error) {
	b, err := b.fresh()
	if err != nil {
		return Program{}, err
	}
	fileName, mainClass := javaNames(content, true)
	key := cache.Key(identify(javac), os.Getenv("JAVA_HOME"), content)
	if _, err := b.cached(key, func() (string, error) { return "", runJavac(b, javac, fileName, content) }); err != nil {
		return Program{}, renamed(err, fileName, source)
	}
	if !builtSince25(b.outDir(), mainClass) {
		_, mainClass = javaNames(content, false)
	}
	var note string
	if !javaMain.MatchString(content) { // javac takes that, and the JVM would only miss a class
		note = source + " has no main method"
	}
	entry, err := javaEntry(b, mainClass)
	if err != nil {
		return Program{}, err
	}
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

// javaEntry returns the arguments that start a class. A name that cannot be an argument
// goes into the manifest of a jar, which is always UTF-8.
func javaEntry(b build, mainClass string) ([]string, error) {
	if proc.ToolsTake(mainClass) {
		return []string{"-cp", b.outDir(), mainClass}, nil
	}
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	manifest, err := archive.Create("META-INF/MANIFEST.MF")
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(manifest, "Class-Path: ./\nMain-Class: %s\n", mainClass)
	if err := archive.Close(); err != nil {
		return nil, err
	}
	file := filepath.Join(b.outDir(), "start.jar")
	return []string{"-jar", file}, os.WriteFile(file, jar.Bytes(), 0o600)
}

// runJavac names the source in a file of arguments, which javac reads as UTF-8.
func runJavac(b build, javac, fileName, content string) error {
	for name, data := range map[string]string{fileName: content, "sources": fileName} {
		if err := os.WriteFile(filepath.Join(b.dir, name), []byte(data), 0o600); err != nil {
			return err
		}
	}
	args := []string{javac, "-J-XX:-UsePerfData"}
	for _, setting := range javaLocale {
		args = append(args, "-J"+setting)
	}
	b.workDir = b.dir
	_, err := b.run(append(args, "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", b.outDir(), "@sources")...)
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
