package program

// These tests need no compiler.

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestRewrite(t *testing.T) {
	int64s := []string{"__int64", "_int64"}
	for _, test := range []struct {
		text      string
		spellings []string
		want      string // or "" for the text as it is
		forgiven  string
	}{
		{text: `printf("%I64d %5I64u", a, b);`, want: `printf("%lld %5llu", a, b);`, forgiven: "%I64"},
		{text: `f = "%" "I64d";`, want: `f = "%" "lld";`, forgiven: "%I64"},
		{text: `fprintf(out(1, 2), i ? " %I64d" : "%I64d", a);`, want: `fprintf(out(1, 2), i ? " %lld" : "%lld", a);`, forgiven: "%I64"},
		{text: `n = 1'000; c = '"'; printf("%I64d");`, want: `n = 1'000; c = '"'; printf("%lld");`, forgiven: "%I64"},
		{text: `printf("%%I64d %s", "%I64d"); puts("%I64d"); cout << "%I64d";`},
		{text: `s = R"x("%I64d" )" __int64)x";`, spellings: int64s},
		{text: `# 1 "%I64d __int64.c"`, spellings: int64s},
		{text: `__int64 a;`},
		{text: `__int64 a = _int64(b), my__int64;`, spellings: int64s, want: `long long a = (long long)(b), my__int64;`, forgiven: "__int64"},
		{text: `typedef __int64 _int64;`, spellings: int64s[:1], want: `typedef long long _int64;`, forgiven: "__int64"},
		{text: `char c = '{'; void main() { main(); }`, want: "char c = '{'; void void_main() { void_main(); }\n" + callsVoidMain, forgiven: "void main"},
		{text: `struct S { void main(); }; int main() {}`, spellings: []string{untypedMain}},
		{text: `int n; main() { main(); }`, spellings: []string{untypedMain}, want: `int n; int main() { main(); }`, forgiven: untypedMain},
	} {
		got := rewrite(test.text, test.spellings)
		want := test.want
		if want == "" {
			want = test.text
		}
		if strings.TrimSpace(got.text) != strings.TrimSpace(want) || strings.Join(got.forgiven, ", ") != test.forgiven {
			t.Errorf("%s\n got %q, forgiving %q\nwant %q, forgiving %q", test.text, got.text, got.forgiven, want, test.forgiven)
		}
	}
}

func FuzzTokens(f *testing.F) {
	for _, seed := range []string{`"open`, `'\`, `R"(`, `R"`, `u8R"x()x" 1'2'`, "#", `"a" "b` + "\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var joined strings.Builder
		for token := range tokens(text) {
			if token.text == "" {
				t.Fatalf("an empty token in %q", text)
			}
			joined.WriteString(token.text)
		}
		if joined.String() != text {
			t.Errorf("%q became %q", text, &joined)
		}
	})
}

func TestWhereThePrecompiledHeaderServes(t *testing.T) {
	const all = "#include <bits/stdc++.h>\n"
	for source, want := range map[string]bool{
		all: true,
		"// a\n/* b\n */ #define ll long long\n#include<bits/stdc++.h>": true,
		"typedef long long ll;\n" + all:                                 false,
		"#pragma GCC target(\"avx2\")\n" + all:                          false,
		"#include <cstdio>\n" + all:                                     false,
		"// " + all:                                                     false,
	} {
		if got := startsWithAll.MatchString(source); got != want {
			t.Errorf("%q: got %v", source, got)
		}
	}
	const markers, pragma = "# 0 \"a.cpp\"\n\n", "#pragma GCC pch_preprocess \"all.gch\"\n"
	if !usesPrecompiled.MatchString(markers+pragma) || usesPrecompiled.MatchString(markers+"int n;"+pragma) {
		t.Error("the pragma must count exactly where it comes first")
	}
}

func TestSplitWords(t *testing.T) {
	for line, want := range map[string][]string{
		`gcc  -O0`:                {"gcc", "-O0"},
		`gcc -I'my libs' "" a\ b`: {"gcc", "-Imy libs", "", "a b"},
		`"-DS=\"it's\n\"" '\'`:    {`-DS="it's\n"`, `\`},
		`gcc '-I`:                 nil,
	} {
		got, err := splitWords(line, true)
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
	if got, _ := splitWords(`"C:\Dev Cpp\g++" -IC:\lib`, false); !slices.Equal(got, []string{`C:\Dev Cpp\g++`, `-IC:\lib`}) {
		t.Errorf("on Windows: got %q", got)
	}
}

func TestCacheable(t *testing.T) {
	for _, name := range redirections {
		t.Setenv(name, "")
	}
	for flags, want := range map[string]bool{
		"": true, "-std=c++14 -O0 -Wall -g -DLOCAL -stdlib=libc++ -fsanitize=address,undefined -lm": true, "-I libs -include mine.h": true,
		"@flags": false, "-lmine": false, "-L.": false, "-Wl,-T,x.ld": false, "-O2 mine.o": false, "-specs=x": false,
		"-fplugin=x.so": false, "-march=native": false, "-fprofile-use": false,
	} {
		if got := (cCompiler{description: "1", userFlags: strings.Fields(flags)}).cacheable(); got != want {
			t.Errorf("%q: got %v", flags, got)
		}
	}
	t.Setenv("LIBRARY_PATH", "libs")
	if (cCompiler{description: "1"}).cacheable() {
		t.Error("LIBRARY_PATH may hold another libm")
	}
}

func TestWhichCompilersGetTheStandardPrintf(t *testing.T) {
	for _, test := range []struct {
		target, version string
		want            bool
	}{
		{"mingw32", "4", false}, {"mingw32", "5", false}, {"mingw32", "6", true}, {"mingw32", "10", true},
		{"x86_64-w64-mingw32", "4", true}, {"x86_64-linux-gnu", "12", false},
	} {
		description := "Using built-in specs.\nTarget: " + test.target + "\n#define __GNUC__ " + test.version + "\n"
		u := unit{compiler: cCompiler{description: description, minGW: strings.Contains(test.target, "mingw")}}
		if got := slices.Contains(u.command(forJudging), "-D__USE_MINGW_ANSI_STDIO=1"); got != test.want {
			t.Errorf("GCC %s for %s: got %v", test.version, test.target, got)
		}
	}
}

func TestBlockingAttempt(t *testing.T) {
	const (
		missing = "a.cpp:3:1: error: sort is not declared\n"
		typo    = "a.cpp:5:1: error: misspelt is not declared\n"
		tooNew  = "a.cpp:2:1: error: auto names no type\n"
		linker  = "undefined reference to f\ncollect2: error: ld returned 1 exit status\n"
		badFlag = "g++: error: unrecognized option\n"
	)
	for _, test := range []struct {
		messages []string
		want     string // or "" for none
	}{
		{[]string{missing + typo, typo}, typo},
		{[]string{typo, tooNew + typo}, typo},
		{[]string{missing, linker}, linker},
		{[]string{badFlag, typo}, typo},
		{[]string{badFlag}, badFlag},
		{[]string{missing, tooNew}, ""},
	} {
		var refused []attempt
		for _, message := range test.messages {
			refused = append(refused, attempt{message: message})
		}
		if got, _ := blockingAttempt(refused); got.message != test.want {
			t.Errorf("of %q: got %q, want %q", test.messages, got.message, test.want)
		}
	}
}

func TestCause(t *testing.T) {
	for output, want := range map[string]string{
		"ld: (.text+0x17): undefined reference to `main'\ncollect2: error: ld returned 1 exit status":             "a.c: error: there is no main function",
		"Undefined symbols:\n  \"_main\", referenced from:\nclang: error: linker command failed with exit code 1": "a.c: error: there is no main function",
		"ld: a.o: undefined reference to `main_loop'\ncollect2: error: ld returned 1 exit status":                 "ld: a.o: undefined reference to `main_loop'",
		"a.o: relocation truncated to fit: R_X86_64_PC32\ncollect2: error: ld returned 1 exit status":             "a.c: error: its globals take more than 2 GiB, which is too much to link",
		"# command-line-arguments\nruntime.main_main: function main is undeclared in the main package":            "runtime.main_main: function main is undeclared in the main package",
		"  File \"a.py\", line 1\n    print 3\nSyntaxError: Missing parentheses":                                  "SyntaxError: Missing parentheses",
		"a.py:1: SyntaxWarning: isError is odd\n  print('Error: ')\nError: unreadable":                            "Error: unreadable",
		"a.c: In function 'main':\na.c:1:1: warning: unused\na.c:2:1: error: no\na.c:3:1: error: nor this one":    "a.c:2:1: error: no",
	} {
		refused := CompileError{Message: (&refusal{output: output}).excerpt("a.c")}
		if got := refused.Cause(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAssemblersErrorLeadsTheExcerpt(t *testing.T) {
	warnings := strings.Repeat("a.c:1:1: warning: unused\n", 20)
	for _, line := range []string{
		"a.c:6: Error: no such instruction",
		`C:\my work\a.c:6: Error: no such instruction`,
		"{standard input}: Error: local label is not defined",
	} {
		got := (&refusal{output: warnings + line}).firstLines("b.c")
		if got[0] != line {
			t.Errorf("got %q, want %q", got[0], line)
		}
	}
}

func TestJavaNames(t *testing.T) {
	const real = " { public static void main(String[] x) {} } "
	for _, test := range []struct{ source, file, before25, since25 string }{
		{"class A { void main() {} }", "Main.java", "A", "A"},
		{"class A { void main() {} } class B" + real, "Main.java", "B", "A"},
		{"class Main { void main() {} } class B { public static void main(String[] x) { new Main().main(); } }", "Main.java", "B", "B"},
		{"class A { void main() {} } class Main { void main() { new A().main(); } }", "Main.java", "Main", "Main"},
		{"class A { public static void main(String x) {} }", "Main.java", "A", "A"},
		{"class A { public static void main(String x) {} public static void main(int[] x) {} } class B" + real, "Main.java", "B", "B"},
		{"class A { public static void main() {} } class B" + real, "Main.java", "B", "A"},
		{"class A" + real + "class Main { @SuppressWarnings(\"x\")public static void main(String[] x) {} void main() {} }", "Main.java", "Main", "Main"},
		{"package a.b; class A" + real + "public class 求和" + real, "求和.java", "a.b.求和", "a.b.求和"},
		{"public class A { class B" + real + "} class C { String s = \"}\"; public static void main(String[] x) {} }", "A.java", "C", "C"},
		{"/* public class A { */ // class B {\n", "Main.java", "Main", "Main"},
		{"class A" + real + "class Main" + real, "Main.java", "Main", "Main"},
		{"class Main" + real + "public class A" + real, "A.java", "A", "A"},
		{"class Main {} class A" + real + "class B" + real, "Main.java", "A", "A"},
		{"public class A { public static void main(int n) {} } class B" + real, "A.java", "B", "B"},
		{"public class A { public static void main(String[] x, int n) {} } class B" + real, "A.java", "B", "B"},
		{"public class A { private static void main(String[] x) {} } class B" + real, "A.java", "B", "B"},
		{"public class A { static void main(String[] x) {} } class B" + real, "A.java", "B", "A"},
		{"public class A { public void main(String[] x) {} } class B" + real, "A.java", "B", "A"},
		{"class A" + real + "class Main { void main() {} }", "Main.java", "A", "Main"},
		{"class B { void main(int n) {} } interface A { static void main(String... x) {} }", "Main.java", "A", "A"},
		{"class B { void main(int n) {} } class A { @Deprecated static\npublic void main(final java.lang.String x []) throws Error, Exception {} }", "Main.java", "A", "A"},
		{`class A { String s = """` + "\n" + `\""" } public class B { """; } public class C` + real, "C.java", "C", "C"},
	} {
		file, before25 := javaNames(test.source, false)
		_, since25 := javaNames(test.source, true)
		if file != test.file || before25 != test.before25 || since25 != test.since25 {
			t.Errorf("%s: got %s, and %s or since Java 25 %s", test.source, file, before25, since25)
		}
	}
}

func TestWarningsIn(t *testing.T) {
	const messages = `a.c:1:1: warning: no return statement [-Wreturn-type]
a.c:2:1: warning: 'x' may be used uninitialized [-Wmaybe-uninitialized]
a.c:3:1: warning: unused variable 'y' [-Wunused-variable]
a.c:4:1: warning: return type defaults to 'int' [-Wreturn-type]
/usr/include/x.h:5:1: warning: 'z' is used uninitialized [-Wuninitialized]`
	want := []Warning{
		{File: "a.c", Line: 1, Message: "no return statement"},
		{File: "a.c", Line: 2, Message: "'x' may be used uninitialized", Doubtful: true},
	}
	if diff := cmp.Diff(want, warningsIn(messages, map[string]string{absolute("a.c"): "a.c"})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestStampsNoticeAChangedOrHiddenHeader(t *testing.T) {
	for _, changed := range []string{"system/sys/types.h", "local/sys/types.h", "local/new.h"} {
		root, entry := filepath.ToSlash(t.TempDir()), t.TempDir()
		write := func(name, content string) {
			file := filepath.Join(root, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(content), 0o666)); err != nil {
				t.Fatal(err)
			}
		}
		write("system/sys/types.h", "")
		write("local/sys/other.h", "")
		for _, folder := range []string{"/local", "/local/sys"} {
			os.Chtimes(root+folder, time.Time{}, time.Unix(1, 0))
		}
		cc := cCompiler{description: "<...> search starts here:\n " + root + "/local\n " + root + "/system\nEnd of search list"}
		text := "# 0 \"a.cpp\"\n# 1 \"" + root + "/system/sys/types.h\" 1 3\n"
		if err := writeStamps(entry, pathsToWatch(text, cc.headerFolders())); err != nil || !stampsHold(entry) {
			t.Fatalf("the stamps do not hold with nothing changed: %v", err)
		}
		write(changed, "int n;")
		if stampsHold(entry) {
			t.Errorf("the stamps still hold after %s was written", changed)
		}
	}
}
