package program

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

type cFamily struct {
	language  string // as -x takes it
	variable  string
	compilers []string
	pojEra    []string // accepts what POJ's compilers did and today's do not
}

var (
	c   = cFamily{"c", "CC", []string{"gcc", "cc", "clang"}, []string{"-std=gnu89"}}
	cpp = cFamily{"c++", "CXX", []string{"g++", "c++", "clang++"},
		strings.Fields("-std=gnu++98 -include cstdio -include cstring -include cstdlib -include climits")}
)

func (f cFamily) compile(b build, source string) (Program, error) {
	compiler, err := f.compiler()
	if err != nil {
		return Program{}, err
	}
	p := Program{Args: []string{b.output()}}
	err = f.compileWith(b, compiler, source)
	if !isCompileError(err) {
		return p, err
	}
	if oldErr := f.compileWith(b, slices.Concat(compiler, f.pojEra), source); !isCompileError(oldErr) {
		p.Note = source + " compiles only as POJ-era code, so it was built with " + strings.Join(f.pojEra, " ")
		return p, oldErr
	}
	return Program{}, err
}

func (f cFamily) compileWith(b build, compiler []string, source string) error {
	object := filepath.Join(b.dir, "program.o")
	_, err := b.run(slices.Concat(compiler, []string{"-O2", "-w", "-DONLINE_JUDGE", "-c", "-o", object, "-x", f.language, asArgument(source)})...)
	if err != nil {
		return err
	}
	link := slices.Concat(compiler, []string{"-o", b.output(), object, "-lm", "-pthread"})
	if runtime.GOOS == "linux" {
		// A static program starts in half the time, but not every system can link one.
		if _, err = b.run(append(link, "-static")...); !isCompileError(err) {
			return err
		}
	}
	_, err = b.run(link...)
	return err
}

// compiler honours the variable, which is a path, or a command and its flags.
func (f cFamily) compiler() ([]string, error) {
	value := os.Getenv(f.variable)
	words := strings.Fields(value)
	if len(words) == 0 {
		path, err := findTool("install it, or name another compiler in "+f.variable, f.compilers...)
		return []string{path}, err
	}
	if path, err := findTool("", value); err == nil {
		return []string{path}, nil
	}
	path, err := findTool("install it, or correct "+f.variable, words[0])
	return append([]string{path}, words[1:]...), err
}
