package program

import (
	"bytes"
	"os"
)

// readSource reads a source in C, C++, Go or Python. It refuses one in UTF-16, as their
// compilers would, but with a message that names the cause.
func readSource(file string) ([]byte, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(content, []byte("\xFF\xFE")) || bytes.HasPrefix(content, []byte("\xFE\xFF")) {
		return nil, &CompileError{Message: file + ": error: this file is UTF-16; save it as UTF-8\n"}
	}
	return content, nil
}
