package program

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// preprocessed is a source after -E. Its line markers say where each part came from. They
// are # LINE "FILE" FLAGS, where flag 1 enters a file, 2 returns to one, and 3 says that it
// is a system header:
//
//	# 1 "/usr/include/stdio.h" 1 3
//	...
//	# 2 "a.c" 2
type preprocessed struct {
	text string
	// headerStamps is not empty if a precompiled header stands for a part of the text. It
	// tells one version of that header from another.
	headerStamps string
}

func (t preprocessed) includesAll() bool {
	return t.headerStamps != "" || strings.Contains(t.text, allHeaders+`" 1`)
}

// afterLastInclude returns the user's own code, as far as it follows all the headers.
func (t preprocessed) afterLastInclude() string {
	return t.text[max(strings.LastIndex(t.text, "\" 2\n"), 0):]
}

var localFile = regexp.MustCompile(`\n# 1 ("[^<\n].*[^/]")( 1)?\n`)

// localFiles returns the source and the headers that are not the system's, by absolute path.
func (t preprocessed) localFiles(source string) map[string]string {
	files := map[string]string{}
	for _, marker := range localFile.FindAllStringSubmatch(t.text, -1) {
		if name, err := strconv.Unquote(marker[1]); err == nil {
			files[absolute(name)] = filepath.Clean(name)
		}
	}
	files[absolute(source)] = source
	return files
}
