package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// oldHeaders stands for their temporary folder in preprocessed text.
const oldHeaders = "<old>"

// oldStreams gives only the names that <iostream.h> and its kin had, so that the
// program may still have a max or a count of its own.
const oldStreams = `#include <iostream>
#include <iomanip>
#include <fstream>
#ifdef OLD_HEADERS_OPEN_STD
using namespace std;
#else
using std::cin; using std::cout; using std::cerr; using std::endl; using std::flush;
using std::ios; using std::istream; using std::ostream; using std::ifstream; using std::ofstream; using std::fstream;
using std::setw; using std::setfill; using std::setprecision; using std::setiosflags; using std::resetiosflags;
#endif
`

// writeOldHeaders writes the headers from before the C++ standard.
func writeOldHeaders(dir string) error {
	headers := map[string]string{"algo": "#include <algorithm>\nusing namespace std;\n"}
	for _, name := range strings.Fields("iostream iomanip fstream istream ostream stream") {
		headers[name] = oldStreams
	}
	for _, name := range strings.Fields("algorithm deque list map queue set stack strstream vector") {
		headers[name] = "#include <" + name + ">\nusing namespace std;\n"
	}
	err := os.Mkdir(dir, 0o700)
	for name, content := range headers {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name+".h"), []byte(content), 0o600))
	}
	return err
}

const stringLiteral = `"(?:\\.|[^"\\\n])*"`

var (
	oldHeader = regexp.MustCompile(`"` + oldHeaders + `/(\w+\.h)"`)
	voidMain  = regexp.MustCompile(`void\s+main\s*\(`)
	anyInt64  = regexp.MustCompile(`_int64\b`)
	ownInt64  = regexp.MustCompile(`typedef[^;]*\b_?_int64\s*;|using\s+_?_int64\b`)
	// oldToken skips line markers and characters, and takes adjacent strings as one.
	oldToken = regexp.MustCompile(`\n#.*|'(?:\\.\w*|[^'\\\n])'|(?:<<\s*|puts\s*\(\s*)?(?:` + stringLiteral + `[ \t]*)+|\b_?_int64\b\(?|\b(?:void\s+)?main\b|[{}]`)
	i64      = regexp.MustCompile(`%%|%[-+ #0-9.*"]*I64[" ]*[diouxX]`)
)

// callsVoidMain goes after a void main that has been renamed.
const callsVoidMain = `
# 1 "<judge>"
int main(int argc, char **argv) { ((void (*)(int, char **))void_main)(argc, argv); return 0; }
`

// modernise rewrites what only POJ's compilers took, in preprocessed text and
// without moving a line. It returns the names of what it found.
func modernise(text string) (modern string, forgiven []string) {
	text = strings.TrimRight(text, "\x1A\r\n") + "\n" // DOS editors end a file with Ctrl-Z
	forgive := func(name string) {
		if !slices.Contains(forgiven, name) {
			forgiven = append(forgiven, name)
		}
	}
	for _, m := range oldHeader.FindAllStringSubmatch(text, -1) {
		forgive("<" + m[1] + ">")
	}
	hasInt64 := anyInt64.MatchString(text) && !ownInt64.MatchString(text)
	if !hasInt64 && !strings.Contains(text, "I64") && !voidMain.MatchString(text) {
		return text, forgiven // the rest is slow on a megabyte of headers
	}
	depth, renamesMain := 0, false
	text = oldToken.ReplaceAllStringFunc(text, func(token string) string {
		switch {
		case token == "{":
			depth++
		case token == "}":
			depth--
		case token[0] == '"': // but not one that is printed as it stands, by << or puts
			return i64.ReplaceAllStringFunc(token, func(format string) string {
				if format != "%%" {
					forgive("%I64")
				}
				return strings.Replace(format, "I64", "ll", 1)
			})
		case token[0] == '_' && hasInt64:
			if forgive("__int64"); strings.HasSuffix(token, "(") {
				return "(long long)("
			}
			return "long long"
		case token[0] == 'v' && (depth == 0 || renamesMain), token == "main" && renamesMain:
			forgive("void main")
			renamesMain = true
			return strings.TrimSuffix(token, "main") + "void_main"
		}
		return token
	})
	if renamesMain {
		text += callsVoidMain
	}
	return text, forgiven
}

// needsCPP11 finds what GCC says of C++11 in C++98, even where it lets it pass.
var needsCPP11 = regexp.MustCompile(`(?m)^\S.*(warning|error): .*(?i:c\+\+ ?(11|2011|14|17|20)\b.*(extension|support)|only available with|C\+\+11 extension)`)

// WhyPOJRefuses says why POJ's compilers would refuse p's source, or else "".
func (builder Builder) WhyPOJRefuses(ctx context.Context, p Program) string {
	b, u := build{ctx: ctx, builder: builder}, p.unit
	if u.language != "c++" {
		return ""
	}
	if u.includesAll {
		return "they have no <bits/stdc++.h>"
	}
	for _, d := range append([]dialect{{flags: "-std=gnu++98"}}, pojCPP...) {
		u.dialect = d
		made, err := u.make(b, mode{flags: "-fsyntax-only -Wno-error"})
		if r := refusalIn(err); needsCPP11.MatchString(made.output) || r != nil && needsCPP11.MatchString(r.output) {
			break
		} else if r == nil {
			return ""
		}
	}
	return "it needs C++11 or later"
}
