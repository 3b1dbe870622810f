package program

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

type cFamily struct {
	language  string // as -x takes it
	variable  string
	compilers []string
	dialects  []dialect // tried in turn, after the compiler's own
}

// A dialect is flags under which a source may compile, and what they forgive.
type dialect struct{ flags, forgives string }

const withCHeaders = "-std=gnu++98 -include cstdio -include cstring -include cstdlib -include climits"

var (
	cpp20 = dialect{flags: "-std=gnu++2a"}
	// Each header has names that a program may have taken, so <algorithm> comes last.
	pojCPP = []dialect{
		{withCHeaders, "C++98, with C's headers left out"},
		{withCHeaders + " -include algorithm -DOLD_HEADERS_OPEN_STD", "C++98, with <algorithm> or std:: left out"},
	}
	// pojC is C89, except that main may end without a return.
	pojC = dialect{"-std=gnu99 -fgnu89-inline -Drestrict=restrict_ -include limits.h " +
		"-fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion", "C89"}

	c   = cFamily{"c", "CC", []string{"gcc", "cc", "clang"}, []dialect{pojC}}
	cpp = cFamily{"c++", "CXX", []string{"g++", "c++", "clang++"}, append([]dialect{cpp20}, pojCPP...)}
)

// A mode is the flags for one purpose. Its ways to link are tried in turn.
type mode struct {
	flags string
	links []string
	dump  syscall.Signal
}

var judged = mode{flags: "-O2 -Wno-error -Wno-narrowing -Wreturn-type -Wuninitialized -Wformat -Warray-bounds", links: judgedLinks()}

// judgedLinks prefers a static program, which starts in half the time.
func judgedLinks() []string {
	if runtime.GOOS == "linux" {
		return []string{"-static -s", ""}
	}
	return []string{""}
}

func (f cFamily) compile(b build, source string) (Program, error) {
	compiler, err := f.compiler()
	content, readErr := os.ReadFile(source)
	if err := cmp.Or(err, readErr); err != nil {
		return Program{}, err
	}
	u := unit{compiler: compiler, language: f.language, source: asArgument(source), precompile: includesAll.Match(content)}
	built, err := f.inFirstDialect(b, u)
	if err != nil {
		return Program{}, b.blame(err, u.source, func(b build) error { return u.buildSimplest(b, judged) })
	}
	p := Program{Args: []string{built.executable}, Language: C, Files: built.files, Warnings: warningsIn(built.output, built.files), unit: built.unit}
	p.unit.includesAll = built.includesAll
	if built.forgiven != nil {
		p.Note = source + " compiles only as POJ-era code; forgiven: " + strings.Join(built.forgiven, ", ")
	}
	return p, nil
}

// inFirstDialect builds u in the first dialect in which it compiles.
func (f cFamily) inFirstDialect(b build, u unit) (made, error) {
	built, blocking := u.make(b, judged)
	if !retry(blocking) {
		return built, blocking
	}
	for _, d := range f.dialectsFor(u, blocking) {
		u.dialect = d
		built, err := u.make(b, judged)
		if !retry(err) {
			return built, err
		}
		if d.forgivesSome(blocking.Error(), err.Error()) {
			blocking = err
		}
	}
	return made{}, blocking
}

// dialectsFor returns those worth trying after err. A user who names a standard
// gets no newer one, and a source with every header lacks none.
func (f cFamily) dialectsFor(u unit, err error) []dialect {
	named := slices.ContainsFunc(u.compiler, func(word string) bool { return strings.HasPrefix(word, "-std=") })
	return slices.DeleteFunc(slices.Clone(f.dialects), func(d dialect) bool {
		return !retry(err) || named && d == cpp20 || u.precompile && d == pojCPP[1]
	})
}

// forgivesSome reports whether d's message, later, has the errors that block the
// build: it is rid of some of earlier's, and has none that d itself has caused.
func (d dialect) forgivesSome(earlier, later string) bool {
	before, after := errorPlaces(earlier), errorPlaces(later)
	if len(before) == 0 || len(after) == 0 {
		return len(before) > 0 && strings.Contains(later, "undefined") // only the linker is left
	} else if d == cpp20 { // it takes next to nothing away
		return !slices.Contains(after, before[0])
	}
	isNew := func(place string) bool { return !slices.Contains(before, place) }
	return len(after) < len(before) && !slices.ContainsFunc(after, isNew)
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

// asArgument keeps a tool from taking a path for an option or a response file.
func asArgument(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "./" + path
	}
	return path
}
