// Package program turns what the user names into a command that can be run.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Program is ready to run.
type Program struct {
	Args      []string
	Allowance bool // its language needs more time and memory than C does
	OwnFolder bool // it runs in an empty folder, since it names no relative path
	GoPackage bool
	Note      string // something about the build that the user should know
}

// A CompileError holds the compiler's message.
type CompileError struct{ Message string }

func (e *CompileError) Error() string { return "it does not compile\n" + e.Message }

type language struct {
	extensions []string
	compile    func(b build, source string) (Program, error)
}

var languages = []language{
	{[]string{".go"}, compileGoFile},
	{[]string{".c"}, c.compile},
	{[]string{".cc", ".cpp", ".cxx"}, cpp.compile},
	{[]string{".py"}, compilePython},
	{[]string{".java"}, compileJava},
}

// Build compiles a source file or a Go package folder, writing only under
// tempDir. An executable is taken as it is.
func Build(ctx context.Context, path, tempDir string) (Program, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Program{}, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return Program{}, fmt.Errorf("%s is not a regular file", path)
	}
	compile := compileGoPackage
	if !info.IsDir() {
		ext := strings.ToLower(filepath.Ext(path))
		i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, ext) })
		if i < 0 {
			return executable(path)
		}
		compile = languages[i].compile
	}
	f, err := os.Open(path) // a file that cannot be read is no compile error
	if err != nil {
		return Program{}, err
	}
	f.Close()
	dir, err := os.MkdirTemp(tempDir, "build")
	if err != nil {
		return Program{}, err
	}
	p, err := compile(build{ctx: ctx, dir: dir}, path)
	p.OwnFolder, p.GoPackage = true, info.IsDir()
	return p, err
}

func executable(path string) (Program, error) {
	abs, err := filepath.Abs(path)
	if err == nil {
		abs, err = exec.LookPath(abs)
	}
	if err != nil {
		return Program{}, fmt.Errorf("%s is neither executable nor a source file (.go .c .cc .cpp .py .java)", path)
	}
	start, _ := cases.File(abs).Head(2)
	return Program{Args: []string{abs}, OwnFolder: string(start) != "#!"}, nil
}

// Command returns the program that a command line names.
func Command(args []string) (Program, error) {
	path, err := findTool("check its spelling and your PATH", args[0])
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

// A build is one compilation.
type build struct {
	ctx     context.Context
	dir     string // takes all that the compiler writes
	workDir string // where the compiler runs, if not where the judge does
}

// output is where a native compiler puts the program. Windows needs the suffix.
func (b build) output() string { return filepath.Join(b.dir, "program.exe") }

var compilerLimits = proc.Limits{CPU: 2 * time.Minute, MemoryMiB: 4096, Output: verdict.OutputLimit(0)}

// run returns a compiler's standard output, or a *CompileError if it fails.
func (b build) run(args ...string) (string, error) {
	stdin, err := os.Open(os.DevNull)
	if err != nil {
		return "", err
	}
	defer stdin.Close()
	// A compiler that is interrupted leaves its own temporary files behind.
	env := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TMPDIR=") })
	var stdout, stderr text.Head
	res, err := proc.Run(b.ctx, proc.Command{
		Args: args, Dir: b.workDir, Env: append(env, "TMPDIR="+b.dir),
		Stdin: stdin, Stdout: &stdout, Stderr: &stderr, Limits: compilerLimits,
	})
	if err != nil || res.Verdict == verdict.AC {
		return string(stdout), err
	}
	message := string(stderr) + string(stdout)
	if res.ExitCode < 0 || message == "" {
		message = filepath.Base(args[0]) + ": " + res.Reason + "\n" + message
	}
	return "", &CompileError{message}
}

func isCompileError(err error) bool { return errors.As(err, new(*CompileError)) }

// asArgument keeps a tool from taking a path for an option or a response file.
func asArgument(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "./" + path
	}
	return path
}

// runOnCopy runs a compiler on a copy of source, which it needs under another
// name. Its message speaks of the original.
func (b build) runOnCopy(source, name string, content []byte, args ...string) error {
	if err := os.WriteFile(filepath.Join(b.dir, name), content, 0o600); err != nil {
		return err
	}
	b.workDir = b.dir
	_, err := b.run(append(args, name)...)
	if failure := new(CompileError); errors.As(err, &failure) {
		failure.Message = strings.NewReplacer("./"+name+":", source+":", name+":", source+":").Replace(failure.Message)
	}
	return err
}
