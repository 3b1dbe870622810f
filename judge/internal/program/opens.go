package program

import (
	"regexp"
	"strings"
)

// fileOpeners match the usual ways to read a named file. Python's open(0) is standard input.
var fileOpeners = map[Language]string{
	C:      `\b(freopen|fopen|ifstream|fstream)\b`,
	Go:     `\bos\.(Open|ReadFile)\(`,
	Java:   `\bnew (java\.io\.)?File(Reader|InputStream)?\(\s*[^F]`, // but not (FileDescriptor.in)
	Python: `\bopen\(\s*[^0\s]`,
}

// opensFile reports whether some code opens a file other than standard input.
func opensFile(l Language, code string) bool {
	return regexp.MustCompile(fileOpeners[l]).MatchString(code) && !strings.Contains(code, "/dev/stdin")
}
