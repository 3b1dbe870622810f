package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A workbench is a folder whose compiler notes each time that it compiles.
type workbench struct {
	t    *testing.T
	call call
}

func newWorkbench(t *testing.T, content files) workbench {
	need(t, "g++")
	content["c/1.in"], content["c/1.out"] = "", "0"
	content["cxx.sh"] = `case " $* " in *" -c "*) echo >>compiled;; esac; exec g++ "$@"`
	return workbench{t, call{dir: folder(t, content), env: []string{"CXX=./cxx.sh", "JUDGE_CACHE=cache"}}}
}

// want runs a.cpp, and checks what it prints and whether it had to be compiled.
func (w workbench) want(step, output string, compiled bool, env ...string) {
	w.t.Helper()
	c := w.call
	c.env = slices.Concat(c.env, env)
	c.run(w.t, words("test c a.cpp a.cpp -j 1")...).want(1, "prints "+output+" where")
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
	const source = "#include <cstdio>\n#include \"outer.h\"\n#if __has_include(\"extra.h\")\n#define N 4\n#endif\nint main() { printf(\"%d\", N); }"
	w := newWorkbench(t, files{"outer.h": "#include \"inner.h\""})
	w.write("a.cpp", source)
	w.write("inner.h", "#ifndef N\n#define N 1\n#endif")
	w.want("first", "1", true)
	w.want("again", "1", false)
	w.want("off", "1", true, "JUDGE_CACHE=off")
	w.want("unusable", "1", true, "JUDGE_CACHE=a.cpp/cache")
	w.want("flags", "9", true, "CXX=./cxx.sh -DN=9")
	w.write("inner.h", "#ifndef N\n#define N 2\n#endif")
	w.want("header", "2", true)
	w.write("a.cpp", strings.Replace(source, " N)", "-N)", 1))
	w.want("source", "-2", true)
	w.write("extra.h", "")
	w.want("new header", "-4", true)
	must(t, os.Chtimes(filepath.Join(w.call.dir, "cxx.sh"), time.Time{}, time.Unix(1, 0)))
	w.want("compiler", "-4", true)

	programs, _ := filepath.Glob(filepath.Join(w.call.dir, "cache/*/*/program.exe"))
	for _, program := range programs {
		must(t, os.Truncate(program, 9999))
	}
	w.want("damaged", "-4", true)
	w.want("mended", "-4", false)
}

func TestPrecompiledHeader(t *testing.T) {
	if testing.Short() {
		t.Skip("precompiles for seconds")
	}
	need(t, "g++")
	t.Parallel()
	const rest = "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::cout << " + bigSum + "; }"
	for _, before := range []string{"", "#pragma GCC optimize(\"O1\")\n"} {
		judgeSource(t, files{"a.cpp": before + rest}, "a.cpp").want(0)
	}
	if headers, _ := filepath.Glob(filepath.Join(os.Getenv("JUDGE_CACHE"), "*/*/bits/*.gch")); headers == nil {
		t.Error("the cache has no precompiled header")
	}
}
