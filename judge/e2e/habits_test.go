package e2e

// These programs have the habits of students on Windows, and get the same verdict everywhere.

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestPauseDoesNothingInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	const source = `#include <stdio.h>
#include <stdlib.h>
#define WAIT system ( "Pause > NUL" )
int main() {
	int n = 0;
	const char *command = "pause";
	system(command);
	system("PAUSE");
	WAIT;
	system("cls");
	system("cls>nul");
	system("echo 1");
	scanf("%d", &n);
	printf("%d %s", n, "pause");
	return system("pause");
}`
	c := call{dir: folder(t, files{"c/1.in": "123", "c/1.out": "1\n123 pause", "a.c": source, "a.cpp": strings.ReplaceAll(source, "system", "::system")})}
	for _, name := range []string{"a.c", "a.cpp"} {
		c.run(t, words("test c -v -time 1m", name)...).want(0).lacks("judge: ")
	}
}

// The judge compiles this file only on Windows, but there the compiler may be Clang too.
func TestWrapperOfSystemSuitsAnyCompilerInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	const caller = `
int __real_system(const char *command) { return 1; }
int main() { return __wrap_system("pause") || __wrap_system("PAUSE > NUL") || __wrap_system("CLS") || !__wrap_system("paused"); }`
	wrapper := read(t, filepath.Join(root, "judge/internal/program/headers/no_pause.c"))
	for _, compiler := range []string{
		compilerUnderTest("CC") + " -x cpp-output",
		compilerUnderTest("CXX") + " -x c++-cpp-output",
	} {
		source := filepath.Join(folder(t, files{"text": wrapper + caller}), "text")
		args := words(compiler, source, "-o", source+".exe")
		if output, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", compiler, err, output)
		}
		if err := exec.Command(source + ".exe").Run(); err != nil {
			t.Errorf("%s: the wrong command is held back: %v", compiler, err)
		}
	}
}

func TestOwnFunctionCalledSystemIsLeftAloneInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "pause",
		"member.cpp":   inCWithoutInput("struct Log { void system(const char *s) { puts(s); } };", `Log().system("pause");`),
		"variable.cpp": inCWithoutInput("#include <string>", `std::string system("pause"); puts(system.c_str());`),
		"function.c":   inCWithoutInput("__attribute__((noinline)) int system(const char *s) { return puts(s); }", `system("pause");`),
	})}.run(t, words("test c member.cpp variable.cpp function.c")...).want(0)
}

func TestExponentHasTwoDigitsInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	call{dir: folder(t, files{
		"c/1.in": "7", "c/1.out": "7.0e+05 7e-09",
		"a.c":   inC("", `printf("%.1e %g", n * 1e5, n * 1e-9);`),
		"a.cpp": inC("#include <iostream>", `printf("%.1e ", n * 1e5); std::cout << n * 1e-9;`),
	})}.run(t, words("test c a.c a.cpp")...).want(0)
}

func TestInt64AndItsFormatInC(t *testing.T) {
	need(t, "gcc", "g++")
	t.Parallel()
	const source = `#include <stdio.h>
int main() {
	__int64 a;
	unsigned __int64 b;
	scanf("%I64d%I64u", &a, &b);
	printf("%I64d %I64u", a * 2, b + 1);
	return 0;
}`
	call{dir: folder(t, files{
		"c/1.in": "-4000000000 18446744073709551614", "c/1.out": "-8000000000 18446744073709551615", "a.c": source, "a.cpp": source,
	})}.run(t, words("test c a.c a.cpp")...).want(0, "AC  a.c: ", "AC  a.cpp: ", "%I64")
}

func TestPromptInGBKIsNamedInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "7", "c/1.out": "7", "a.c": inC("", "printf(\"\xC7\xEB\xCA\xE4\xC8\xEB%d\", n);")})}
	c.run(t, words("test c a.c")...).want(1, "WA ", `\xc7\xeb`, "The output is not UTF-8")
}
