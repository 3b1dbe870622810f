package program

import (
	"context"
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
	// The first standard is named, not left to the compiler, so that a verdict does not
	// change with its version: C++20 has no cin >> (s + 1), and C23 no typedef int bool.
	c17   = dialect{standard: "-std=gnu17"}
	cpp17 = dialect{standard: "-std=gnu++17"}
	cpp20 = dialect{standard: "-std=gnu++2a"}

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

// dialects returns those to try, in turn.
func (u unit) dialects() []dialect {
	modern, old := []dialect{cpp17, cpp20}, slices.Clone(pojCPP)
	if !u.language.isCPP() {
		modern, old = []dialect{c17}, []dialect{pojC}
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
