package program

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode"
)

// A cCompiler is the command that compiles C or C++.
type cCompiler struct {
	command   []string // such as g++, or ccache g++
	userFlags []string
	clang     bool
	minGW     bool // it builds for Windows, in GCC's way
	// description is what it says of itself: its version, its macros, and where it looks for headers.
	description string
	standards   []string // the -std flags of today's judges, in the order to try
}

func (l cLanguage) findCompiler(b build) (cCompiler, error) {
	words, err := l.compilerWords()
	if err != nil {
		return cCompiler{}, err
	}
	firstFlag := slices.IndexFunc(words, func(word string) bool { return asArgument(word) != word })
	if firstFlag < 0 {
		firstFlag = len(words)
	}
	cc := cCompiler{command: words[:firstFlag], userFlags: words[firstFlag:]}
	description, err := b.run(slices.Concat(cc.command, []string{"-v", "-dM", "-E", "-x", l.name, os.DevNull})...)
	if refusalIn(err) != nil {
		return cc, nil // building will show whether it works
	}
	if err != nil {
		return cCompiler{}, err
	}
	cc.description = description
	cc.clang = strings.Contains(description, "#define __clang__ ")
	cc.minGW = strings.Contains(description, "#define __MINGW32__ ")
	cc.standards, err = l.standardsOf(b, cc)
	return cc, err
}

func (cc cCompiler) defaultsToCPP17Or20() bool {
	return strings.Contains(cc.description, "__cplusplus 201703") || strings.Contains(cc.description, "__cplusplus 202002")
}

func (cc cCompiler) headerFolders() (folders []string) {
	_, list, _ := strings.Cut(cc.description, "<...> search starts here:")
	list, _, _ = strings.Cut(list, "End of search list")
	for _, line := range strings.Split(strings.TrimSpace(list), "\n") {
		folders = append(folders, filepath.ToSlash(filepath.Clean(strings.TrimSpace(line))))
	}
	return folders
}

// compilerWords honours the variable, which is a path, or a command and its flags.
func (l cLanguage) compilerWords() ([]string, error) {
	value := strings.TrimSpace(os.Getenv(l.variable))
	if value == "" {
		path, err := findTool("install it, or name another compiler in "+l.variable, l.compilers...)
		return []string{path}, err
	}
	if path, err := findTool("", value); err == nil { // a path may hold blanks without quotes
		return []string{path}, nil
	}
	words, err := splitWords(value, runtime.GOOS != "windows")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.variable, err)
	}
	words[0], err = findTool("install it, or correct "+l.variable, words[0])
	return words, err
}

// splitWords splits a line as a shell would, but expands nothing: gcc -I'my libs' is
// the two words gcc and -Imy libs. On Windows a backslash is part of a path, not an escape.
func splitWords(line string, backslashEscapes bool) ([]string, error) {
	var words []string
	var word strings.Builder
	var quote rune // that is open
	inWord, escaped := false, false
	for _, char := range line {
		switch {
		case escaped:
			if quote == '"' && char != '"' && char != '\\' {
				word.WriteByte('\\')
			}
			word.WriteRune(char)
			escaped = false
		case char == '\\' && backslashEscapes && quote != '\'':
			escaped = true
		case quote == 0 && (char == '\'' || char == '"'):
			quote = char
		case char == quote:
			quote = 0
		case quote == 0 && unicode.IsSpace(char):
			if inWord {
				words = append(words, word.String())
			}
			word.Reset()
			inWord = false
			continue
		default:
			word.WriteRune(char)
		}
		inWord = true
	}
	if quote != 0 || escaped {
		return nil, errors.New("a quote is not closed, or a backslash ends it")
	}
	if inWord {
		words = append(words, word.String())
	}
	return words, nil
}

func (cc cCompiler) hasUserFlag(prefixes ...string) bool {
	return slices.ContainsFunc(cc.userFlags, func(flag string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(flag, prefix) })
	})
}

var (
	// selfContained matches a flag whose whole effect lies in its own text, or shows in
	// the preprocessed source. -lmine, @flags and -Wl,x.ld name files, and do not match.
	selfContained = regexp.MustCompile(`^-([DUIO].*|(std|stdlib|fsanitize)=[\w+,-]+|[Wm][\w+=.-]*|[fg][\w-]*|w|lm|ansi|pedantic\S*|static\S*|pthread|pipe)$`)
	// outsideItsText are the exceptions: they depend on the processor, or on files.
	outsideItsText = regexp.MustCompile(`^-[mf].*(native|module|profile)`)
	// takesHeaderOrMacro matches a flag whose value is the next word, and matters only to the preprocessor.
	takesHeaderOrMacro = regexp.MustCompile(`^-([DUI]|include|isystem|iquote|idirafter)$`)
	// redirections make a compiler take its parts or its libraries from elsewhere.
	redirections = []string{"LIBRARY_PATH", "LD_RUN_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS"}
)

// cacheable reports whether a key can cover all that goes into this compiler's work.
func (cc cCompiler) cacheable() bool {
	for i := 0; i < len(cc.userFlags); i++ {
		flag := cc.userFlags[i]
		if takesHeaderOrMacro.MatchString(flag) {
			i++
		} else if !selfContained.MatchString(flag) || outsideItsText.MatchString(flag) {
			return false
		}
	}
	return cc.description != "" && !anySet(redirections...) && !slices.ContainsFunc(cc.command, isScript)
}

// identity is the compiler's part of a key. The locale decides the quotes in its messages.
func (cc cCompiler) identity() string {
	lines := strings.Split(cc.description, "\n")
	slices.Sort(lines) // the order of its macros may differ from run to run
	parts := append(lines, identify(cc.command...))
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG", "SDKROOT", "MACOSX_DEPLOYMENT_TARGET"} {
		parts = append(parts, os.Getenv(name))
	}
	return strings.Join(parts, "\x00")
}
