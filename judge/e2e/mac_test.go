package e2e

// Each test here imposes one of a Mac's conditions.

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTemporaryFolderBehindALink(t *testing.T) {
	needThat(t, runtime.GOOS != "windows", "symbolic links that any user may make")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "", "real/.keep": "", "a.go": goPanics})}
	link := filepath.Join(c.dir, "linked")
	must(t, os.Symlink("real", link))
	c.env = []string{"TMPDIR=" + link, "JUDGE_CACHE=off"}
	c.run(t, words("test c a.go")...).want(1, "This is the cause:\n  a.go:3: no")
}

func TestJavacThatIsAStub(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.java": "class A {}", "gbk.java": "// \xC7\xF3",
		"bin/" + executable("javac"): helper, "bin/" + executable("java"): helper,
	})}
	c.env = []string{"PATH=" + filepath.Join(c.dir, "bin"), "_JAVA_OPTIONS=-ea"} // an option must not get the blame
	for _, source := range []string{"a.java", "gbk.java"} {
		c.run(t, "test", "c", source).want(2, "Unable to locate a Java Runtime", "install a JDK").lacks("CE ")
	}
}

// Apple's headers turn __restrict into the keyword, and there is no <malloc.h> among them.
func TestHeadersLikeApplesInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := call{env: []string{withFlags("CC", "-nostdinc -isystem apple")}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7",
		"apple/stdio.h":  "#define __restrict restrict\nint printf(const char *__restrict format, ...);",
		"apple/stdlib.h": "void *malloc(__SIZE_TYPE__);",
		"apple/limits.h": "",
		"old.c":          inCWithoutInput("", `int restrict = 7; printf("%d", restrict);`),
		"new.c":          inCWithoutInput("#include <malloc.h>", `int *restrict n = malloc(4); *n = 7; printf("%d", *n);`),
	})}
	c.run(t, words("test c old.c")...).want(0, "restrict as a name")
	c.run(t, words("test c new.c")...).want(0).lacks("judge: ")
}

func inCWithoutInput(declarations, statements string) string {
	return "#include <stdio.h>\n" + declarations + "\nint main() { " + statements + " return 0; }\n"
}

func TestShortStackIsNamedOnlyWhereItCanMatter(t *testing.T) {
	needFeature(t, sanitizers)
	t.Parallel()
	const says = "the stack can grow to 64 MiB, not to the memory limit"
	c := call{env: []string{"JUDGE=" + judgeBinary(t)}, dir: folder(t, files{
		"c/1.in": "0", "c/1.out": "",
		"right.c": inC("", ""),
		"null.c":  inC("int *volatile null;", "*null = n;"),
		"large.c": inC("char *volatile p;", "char a[100 << 20]; p = a; *p = n;"),
		"mac.sh":  `ulimit -s 65520; exec "$JUDGE" "$@"`,
	})}
	c.judge = filepath.Join(c.dir, "mac.sh")
	c.run(t, words("test c right.c")...).want(0).lacks(says)
	c.run(t, words("test c null.c")...).want(1, "RE ").lacks(says)
	c.run(t, words("test c large.c")...).want(1, "RE ", says)
	c.run(t, words("test c right.c large.c")...).want(1, "RE ", says)
	c.run(t, words("test c large.c -memory 64")...).want(1, "RE ").lacks(says)
}

// measuringWithPS returns a call of a judge that looks at a running program as a Mac's does.
func measuringWithPS(t *testing.T, content files) call {
	needThat(t, runtime.GOOS != "windows", "ps")
	need(t, "ps", "gcc")
	judge := goBuild(t, "judge-ps", "-ldflags=-X=example.com/poj/judge/internal/proc.imposedPS=ps", "./judge")
	return call{judge: judge, dir: folder(t, content)}
}

// None of the programs that fail here would ever end by itself.
func TestPSStopsARunningProgram(t *testing.T) {
	t.Parallel()
	const headers = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nchar *volatile p; int n;"
	c := measuringWithPS(t, files{
		"c/1.in": "", "c/1.out": "",
		"naps.c":   inCWithoutInput(headers, "usleep(500000);"),
		"sleeps.c": inCWithoutInput(headers, "pause();"),
		"spins.c":  inCWithoutInput(headers, "for (;;) p = 0;"),
		"grows.c":  inCWithoutInput(headers, "for (n = 0; n < 2000; n++) { memset(p = malloc(1 << 20), 1, 1 << 20); usleep(1000); } pause();"),
	})
	c.run(t, words("test c naps.c -time 1m")...).want(0).lacks("judge: ")
	c.run(t, words("test c sleeps.c -time 100ms")...).want(1, "TLE ", "asleep or blocked")
	c.run(t, words("test c grows.c -time 1h -memory 32")...).want(1, "MLE ", "more than 32 MiB")
	c.run(t, words("test c -time 1h -memory 32", learner(t, "wrap", "hold", "100")...)...).want(1, "MLE ", "more than 32 MiB")

	openInput, typing, err := os.Pipe()
	must(t, err)
	defer openInput.Close()
	defer typing.Close()
	c.stdin = openInput
	c.run(t, words("run spins.c -time 100ms")...).want(1, "TLE ", "CPU time")
}

func TestFailingPSGivesNoVerdict(t *testing.T) {
	needThat(t, runtime.GOOS == "linux", "a judge that looks for ps on PATH, as only the imposed one does")
	t.Parallel()
	c := measuringWithPS(t, files{"c/1.in": "", "c/1.out": "", "ps.sh": "echo not allowed >&2; exit 1"})
	must(t, os.Rename(filepath.Join(c.dir, "ps.sh"), filepath.Join(c.dir, "ps")))
	c.env = []string{"PATH=" + c.dir}
	c.run(t, words("test c -time 1h", learner(t, "sleep")...)...).want(2, "cannot measure").lacks("AC ", "RE ")
}

// A sandbox on a Mac refuses to start ps.
func TestWithoutPSTheClockDecides(t *testing.T) {
	needThat(t, runtime.GOOS == "linux", "a judge that looks for ps on PATH, as only the imposed one does")
	t.Parallel()
	const note = "one that keeps growing is not stopped early"
	c := measuringWithPS(t, files{"c/1.in": "", "c/1.out": "ok", "c/2.in": "", "c/2.out": "ok", "cat.exe": helper})
	c.env = []string{"PATH=" + c.dir}
	c.run(t, words("test c -time 1m", learner(t, "nap", "300")...)...).want(0, note)
	c.run(t, words("test c -time 100ms", learner(t, "spin")...)...).want(1, "TLE ").lacks("asleep")
	c.run(t, words("test c -time 1s", learner(t, "sleep")...)...).want(1, "TLE 1: runs, by the clock, for more than 2s")
	c.run(t, words("test c -time 1m -memory 32", learner(t, "touch", "100")...)...).want(1, "MLE ")
	if e := c.run(t, words("test c cat.exe cat.exe -time 1m")...); strings.Count(e.stderr, note) != 1 {
		t.Errorf("want the note once in:\n%s", e.stderr)
	}
}
