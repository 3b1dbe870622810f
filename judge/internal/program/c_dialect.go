package program

import (
	"context"
	"os"
	"regexp"
	"slices"
	"strings"
)

// A dialect is flags under which a source may compile, and what they forgive.
type dialect struct {
	standard string // a -std flag, or "" for the compiler's own choice
	flags    string
	forgives string
}

const (
	asCPP98  = "the C++ of 1998, and "
	cHeaders = "-include cstdio -include cstring -include cstdlib -include climits"
)

var (
	// pojC is C89, except that main may end without a return.
	pojC = dialect{
		standard: "-std=gnu99",
		flags: "-fgnu89-inline -include limits.h -fpermissive " +
			"-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion",
		forgives: "the C of 1989",
	}
	// Each header has names that a program may have taken, so <algorithm> comes last.
	pojCPP = []dialect{
		{"-std=gnu++98", cHeaders, asCPP98 + "C's functions without their #include"},
		{"-std=gnu++98", cHeaders + " -include algorithm -DOLD_HEADERS_OPEN_STD", asCPP98 + "a missing #include <algorithm> or std::"},
	}
)

const (
	// clangLikeGCC lets Clang and libc++ take what GCC takes without a flag.
	clangLikeGCC = "-Qunused-arguments -Wno-unknown-warning-option -Wno-gnu-line-marker -Wno-register " +
		"-Wno-reserved-user-defined-literal -Wno-error=non-pod-varargs " +
		"-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS " +
		"-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR"
	// clangLikePOJ adds two habits of old C, which Clang does not count as permissive: a
	// comparison function of the wrong type for qsort, and a return without its value.
	clangLikePOJ = " -Wno-incompatible-function-pointer-types -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-error=return-type"
)

// standardsOf returns the newest standard that a compiler has up to 2017, and then C++20, which
// an old one will refuse. The first is named, not left to the compiler, so that a verdict does not change
// with its version: C++20 has no cin >> (s + 1), and C23 no typedef int bool.
func (l cLanguage) standardsOf(b build, cc cCompiler) ([]string, error) {
	const cpp17, cpp20 = "-std=gnu++17", "-std=gnu++2a"
	if !l.isCPP() {
		return l.firstTaken(b, cc, "-std=gnu17", "-std=gnu11")
	}
	if cc.defaultsToCPP17Or20() { // which saves asking
		return []string{cpp17, cpp20}, nil
	}
	first, err := l.firstTaken(b, cc, cpp17, "-std=gnu++14", "-std=gnu++11")
	return append(first, cpp20), err
}

// firstTaken returns the first of the flags that a compiler takes, or none.
func (l cLanguage) firstTaken(b build, cc cCompiler, flags ...string) ([]string, error) {
	for _, flag := range flags {
		_, err := b.run(slices.Concat(cc.command, []string{flag, "-E", "-x", l.name, os.DevNull})...)
		if !retryable(err) {
			return []string{flag}, err
		}
	}
	return nil, nil
}

// dialects returns those to try, in turn.
func (u unit) dialects() []dialect {
	var modern []dialect
	for _, standard := range u.compiler.standards {
		modern = append(modern, dialect{standard: standard})
	}
	old := slices.Clone(pojCPP)
	if !u.language.isCPP() {
		old = []dialect{pojC}
		if u.compiler.clang {
			old[0].flags += clangLikePOJ
		}
	}
	if u.compiler.hasUserFlag("-std=", "--std", "-ansi") { // it wins, and so leaves one standard to try
		modern = nil
		for i := range old {
			old[i].forgives = strings.TrimPrefix(old[i].forgives, asCPP98)
		}
	}
	if modern == nil || !u.compiler.defaultsToCPP17Or20() {
		modern = append(modern, dialect{})
	}
	return append(modern, old...)
}

// needsCPP11 finds what GCC or Clang says of C++11 in C++98, even where it lets it pass.
var needsCPP11 = regexp.MustCompile(`(?m)^\S.*(warning|error): .*(?i:c\+\+ ?(11|2011|14|17|20)\b.*(extension|support)|only available with)`)

// WhyPOJRefuses says why POJ's compilers, which know only C++98, would refuse p's
// source. It returns "" if they would not, or if that cannot be told.
func (builder Builder) WhyPOJRefuses(ctx context.Context, p Program) string {
	const tooNew = "it needs C++11 or later"
	u := p.unit
	if !u.language.isCPP() {
		return ""
	}
	if u.includesAll {
		return "they have no <" + allHeaders + ">"
	}
	for _, d := range append([]dialect{{}}, pojCPP...) {
		u.dialect = d
		built, err := u.build(build{ctx: ctx, builder: builder}, purpose{lastFlags: "-std=gnu++98 -fsyntax-only -Wno-error"})
		if err == nil && needsCPP11.MatchString(built.messages) {
			return tooNew
		}
		if !retryable(err) {
			return ""
		}
		if needsCPP11.MatchString(err.Error()) {
			break
		}
	}
	return tooNew
}
