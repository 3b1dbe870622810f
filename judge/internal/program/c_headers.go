package program

import (
	_ "embed"
	"os"
	"path/filepath"
	"strings"
)

// The judge supplies some headers. They are searched last, so each serves only where
// the compiler has none of that name.

// suppliedDir stands for their temporary folder in preprocessed text.
const suppliedDir = "<supplied>"

// mallocHeader is no sign of old code: every judge has it, and only a Mac has not.
const mallocHeader = "malloc.h"

var (
	//go:embed headers/all.h
	everyStandardHeader string
	//go:embed headers/streams.h
	oldStreams string
)

func writeSuppliedHeaders(dir string) error {
	headers := map[string]string{allHeaders: everyStandardHeader, "algo.h": "#include <algorithm>\nusing namespace std;\n"}
	headers[mallocHeader] = "#include <stdlib.h>\n"
	for _, name := range strings.Fields("iostream iomanip fstream istream ostream stream") {
		headers[name+".h"] = oldStreams
	}
	for _, name := range strings.Fields("algorithm deque list map queue set stack strstream vector") {
		headers[name+".h"] = "#include <" + name + ">\nusing namespace std;\n"
	}
	if err := os.MkdirAll(filepath.Join(dir, filepath.Dir(allHeaders)), 0o700); err != nil {
		return err
	}
	for name, content := range headers {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}
