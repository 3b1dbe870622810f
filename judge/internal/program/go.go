package program

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"example.com/poj/judge/internal/cache"
)

// goBuild has -buildmode=exe so that a package other than main is an error.
func goBuild(b build, tool string, targets ...string) (string, error) {
	return b.run(append([]string{tool, "build", "-buildmode=exe", "-buildvcs=false", "-tags=ONLINE_JUDGE", "-o", b.executable()}, targets...)...)
}

// goBuildAlone builds one file as a judge would, whatever its name.
func goBuildAlone(b build, tool string, content []byte) (string, error) {
	if err := os.WriteFile(filepath.Join(b.dir, "main.go"), content, 0o600); err != nil {
		return "", err
	}
	b.workDir = b.dir
	return goBuild(b, tool, "main.go")
}

// goProgram completes what compile has made of source, with the result err.
func goProgram(b build, compile compiler, source, tool string, files map[string]string, err error) (Program, error) {
	p := Program{Args: []string{b.executable()}, Language: Go, Files: files}
	// On one core the busy goroutine stays on its thread, and only that can tell its stack.
	p = p.checkedBy(syscall.SIGQUIT, []string{"GOTRACEBACK=all", "GOMAXPROCS=1"})
	p.Timed = func() (timed Program, err error) {
		if b, err = b.fresh(); err != nil {
			return timed, err
		}
		b.env = []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -gcflags=-N"} // a loop that is optimised to nothing has no line
		if timed, err = compile(b, source); err != nil {
			return timed, err
		}
		return timed.Checked()
	}
	return p, b.blame(err, source, func(b build) error {
		_, err := goBuildAlone(b, tool, []byte("package main\nfunc main() {}\n"))
		return err
	})
}

func compileGoFile(b build, source string) (Program, error) {
	tool, err := findTool("install Go", "go")
	content, readErr := os.ReadFile(source)
	if err := cmp.Or(err, readErr); err != nil {
		return Program{}, err
	}
	if b.workDir = b.dir; bytes.Contains(content, []byte(`"C"`)) {
		b.builder.Cache = cache.Cache{} // cgo may read any header
	}
	settings, err := b.run(tool, "env", "GOVERSION", "GOROOT", "GOFLAGS", "GOOS", "GOARCH", "GOAMD64", "GOEXPERIMENT", "GOCACHE")
	var builtIn string
	if err == nil {
		builtIn, err = b.cached(cache.Key(identify(tool), settings, string(content)), func() (string, error) {
			_, err := goBuildAlone(b, tool, content)
			return b.dir, err // stack traces name the copy in there
		})
	}
	files := map[string]string{filepath.Join(builtIn, "main.go"): source}
	return goProgram(b, compileGoFile, source, tool, files, renamed(renamed(err, "./main.go", "main.go"), "main.go", source))
}

func compileGoPackage(b build, dir string) (Program, error) {
	entries, err := os.ReadDir(dir)
	var targets []string
	files := map[string]string{}
	for _, e := range entries {
		if file := filepath.Join(dir, e.Name()); filepath.Ext(file) == ".go" {
			targets, files[absolute(file)] = append(targets, "./"+e.Name()), file
		}
	}
	if err == nil && targets == nil {
		err = fmt.Errorf("%s is a folder with no Go files; name a source file or an executable", dir)
	}
	tool, toolErr := findTool("install Go", "go")
	if err := cmp.Or(err, toolErr); err != nil {
		return Program{}, err
	}
	// Outside a module the go command takes only files, not a folder. Only it knows
	// all that a package depends on, so the caching is left to it.
	b.workDir, b.env = dir, append(b.env, "PWD="+absolute(dir))
	if module, _ := b.run(tool, "env", "GOMOD"); strings.Contains(module, "go.mod") {
		targets = []string{"."}
	}
	_, err = goBuild(b, tool, targets...)
	return goProgram(b, compileGoPackage, dir, tool, files, err)
}
