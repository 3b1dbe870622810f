package program

// A C or C++ source is built in these steps:
//
//  1. Find the compiler, and the user's flags (c_compiler.go).
//  2. Preprocess the source in one dialect (c_dialect.go, c_unit.go).
//  3. Rewrite in that text what only POJ's compilers took (c_rewrite.go).
//  4. Compile and link the text, unless the cache has the result (c_unit.go, c_link.go).
//  5. If that is refused, go on to the next dialect. If all are, choose the
//     message that says why (c_blame.go).

import (
	"strings"

	"example.com/poj/judge/internal/text"
)

// A cLanguage is C or C++.
type cLanguage struct {
	name         string // as -x takes it
	preprocessed string // the same, for a text that has been through -E
	variable     string // by which the user names a compiler
	compilers    []string
}

var (
	c   = cLanguage{"c", "cpp-output", "CC", []string{"gcc", "cc", "clang"}}
	cpp = cLanguage{"c++", "c++-cpp-output", "CXX", []string{"g++", "c++", "clang++"}}
)

func (l cLanguage) isCPP() bool { return l.name == cpp.name }

func (l cLanguage) compile(b build, source string) (Program, error) {
	content, err := readSource(source)
	if err != nil {
		return Program{}, err
	}
	compiler, err := l.findCompiler(b)
	if err != nil {
		return Program{}, err
	}
	u := unit{compiler: compiler, language: l, source: asArgument(source), stackMiB: b.builder.StackMiB}
	u.precompile = l.isCPP() && compiler.mayPrecompile(content)

	built, err := u.inFirstDialect(b)
	if err != nil {
		return Program{}, b.blame(err, u.source, func(b build) error { return u.buildSimplest(b, forJudging) })
	}
	p := Program{
		Args:      []string{built.executable},
		Language:  C,
		Files:     built.files,
		Warnings:  warningsIn(built.messages, built.files),
		OpensFile: built.opensFile,
		unit:      built.unit,
	}
	if len(built.forgiven) > 0 {
		p.Note = built.oldCodeNote()
	}
	return p, nil
}

// oldCodeNote warns that the verdict is not the one that today's judges would give.
func (built binary) oldCodeNote() string {
	source := text.Safe(built.unit.source)
	warning := "today's judges may refuse " + source + ", or run it wrongly: it is written for POJ's old compilers."
	if built.modernError != "" {
		warning = "today's judges refuse " + source + ", with this error:\n" + text.Safe(built.modernError)
	}
	return warning + "\nThis judge built it all the same, by allowing: " + strings.Join(built.forgiven, "; ") + "."
}

// inFirstDialect builds u in the first way that works. Within a dialect the source
// is tried as it stands before any old spelling is replaced.
func (u unit) inFirstDialect(b build) (binary, error) {
	var refused []attempt
	for _, d := range u.dialects() {
		u.dialect = d
		u.spellings = nil
		source, err := u.preprocess(b, forJudging)
		if retryable(err) {
			refused = append(refused, attempt{unit: u, message: err.Error(), early: true})
			continue
		}
		if err != nil {
			return binary{}, err
		}
		for spellings := range u.spellingsToTry(source.text) {
			u.spellings = spellings
			built, err := u.compile(b, forJudging, source)
			if !retryable(err) {
				built.modernError = firstModernError(refused)
				return built, err
			}
			refused = append(refused, attempt{unit: u, message: err.Error()})
		}
	}
	return lastWord(b, refused)
}

// asArgument keeps a tool from taking a path for an option or a response file.
func asArgument(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "./" + path
	}
	return path
}
