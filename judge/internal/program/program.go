// Package program turns what the user names into a command that can be run.
package program

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/cases"
)

// A Program is ready to run.
type Program struct {
	Args, Env []string
	OwnFolder bool // it runs in an empty folder, since it names no relative path
	Allowance bool // its language needs more time and memory than C does
	GoPackage bool

	Note     string // what the build had to forgive
	Warnings []Warning
	// POJRefuses, if set, says why POJ's compilers would refuse the source, or else "".
	POJRefuses func() string

	Language Language          // "" for an executable
	Files    map[string]string // the user's files, by the names that stack traces give them
	// Checked builds the program so that it says where it crashes. Timed builds one
	// that says where its time runs out, for when the first cannot.
	Checked, Timed func() (Program, error)
	DumpSignal     syscall.Signal // makes such a build say where it is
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
	b, err := build{ctx: ctx, builder: builder}.fresh()
	if err != nil {
		return Program{}, err
	}
	builder.Progress("building " + path)
	p, err := compile(b, path)
	p.OwnFolder, p.GoPackage = true, info.IsDir()
	return p, err
}

func executable(path string) (Program, error) {
	abs, err := filepath.Abs(path)
	if err == nil {
		abs, err = exec.LookPath(abs)
	}
	if err != nil {
		return Program{}, fmt.Errorf("%s is neither executable nor a source file (%s)", path, strings.Join(slices.Sorted(maps.Keys(compilers)), " "))
	}
	start, _ := cases.File(abs).Head(2)
	return Program{Args: []string{abs}, OwnFolder: string(start) != "#!"}, nil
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

// checkedBy returns p, whose runtime needs only some settings, and some options
// before its last argument, to give a stack trace.
func (p Program) checkedBy(dump syscall.Signal, env []string, options ...string) Program {
	checked := Program{Args: slices.Insert(slices.Clone(p.Args), len(p.Args)-1, options...), Env: env, Files: p.Files, DumpSignal: dump}
	p.Checked = func() (Program, error) { return checked, nil }
	return p
}

// absolute cannot fail where it is used: the path has been opened.
func absolute(path string) string {
	abs, _ := filepath.Abs(path)
	return abs
}
