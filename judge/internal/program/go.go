package program

import (
	"cmp"
	"errors"
	"fmt"
	"go/parser"
	gotoken "go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"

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

// goBlame is blame for the go command.
func goBlame(b build, tool, source string, err error) error {
	return b.blame(err, source, func(b build) error {
		_, err := goBuildAlone(b, tool, []byte("package main\nfunc main() {}\n"))
		return err
	})
}

// usesCgo is true if that cannot be told, since it only keeps a build out of the cache.
func usesCgo(source []byte) bool {
	file, err := parser.ParseFile(gotoken.NewFileSet(), "", source, parser.ImportsOnly)
	if err != nil {
		return true
	}
	for _, imported := range file.Imports {
		if path, _ := strconv.Unquote(imported.Path.Value); path == "C" {
			return true
		}
	}
	return false
}

func compileGoFile(b build, source string) (Program, error) {
	tool, err := findTool("install Go", "go")
	content, readErr := readSource(source)
	if err := cmp.Or(err, readErr); err != nil {
		return Program{}, err
	}
	b.workDir = b.dir
	// cgo may read any header, a flag may name a file, and without modules an import is a folder.
	if usesCgo(content) || anySet("GOFLAGS", "GO111MODULE") || isScript(tool) {
		b.builder.Cache = cache.Cache{}
	}
	settings, err := b.run(tool, "env", "GOVERSION", "GOROOT", "GOFLAGS", "GOOS", "GOARCH", "GOAMD64", "GOARM64", "CGO_ENABLED", "GOEXPERIMENT", "GOCACHE")
	if err != nil {
		return Program{}, goBlame(b, tool, source, err)
	}
	copiedTo, err := b.cached(cache.Key(identify(tool), settings, string(content)), func() (string, error) {
		_, err := goBuildAlone(b, tool, content)
		return b.dir, err // stack traces name the copy in there
	})
	if err != nil {
		err = renamed(err, "."+string(filepath.Separator)+"main.go", "main.go")
		return Program{}, goBlame(b, tool, source, renamed(err, "main.go", source))
	}
	files := map[string]string{filepath.Join(copiedTo, "main.go"): source}
	return Program{Args: []string{b.executable()}, Language: Go, Files: files, OpensFile: opensFile(Go, string(content))}, nil
}

func compileGoPackage(b build, dir string) (Program, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Program{}, err
	}
	var sources, targets []string
	files := map[string]string{}
	otherSources := false
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), ".") { // such as a Mac's ._main.go
			continue
		}
		file := filepath.Join(dir, e.Name())
		if filepath.Ext(file) == ".go" {
			sources = append(sources, file)
			targets = append(targets, "./"+e.Name())
			files[absolute(file)] = file
		} else if compilerFor(file) != nil {
			otherSources = true
		}
	}
	eachAlone := "to judge each of its files, write " + filepath.Join(dir, "*")
	if targets == nil && otherSources {
		return Program{}, fmt.Errorf("%s is a folder of sources; %s", dir, eachAlone)
	}
	if targets == nil {
		return Program{}, fmt.Errorf("%s is a folder with no Go files; name a source file or an executable", dir)
	}
	tool, err := findTool("install Go", "go")
	if err != nil {
		return Program{}, err
	}
	// Outside a module the go command takes only files, not a folder. Only it knows
	// all that a package depends on, so the caching is left to it.
	b.workDir = dir
	b.env = append(b.env, "PWD="+absolute(dir))
	if module, _ := b.run(tool, "env", "GOMOD"); strings.Contains(module, "go.mod") {
		targets = []string{"."}
	}
	_, err = goBuild(b, tool, targets...)
	if r := refusalIn(err); r != nil {
		r.output = cmp.Or(namedInUTF16(r.output, sources), r.output)
	}
	if r := refusalIn(err); r != nil && (otherSources || strings.Contains(r.output, "main redeclared")) {
		r.footnote = dir + " was taken as one Go package; " + eachAlone
	}
	if err != nil {
		return Program{}, goBlame(b, tool, dir, err)
	}
	p := Program{Args: []string{b.executable()}, Language: Go, Files: files}
	if otherSources {
		p.Note = dir + " is taken as one Go package; " + eachAlone
	}
	return p, nil
}

// namedInUTF16 returns readSource's message for a file that go has complained of, or else "".
// Any other file may be one that go leaves out, such as _old.go.
func namedInUTF16(complaint string, sources []string) string {
	for _, file := range sources {
		name := filepath.Base(file) + ":"
		startsALine := strings.Contains("\n"+complaint, "\n"+name)
		endsAPath := strings.Contains(filepath.ToSlash(complaint), "/"+name)
		if !startsALine && !endsAPath {
			continue
		}
		_, err := readSource(file)
		var refused *CompileError
		if errors.As(err, &refused) {
			return refused.Message
		}
	}
	return ""
}
