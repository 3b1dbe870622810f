// Package program turns what the user names into a command that can be run.
package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/poj/judge/internal/cache"
)

// A Program is ready to run.
type Program struct {
	Args, Env []string
	OwnFolder bool // it runs in an empty folder, since it names no relative path
	Allowance bool // its language needs more time and memory than C does
	GoPackage bool

	Note     string // what the build had to forgive
	Warnings []Warning

	// The rest is empty for an executable or a command.
	Source     string // the file or the Go package folder, as the user named it
	Language   Language
	Files      map[string]string // the user's files, by the names that stack traces give them
	DumpSignal syscall.Signal    // makes a probe say where it is
	unit       unit              // how a C or C++ source has been read
}

// A Language is a family of sources with one form of stack trace.
type Language string

const (
	C      Language = "C and C++"
	Go     Language = "Go"
	Java   Language = "Java"
	Python Language = "Python"
)

type compiler func(b build, source string) (Program, error)

var compilers = map[string]compiler{
	".c": c.compile, ".cc": cpp.compile, ".cpp": cpp.compile, ".cxx": cpp.compile,
	".go": compileGoFile, ".java": compileJava, ".py": compilePython,
}

// A Builder writes only in its temporary folder and its cache.
type Builder struct {
	TempDir  string
	Cache    cache.Cache
	Progress func(doing string)
}

// Build compiles a source file or a Go package folder, and takes an executable
// as it is. If the fault is the source's, the error is a *CompileError.
func (builder Builder) Build(ctx context.Context, path string) (Program, error) {
	info, err := os.Stat(path)
	compile := compilers[strings.ToLower(filepath.Ext(path))]
	switch {
	case err != nil:
		return Program{}, err
	case info.IsDir():
		compile = compileGoPackage
	case !info.Mode().IsRegular():
		return Program{}, fmt.Errorf("%s is not a regular file", path)
	case compile == nil:
		return executable(path)
	}
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	builder.Progress("building " + path)
	p, err := compile(b, path)
	var refused *CompileError
	if errors.As(err, &refused) {
		refused.GoPackage = info.IsDir()
	}
	if err != nil {
		return Program{}, err
	}
	p.Source = path
	p.OwnFolder = true
	p.GoPackage = info.IsDir()
	return p, nil
}

func executable(path string) (Program, error) {
	abs, err := filepath.Abs(path)
	if err == nil {
		abs, err = exec.LookPath(abs)
	}
	if err != nil {
		return Program{}, fmt.Errorf("%s is neither executable nor a source file (%s)", path, strings.Join(slices.Sorted(maps.Keys(compilers)), " "))
	}
	return Program{Args: []string{abs}, OwnFolder: !isScript(abs)}, nil
}

// isScript reports whether a file can be read, and starts with #!.
func isScript(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start := make([]byte, 2)
	_, err = io.ReadFull(f, start)
	return err == nil && string(start) == "#!"
}

// Command returns the program that a command line names.
func Command(args []string) (Program, error) {
	path, err := findTool("check its spelling and your PATH, and put no quotes around the whole command", args[0])
	return Program{Args: append([]string{path}, args[1:]...)}, err
}

// findTool returns the path of the first of the names that is installed.
func findTool(remedy string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("cannot find a program called %s: %s", names[0], remedy)
}

// absolute cannot fail where it is used: the path has been opened.
func absolute(path string) string {
	abs, _ := filepath.Abs(path)
	return abs
}
