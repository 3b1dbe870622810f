// Package program turns what the user names into a command that can be run.
package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/proc"
)

// A Program is ready to run.
type Program struct {
	Args, Env   []string
	Entry       []string // the end of Args, which tells Python or Java what to run
	GlobalsSize int64    // in bytes, where it is known
	OwnFolder   bool     // it runs in an empty folder, since it names no relative path
	Allowance   bool     // its language needs more time and memory than C does
	GoPackage   bool
	OpensFile   bool // its source has a call such as freopen

	Note     string // what the build had to forgive
	Warnings []Warning

	// The rest is empty for an executable or a command.
	Source   string // the file or the Go package folder, as the user named it
	Language Language
	Files    map[string]string // the user's files, by the names that stack traces give them
	Dump     proc.Dump         // makes a probe say where it is
	unit     unit              // how a C or C++ source has been read
}

// Runtime returns the start of Args: the interpreter or the JVM, with its options.
func (p Program) Runtime() []string { return p.Args[:len(p.Args)-len(p.Entry)] }

// A Language is a family of sources with one form of stack trace.
type Language string

const (
	C      Language = "C and C++"
	Go     Language = "Go"
	Java   Language = "Java"
	Python Language = "Python"
)

type compiler func(b build, source string) (Program, error)

var extensions = []string{".c", ".cc", ".cpp", ".cxx", ".go", ".java", ".py"}

// compilerFor returns nil for a file that is no source.
func compilerFor(path string) compiler {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".c":
		return c.compile
	case ".cc", ".cpp", ".cxx":
		return cpp.compile
	case ".go":
		return compileGoFile
	case ".java":
		return compileJava
	case ".py":
		return compilePython
	}
	return nil
}

// A Builder writes only in its temporary folder and its cache.
type Builder struct {
	TempDir  string
	Cache    cache.Cache
	Progress func(doing string)
	StackMiB int // for C and C++, where the linker decides that

	InUsersFolder bool // the program is to run there, and not in an empty one
}

// Build compiles a source file or a Go package folder, and takes an executable
// as it is. If the fault is the source's, the error is a *CompileError.
func (builder Builder) Build(ctx context.Context, path string) (Program, error) {
	info, err := os.Stat(path)
	compile := compilerFor(path)
	switch {
	case err != nil:
		return Program{}, err
	case info.IsDir():
		compile = compileGoPackage
	case !info.Mode().IsRegular():
		return Program{}, fmt.Errorf("%s is not a regular file", path)
	case compile == nil:
		return builder.executable(path)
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
	p.OwnFolder = !builder.InUsersFolder
	p.GoPackage = info.IsDir()
	if p.Entry == nil {
		p.GlobalsSize = globalsSize(p.Args[0])
	}
	return p, nil
}

// BuildOwn builds a helper that the judge carries as source.
func (builder Builder) BuildOwn(ctx context.Context, fileName, source string) (Program, error) {
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	path := filepath.Join(b.dir, fileName)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		return Program{}, err
	}
	builder.Progress = func(string) {}
	return builder.Build(ctx, path)
}

func (builder Builder) executable(path string) (Program, error) {
	abs, err := filepath.Abs(path)
	if err == nil {
		abs, err = exec.LookPath(abs)
	}
	if err != nil || !proc.NamedAsProgram(abs) {
		return Program{}, fmt.Errorf("%s is neither executable nor a source file (%s)", path, strings.Join(extensions, " "))
	}
	ownFolder := !builder.InUsersFolder && !isScript(abs)
	return Program{Args: []string{abs}, OwnFolder: ownFolder, GlobalsSize: globalsSize(abs)}, nil
}

// isScript reports whether a command is a file that starts with #!.
func isScript(command string) bool {
	path, err := exec.LookPath(command)
	if err != nil {
		return false
	}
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
