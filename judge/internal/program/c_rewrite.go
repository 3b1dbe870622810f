package program

// This file rewrites what only POJ's compilers took. It works on preprocessed text,
// so it never touches the user's file, and it moves no line.

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// untypedMain is the old spelling main() for int main(). GCC takes it, and Clang does not.
const untypedMain = "main with no type"

// restrictAsName is the old use of C99's keyword. A macro cannot rename it, because Apple's
// headers need the keyword.
const restrictAsName = "restrict"

// spellingsToTry yields the sets of old spellings whose replacing gives different texts,
// from none upward. Each may be a name of the program's own, and then must stay.
func (u unit) spellingsToTry(text string) iter.Seq[[]string] {
	candidates := []string{"__int64", "_int64"}
	if u.compiler.clang && u.language.isCPP() {
		candidates = slices.Insert(candidates, 0, untypedMain)
	}
	if !u.language.isCPP() {
		candidates = append(candidates, restrictAsName)
	}
	return func(yield func([]string) bool) {
		if !yield(nil) {
			return
		}
		previous := rewrite(text, nil).text
		for count := 1; count <= len(candidates); count++ {
			next := rewrite(text, candidates[:count]).text
			if next != previous && !yield(candidates[:count]) {
				return
			}
			previous = next
		}
	}
}

type rewritten struct {
	text     string
	forgiven []string // the names of what was found
}

var (
	oldHeader = regexp.MustCompile(`"` + suppliedDir + `/(\w+\.h)"`)
	// i64Format also matches %%, so that the I64d in "%%I64d" is passed over.
	i64Format  = regexp.MustCompile(`%%|%[-+ #0-9.*"]*I64[" ]*[diouxX]`)
	lineMarker = regexp.MustCompile(`^# \d+ ".*"(.*)`)
	voidMain   = regexp.MustCompile(`void\s+main\s*\(`)
)

// callsVoidMain goes after a void main that has been renamed.
const callsVoidMain = `
# 1 "<judge>"
int main(int argc, char **argv) { ((void (*)(int, char **))void_main)(argc, argv); return 0; }
`

// rewrite replaces the given spellings. It always replaces %I64 in a format, and a
// void main, since C compiles both but then prints garbage or exits with it.
func rewrite(text string, spellings []string) rewritten {
	const ctrlZ = "\x1A" // with which DOS editors end a file
	text = strings.TrimRight(text, ctrlZ+"\r\n") + "\n"
	r := rewriter{spellings: spellings}
	for _, header := range oldHeader.FindAllStringSubmatch(text, -1) {
		if header[1] != mallocHeader {
			r.forgive("<" + header[1] + ">")
		}
	}
	mayMatter := func(spelling string) bool { return spelling == untypedMain || strings.Contains(text, spelling) }
	alwaysMatters := strings.Contains(text, "I64") || voidMain.MatchString(text)
	if !alwaysMatters && !slices.ContainsFunc(spellings, mayMatter) {
		return rewritten{text, r.forgiven} // the rest is slow on a megabyte of headers
	}
	var out strings.Builder
	for t := range tokens(text) {
		text = text[len(t.text):]
		out.WriteString(r.replacement(t, text))
		r.pass(t)
	}
	if r.renamesMain {
		out.WriteString(callsVoidMain)
	}
	return rewritten{out.String(), r.forgiven}
}

// A rewriter knows as much of a token's surroundings as it takes to replace it.
type rewriter struct {
	spellings   []string
	forgiven    []string
	previous    string // token, blanks aside
	braces      int
	calls       []call // that are open, the innermost last
	renamesMain bool
	inSystem    bool // the text is from one of the system's headers
}

type call struct {
	function string
	argument int // that has been reached, from 0
}

func (r *rewriter) forgive(name string) {
	if !slices.Contains(r.forgiven, name) {
		r.forgiven = append(r.forgiven, name)
	}
}

func (r *rewriter) pass(t token) {
	if t.kind == blank {
		if marker := lineMarker.FindStringSubmatch(t.text); marker != nil {
			r.inSystem = strings.Contains(marker[1], "3")
		}
		return
	}
	innermost := len(r.calls) - 1
	switch {
	case t.text == "{":
		r.braces++
	case t.text == "}":
		r.braces--
	case t.text == "(":
		r.calls = append(r.calls, call{function: r.previous})
	case t.text == ")" && innermost >= 0:
		r.calls = r.calls[:innermost]
	case t.text == "," && innermost >= 0:
		r.calls[innermost].argument++
	}
	r.previous = t.text
}

func (r *rewriter) replacement(t token, after string) string {
	switch {
	case t.kind == stringToken && r.mayBeFormat():
		return i64Format.ReplaceAllStringFunc(t.text, r.modernFormat)
	case t.kind != word:
		return t.text
	case t.text == "main":
		return r.mainName(after)
	case !slices.Contains(r.spellings, t.text):
		return t.text
	case t.text == restrictAsName && r.inSystem:
		return t.text
	case t.text == restrictAsName:
		r.forgive("restrict as a name")
		return "restrict_"
	default:
		r.forgive("__int64")
		if strings.HasPrefix(after, "(") { // the cast __int64(x)
			return "(long long)"
		}
		return "long long"
	}
}

// formatArgument says which argument of a function is its format, or -1 for none.
var formatArgument = map[string]int{
	"printf": 0, "scanf": 0, "fprintf": 1, "fscanf": 1, "sprintf": 1, "sscanf": 1, "snprintf": 2, "puts": -1, "fputs": -1,
}

// mayBeFormat is false of a string that is printed as it stands: cout << "%I64d", or
// printf("%s", "%I64d"). Anywhere else, as in a variable, it may become a format.
func (r *rewriter) mayBeFormat() bool {
	if r.previous == "<" {
		return false
	}
	if len(r.calls) == 0 {
		return true
	}
	innermost := r.calls[len(r.calls)-1]
	position, known := formatArgument[innermost.function]
	return !known || position == innermost.argument
}

func (r *rewriter) modernFormat(format string) string {
	if format != "%%" {
		r.forgive("%I64")
	}
	return strings.Replace(format, "I64", "ll", 1)
}

// mainName renames a void main at the top level, and every main after it.
func (r *rewriter) mainName(after string) string {
	declared := r.braces == 0 && strings.HasPrefix(strings.TrimSpace(after), "(")
	if declared && r.previous == "void" {
		r.renamesMain = true
		r.forgive("void main")
	}
	if r.renamesMain {
		return "void_main"
	}
	untyped := r.previous == "" || r.previous == ";" || r.previous == "}"
	if declared && untyped && slices.Contains(r.spellings, untypedMain) {
		r.forgive(untypedMain)
		return "int main"
	}
	return "main"
}
