package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// A workbench is a folder whose compiler notes each time that it compiles.
type workbench struct {
	t        *testing.T
	call     call
	compiler string
}

func newWorkbench(t *testing.T, content files) workbench {
	need(t, "g++")
	content["c/1.in"], content["c/1.out"] = "", "0"
	content["notes-compiling.exe"] = helper
	const compiler = "./notes-compiling.exe"
	return workbench{t, call{dir: folder(t, content), env: []string{"CXX=" + compiler, "JUDGE_CACHE=cache"}}, compiler}
}

// want runs a.cpp, and checks what it prints and whether it had to be compiled.
func (w workbench) want(step, output string, compiled bool, env ...string) {
	w.t.Helper()
	c := w.call
	c.env = slices.Concat(c.env, env)
	c.run(w.t, words("test c a.cpp a.cpp -j 1")...).want(1, `prints "`+output+`" where`)
	if err := os.Remove(filepath.Join(c.dir, "compiled")); (err == nil) != compiled {
		w.t.Errorf("%s: compiled: %v, want %v", step, err == nil, compiled)
	}
}

// write keeps the file's time, so that only its content can show the change.
func (w workbench) write(name, content string) {
	file := filepath.Join(w.call.dir, name)
	must(w.t, os.WriteFile(file, []byte(content), 0o666))
	must(w.t, os.Chtimes(file, time.Time{}, time.Unix(1, 0)))
}

func TestCacheIsNeverStale(t *testing.T) {
	t.Parallel()
	const source = "#include <stdio.h>\n#include \"outer.h\"\n#if __has_include(\"extra.h\")\n#define N 4\n#endif\nint main() { printf(\"%d\", N); }"
	w := newWorkbench(t, files{"outer.h": "#include \"inner.h\""})
	w.write("a.cpp", source)
	w.write("inner.h", "#ifndef N\n#define N 1\n#endif")
	w.want("first", "1", true)
	w.want("again", "1", false)
	w.want("off", "1", true, "JUDGE_CACHE=off")
	w.want("unusable", "1", true, "JUDGE_CACHE=a.cpp/cache")
	w.want("flags", "9", true, "CXX="+w.compiler+" -DN=9")
	w.write("inner.h", "#ifndef N\n#define N 2\n#endif")
	w.want("header", "2", true)
	w.write("a.cpp", edit(t, source, " N)", "-N)"))
	w.want("source", "-2", true)
	w.write("extra.h", "")
	w.want("new header", "-4", true)
	must(t, os.Chtimes(filepath.Join(w.call.dir, w.compiler), time.Time{}, time.Unix(1, 0)))
	w.want("compiler", "-4", true)

	programs, _ := filepath.Glob(filepath.Join(w.call.dir, "cache/*/*/program.exe"))
	for _, program := range programs {
		must(t, os.Truncate(program, 9999))
	}
	w.want("damaged", "-4", true)
	w.want("mended", "-4", false)
}

// Each row makes a program print 1, and then 2, by changing a file that the source does not include.
func TestCacheLeavesOutWhatItsKeyCannotCover(t *testing.T) {
	needShell(t)
	need(t, "g++", "ar")
	t.Parallel()
	const callsLibrary = "#include <stdio.h>\nint n();\nint main() { printf(\"%d\", n()); }"
	const makesLibrary = `echo "int n() { return $1; }" | g++ -x c++ -c -o n.o - && ar rc libn.a n.o`
	for _, test := range []struct{ name, source, env, change string }{
		{name: "library", source: callsLibrary, env: "CXX=g++ -L. -ln", change: makesLibrary},
		{name: "script", source: callsLibrary, env: "CXX=./links.sh", change: makesLibrary},
		{name: "response file", source: callsLibrary, env: "CXX=g++ @flags",
			change: `echo "int n() { return $1; }" | g++ -x c++ -c -o n$1.o - && echo "-Wl,n$1.o" >flags`},
		{name: "own stdc++.h", source: "#include <bits/stdc++.h>\nint main() { printf(\"%d\", N); }", env: "CPLUS_INCLUDE_PATH=c++",
			change: `mkdir -p c++/bits; printf '#include <stdio.h>\nconst int N = %s;\n' $1 >c++/bits/stdc++.h`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, files{"1/1.in": "", "1/1.out": "1", "2/1.in": "", "2/1.out": "2", "a.cpp": test.source, "links.sh": `exec g++ "$@" -L. -ln`})
			for _, n := range []string{"1", "2"} {
				change := exec.Command("sh", "-c", test.change, "sh", n)
				change.Dir = dir
				must(t, change.Run())
				call{dir: dir, env: []string{test.env}}.run(t, "test", n, "a.cpp").want(0)
			}
		})
	}
}

var usage = regexp.MustCompile(`slowest .*`)

// The versions of a source follow each other in one file, as a user would edit it.
func TestCacheChangesNothingInC(t *testing.T) {
	if testing.Short() {
		t.Skip("precompiles for seconds")
	}
	need(t, "g++")
	t.Parallel()
	const all = "#include <bits/stdc++.h>\n"
	const prints = "int main() { auto n = 7; std::cout << n; }"
	for _, test := range []struct {
		name     string
		versions []string
		status   int
	}{
		{name: "first", versions: []string{"// a comment\n" + all + all + "int none() {}\n" + prints}},
		{name: "after a declaration", versions: []string{"typedef long long ll;\n" + all + prints}},
		{name: "after a macro", versions: []string{"#define NDEBUG\n" + all + "#include <cassert>\nint main() { assert(false); std::cout << 7; }"}},
		{name: "after a pragma", versions: []string{"#pragma GCC optimize(\"O1\")\n" + all + prints}},
		{name: "error in the library", versions: []string{all + "struct P {} p[2];\nint main() { auto n = 2; std::sort(p, p + n); }"}, status: 1},
		{name: "quoted comment", versions: []string{"int n = ?; // one", "int n = ?; // two"}, status: 1},
		{name: "linker", versions: []string{"int f();\nint main() { return f(); }"}, status: 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, files{"c/1.in": "", "c/1.out": "7"})
			for _, version := range test.versions {
				must(t, os.WriteFile(filepath.Join(dir, "a.cpp"), []byte(version), 0o666))
				report := func(env ...string) string {
					e := call{dir: dir, env: env}.run(t, words("test c a.cpp")...).want(test.status)
					return usage.ReplaceAllString(e.stderr+e.stdout, "")
				}
				want := report("JUDGE_CACHE=off")
				for _, run := range []string{"first", "second"} {
					if diff := cmp.Diff(want, report()); diff != "" {
						t.Errorf("(-without the cache +%s run with it):\n%s", run, diff)
					}
				}
			}
			headers, _ := filepath.Glob(filepath.Join(os.Getenv("JUDGE_CACHE"), "*/*/bits/*.gch"))
			if test.name == "first" && !usesClang() && headers == nil {
				t.Error("the cache has no precompiled header")
			}
		})
	}
}
