package program

// Each test here holds one guard that keeps the cache from deciding a verdict.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/poj/judge/internal/cache"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A desk is a folder of files, and a builder with an empty cache.
type desk struct {
	t       *testing.T
	dir     string
	builder Builder
}

func newDesk(t *testing.T) desk {
	t.Setenv("JUDGE_CACHE", t.TempDir())
	return desk{t, t.TempDir(), Builder{TempDir: t.TempDir(), Cache: cache.Open(), Progress: func(string) {}}}
}

func (d desk) write(name, content string) (path string) {
	path = filepath.Join(d.dir, name)
	must(d.t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(d.t, os.WriteFile(path, []byte(content), 0o666))
	return filepath.ToSlash(path)
}

func (d desk) newBuild() build {
	b, err := d.builder.newBuild(context.Background())
	must(d.t, err)
	return b
}

// inCache returns the cached files of one name.
func inCache(name string) []string {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("JUDGE_CACHE"), "*", "*", name))
	return files
}

func wantStatus(t *testing.T, executable string, want int) {
	t.Helper()
	cmd := exec.Command(executable)
	err := cmd.Run()
	if got := cmd.ProcessState.ExitCode(); got != want {
		t.Errorf("exit status %d (%v), want %d", got, err, want)
	}
}

// cppUnit skips the test without a GCC, which alone gets a precompiled header.
func (d desk) cppUnit(source string) unit {
	compiler, err := cpp.findCompiler(d.newBuild())
	if err != nil || !strings.Contains(compiler.description, "gcc version") {
		d.t.Skipf("needs GCC (error: %v)", err)
	}
	return unit{compiler: compiler, language: cpp, source: d.write("a.cpp", source)}
}

// withSystemHeader returns a program that exits with n, from a tiny <bits/stdc++.h> that
// the compiler takes for the system's.
func (d desk) withSystemHeader() unit {
	u := d.cppUnit("#include <bits/stdc++.h>\nint main() { return n; }")
	d.write("system/"+allHeaders, "const int n = 1;")
	system := filepath.ToSlash(filepath.Join(d.dir, "system"))
	u.compiler.command = append(u.compiler.command, "-nostdinc", "-idirafter", system)
	u.compiler.description = "<...> search starts here:\n " + system + "\nEnd of search list"
	u.precompile = true
	return u
}

func (d desk) wantBuilt(u unit, status int) {
	d.t.Helper()
	built, err := u.build(d.newBuild(), forJudging)
	must(d.t, err)
	wantStatus(d.t, built.executable, status)
}

func (d desk) wantPrecompiled() {
	d.t.Helper()
	if inCache(allHeaders+".gch") == nil {
		d.t.Fatal("the header has not been precompiled")
	}
}

// The stamps must both renew the precompiled header and change the program's key.
func TestChangedSystemHeaderIsSeen(t *testing.T) {
	d := newDesk(t)
	u := d.withSystemHeader()
	d.wantBuilt(u, 1)
	d.wantPrecompiled()
	d.write("system/"+allHeaders, "const int n = 22;")
	d.wantBuilt(u, 22)
}

func TestPrecompiledHeaderIsReallyUsed(t *testing.T) {
	d := newDesk(t)
	u := d.withSystemHeader()
	text, err := u.preprocess(d.newBuild(), forJudging)
	must(t, err)
	built, err := u.compile(d.newBuild(), forJudging, text)
	must(t, err)
	if text.headerStamps == "" || !built.unit.precompile {
		t.Errorf("the program was built without it, after this text:\n%s", text.text)
	}
}

func TestRefusedPrecompileIsNotRepeated(t *testing.T) {
	d := newDesk(t)
	tries := 0
	d.builder.Progress = func(string) { tries++ }
	u := d.withSystemHeader()
	d.write("system/"+allHeaders, "const int n = undeclared;")
	for range 2 {
		if _, err := u.build(d.newBuild(), forJudging); refusalIn(err) == nil || tries != 1 {
			t.Fatalf("error %v, after %d tries", err, tries)
		}
	}
	d.write("system/"+allHeaders, "const int n = 3;")
	d.wantBuilt(u, 3)
	d.wantPrecompiled()
}

func TestInterruptedPrecompileIsTriedAgain(t *testing.T) {
	d := newDesk(t)
	u := d.withSystemHeader()
	b := d.newBuild()
	ctx, interrupt := context.WithCancel(b.ctx)
	defer interrupt()
	b.ctx = ctx
	b.builder.Progress = func(string) { interrupt() }
	if _, err := u.build(b, forJudging); !errors.Is(err, context.Canceled) {
		t.Fatalf("got the error %v", err)
	}
	d.wantBuilt(u, 1)
	d.wantPrecompiled()
}

func TestLostPrecompiledHeaderIsNoCE(t *testing.T) {
	d := newDesk(t)
	u := d.withSystemHeader()
	text, err := u.preprocess(d.newBuild(), forJudging)
	must(t, err)
	must(t, os.Remove(inCache(allHeaders + ".gch")[0])) // as another judge's trimming would
	built, err := u.compile(d.newBuild(), forJudging, text)
	must(t, err)
	wantStatus(t, built.executable, 1)
}

func TestFileThatTheAssemblerReadsIsSeen(t *testing.T) {
	for directive, versions := range map[string][2]string{".incbin": {"\x01", "\x02"}, ".include": {".byte 1\n", ".byte 2\n"}} {
		d := newDesk(t)
		data := d.write("data", versions[0])
		u := d.cppUnit(`asm(".data\nn: ` + directive + ` \"` + data + `\"\n.text"); extern char n asm("n"); int main() { return n; }`)
		d.wantBuilt(u, 1)
		d.write("data", versions[1])
		d.wantBuilt(u, 2)
	}
}

func TestOnlyTheSourcesFaultIsRemembered(t *testing.T) {
	for _, test := range []struct {
		name       string
		err        error
		remembered bool
	}{
		{"a mistake", &refusal{output: "a.c:1:1: error: expected ';'"}, true},
		{"an accident", fmt.Errorf("%w:\na.c:1:1: error: x\na.c:2:1: internal compiler error: Bus error", errAccident), false},
		{"a bad disk", &refusal{output: "a.c:1:1: fatal error: error writing to a.s: Input/output error"}, false},
		{"the linker", &refusal{output: "ld: cannot find -lasan"}, false},
		{"at a limit", &refusal{output: "a.c:1:1: error: expected ';'", atLimit: true}, false},
		{"interrupted", errors.New("a.c:1:1: error: interrupted"), false},
	} {
		d := newDesk(t)
		d.newBuild().cached(cache.Key(), func() (string, error) { return "", test.err })
		_, err := d.newBuild().cached(cache.Key(), func() (string, error) { return "", nil })
		if (err != nil) != test.remembered {
			t.Errorf("%s: the next build gives %v", test.name, err)
		}
	}
}

func TestWhichGoBuildsAreCached(t *testing.T) {
	const main = "\nfunc main() { println(\"C\") }"
	for _, test := range []struct {
		name, source, flags string
		cached              bool
	}{
		{name: "a string C", source: "package main" + main, cached: true},
		{name: "GOFLAGS", source: "package main" + main, flags: "-v"},
		{name: "cgo", source: "package main\nimport \"C\"" + main},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := newDesk(t)
			t.Setenv("GOFLAGS", test.flags)
			t.Setenv("GO111MODULE", "")
			_, err := d.builder.Build(context.Background(), d.write("a.go", test.source))
			if err != nil && usesCgo([]byte(test.source)) {
				t.Skipf("needs a Go that can build with cgo: %v", err)
			}
			must(t, err)
			if cached := inCache("program.exe") != nil; cached != test.cached {
				t.Errorf("cached: %v", cached)
			}
		})
	}
}
