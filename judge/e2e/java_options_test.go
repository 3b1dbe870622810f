package e2e

// These tests set the variables from which Java takes the user's options.

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// javaStarts asks Java itself, with the judge's garbage collector, and outside the test's folder.
func javaStarts(env []string) bool {
	java := exec.Command("java", "-XX:+UseSerialGC", "-version")
	java.Env = append(java.Environ(), env...)
	return java.Run() == nil
}

// The judge chooses a garbage collector too, and Java refuses to have two.
func TestOptionsThatStopTheJVMGiveNoVerdictInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	const twoCollectors = "-XX:+UseG1GC"
	c := call{dir: folder(t, files{
		"c/1.in": "1 2", "c/1.out": "3", "a.java": "class A {" + javaSum + "}", "wrong.java": "class A {",
		"gbk.java": "class A { int \xC7\xA1; " + javaSum + "}",
	})}
	for _, variable := range words("_JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS") {
		c.env = []string{variable + "=" + twoCollectors}
		e := c.run(t, words("test c a.java")...)
		if javaStarts(c.env) { // Java 8 does not know the last variable
			e.want(0)
		} else {
			e.want(2, "the JVM does not start", "Picked up "+variable+": "+twoCollectors).lacks("RE ", "CE ")
		}
	}
	c.run(t, words("test c wrong.java")...).want(1, "CE ")

	// It takes a JVM to read GBK, and a JVM that does not start ends with the status of a checker's WA.
	c.env = []string{"_JAVA_OPTIONS=" + twoCollectors}
	c.run(t, words("test c gbk.java")...).want(2, "the JVM does not start").lacks("CE ")
	c.run(t, words("test c -checker a.java", learner(t, "echo")...)...).want(2, "the JVM does not start").lacks("WA ")
}

func TestHarmlessOptionsStillWorkInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	source := inJava("assert false;", "")
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "a.java": source, "gbk.java": "// \xC7\xF3\n" + source})}
	c.env = []string{"JAVA_TOOL_OPTIONS=-ea -XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput -XX:LogFile=jvm.log"}
	for _, program := range words("a.java gbk.java") {
		c.run(t, "test", "c", program).want(1, "RE ", "AssertionError")
		if _, err := os.Stat(filepath.Join(c.dir, "jvm.log")); err == nil {
			t.Fatalf("%s: Java's log is in the user's folder", program)
		}
	}
}

// A checker and a generator run in the user's folder, so an option may name a file there.
// A reference does not.
func TestOptionsAreTriedWhereAProgramRunsInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{env: []string{"JDK_JAVA_OPTIONS=@options"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "options": "-ea", "cat.exe": helper,
		"silent.java": inJava("", ""), "gen.java": inJava("System.out.println(1);", ""), "gbk.java": "// \xC7\xF3\n" + inJava("", ""),
	})}
	c.run(t, words("test c cat.exe -checker silent.java")...).want(0)
	c.run(t, words("test c cat.exe -checker gbk.java")...).want(0)
	c.run(t, words("hack c cat.exe -gen gen.java -for 1ms")...).want(0)

	e := c.run(t, words("hack c cat.exe -gen gen.java -ref gen.java -for 1ms")...)
	if javaStarts(c.env) { // Java 8 does not know the variable
		e.want(0)
	} else {
		e.want(2, "the reference gen.java: the JVM does not start")
	}
}

func TestOnlyOneVariableWinsOverTheJudgesFlagsInJava(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{dir: folder(t, files{"a.java": inJava(`System.out.print("it is " + System.getProperty("ONLINE_JUDGE"));`, "")})}
	for variable, want := range map[string]string{"_JAVA_OPTIONS": "mine", "JAVA_TOOL_OPTIONS": "true", "JDK_JAVA_OPTIONS": "true"} {
		c.env = []string{variable + "=-DONLINE_JUDGE=mine"}
		c.run(t, words("run a.java")...).want(0, "it is "+want)
	}
}

func TestJVMIsTriedOnlyWhenThereAreOptions(t *testing.T) {
	need(t, "javac")
	t.Parallel()
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.java": inJava("", ""),
		"bin/javac.sh": `PATH=$REAL_PATH; exec javac "$@"`,
		"bin/java.sh":  `PATH=$REAL_PATH; case "$*" in *-version) kill -9 $$;; esac; exec java "$@"`,
	})}
	bin := filepath.Join(c.dir, "bin")
	for _, tool := range words("javac java") {
		must(t, os.Rename(filepath.Join(bin, tool+".sh"), filepath.Join(bin, tool)))
	}
	c.env = words("JAVA_TOOL_OPTIONS= _JAVA_OPTIONS= JDK_JAVA_OPTIONS=", "PATH="+bin, "REAL_PATH="+os.Getenv("PATH"))
	c.run(t, words("test c a.java")...).want(0)
	c.env = append(c.env, "JDK_JAVA_OPTIONS=-ea")
	c.run(t, words("test c a.java")...).want(2, "killed")
}
