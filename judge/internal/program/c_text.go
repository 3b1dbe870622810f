package program

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const allHeaders = "bits/stdc++.h"

// preprocessed is a source after -E. If the first thing in it is GCC's own
// allHeaders, that is held apart, since it is 99% of the text and always the same:
//
//	# 1 "a.cpp"                                markers
//	# 1 "/usr/include/c++/bits/stdc++.h" 1 3   library, down to the line before
//	# 2 "a.cpp" 2                              rest
//
// Otherwise all of the text is in rest.
type preprocessed struct{ markers, library, rest string }

var (
	// A line marker is # LINE "FILE" FLAGS. Flag 1 enters a file, 2 returns to one, and 3
	// says that it is a system header.
	lineMarker = regexp.MustCompile(`^# \d+ (".*")[ \d]*\r?\n`)
	entersAll  = regexp.MustCompile(`^# 1 ".*/c\+\+/.*bits/stdc\+\+\.h" 1 3`)
	localFile  = regexp.MustCompile(`\n# 1 ("[^<\n].*[^/]")( 1)?\r?\n`)
)

func splitAtAllHeaders(text string) preprocessed {
	start, includer := 0, ""
	for !entersAll.MatchString(text[start:]) {
		line, _, more := strings.Cut(text[start:], "\n")
		if marker := lineMarker.FindStringSubmatch(line + "\n"); marker != nil {
			includer = marker[1]
		} else if strings.TrimSpace(line) != "" {
			more = false // something stands before it, and may change its meaning
		}
		if !more {
			return preprocessed{rest: text}
		}
		start += len(line) + 1
	}
	length := strings.Index(text[start:], " "+includer+" 2")
	if length < 0 {
		return preprocessed{rest: text}
	}
	end := strings.LastIndexByte(text[:start+length], '\n') + 1
	return preprocessed{text[:start], text[start:end], text[end:]}
}

func (t preprocessed) whole() string { return t.markers + t.library + t.rest }

func (t preprocessed) includesAll() bool {
	return t.library != "" || strings.Contains(t.rest, allHeaders+`" 1`)
}

// afterLastInclude returns the user's own code, as far as it follows all the headers.
func (t preprocessed) afterLastInclude() string {
	return t.rest[max(strings.LastIndex(t.rest, "\" 2\n"), 0):]
}

// withPrecompiled returns the text with a precompiled header in the library's place.
// The marker after it loses its flag, as there is no header to return from.
func (t preprocessed) withPrecompiled(header string) string {
	pragma := "#pragma GCC pch_preprocess " + strconv.Quote(filepath.ToSlash(header)) + "\n"
	return t.markers + pragma + strings.Replace(t.rest, `" 2`, `"`, 1)
}

// localFiles returns the source and the headers that are not the system's, by absolute path.
func (t preprocessed) localFiles(source string) map[string]string {
	files := map[string]string{}
	for _, marker := range localFile.FindAllStringSubmatch(t.markers+t.rest, -1) {
		if name, err := strconv.Unquote(marker[1]); err == nil {
			files[absolute(name)] = filepath.Clean(name)
		}
	}
	files[absolute(source)] = source
	return files
}
