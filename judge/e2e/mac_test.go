package e2e

// Each test here imposes one of a Mac's conditions.

import (
	"os"
	"path/filepath"
	"runtime"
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
	c.env = []string{"PATH=" + filepath.Join(c.dir, "bin")}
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
