package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/poj/judge/internal/text"
)

// A CompileError holds the part of the compiler's message that is worth reading.
type CompileError struct {
	Message   string
	GoPackage bool // the program is one
}

func (e *CompileError) Error() string { return "it does not compile\n" + e.Message }

var (
	errorPlace = regexp.MustCompile(`(?m)^(\S.*?:\d+:\d+): (?:fatal )?error: `) // in C and C++
	errorLine  = regexp.MustCompile(`^\S.*(: (fatal )?error: |: undefined reference|\.go:\d+(:\d+)?: )`)
	// accident finds what may come from a full disk or a lack of memory.
	accident = regexp.MustCompile(`fatal error|internal compiler error|memory`)
)

func errorPlaces(output string) (places []string) {
	for _, m := range errorPlace.FindAllStringSubmatch(output, -1) {
		places = append(places, m[1])
	}
	return places
}

// blame turns a refusal into a *CompileError, unless the compiler points at no
// line of the source and cannot build the simplest program either.
func (b build) blame(err error, source string, buildSimplest func(build) error) error {
	r := refusalIn(err)
	if r == nil {
		return err
	}
	if !r.atLimit && !regexp.MustCompile(regexp.QuoteMeta(string([]rune(source)))+`:\d`).MatchString(r.output) {
		b, err := b.fresh()
		if err == nil {
			err = buildSimplest(b)
		}
		if refusalIn(err) != nil {
			return fmt.Errorf("the compiler does not work, whatever the program:\n%s", excerpt(&refusal{output: err.Error()}, source))
		} else if err != nil {
			return err
		}
	}
	return &CompileError{Message: excerpt(r, source)}
}

// excerpt starts at the first error, and says how many lines it leaves out. An
// error inside a library comes after the line of the source that led there.
func excerpt(r *refusal, source string) string {
	const most, width = 12, 240
	lines := strings.Split(strings.TrimRight(r.output, "\r\n"), "\n")
	first := slices.IndexFunc(lines, errorLine.MatchString)
	if first < 0 || r.atLimit {
		first = 0
	}
	shown := slices.Clone(lines[first:min(first+most, len(lines))])
	around := slices.Clone(lines[:first]) // GCC names that line before the error, and Clang after it
	slices.Reverse(around)
	around = append(around, lines[first+len(shown):]...)
	ledThere := func(line string) bool { return strings.HasPrefix(line, source+":") && strings.HasSuffix(line, " here") }
	if i := slices.IndexFunc(around, ledThere); i >= 0 && !strings.HasPrefix(shown[0], source+":") {
		shown = append([]string{around[i]}, shown[:min(len(shown), most-1)]...)
	}
	for i, line := range shown {
		shown[i] = text.Clip(line, width)
	}
	if left := len(lines) - len(shown); left > 0 {
		shown = append(shown, "... "+text.Count(left, "more line"))
	}
	return strings.Join(shown, "\n") + "\n"
}
