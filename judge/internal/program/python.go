package program

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// checkSyntax first prints the real interpreter: the one on PATH is often a
// version manager's script, which would add its own time to every case. Python 2
// prints nothing, and neither does the stub that Windows has for python3.
const checkSyntax = `import sys
print("` + pythonIs + `" + sys.executable, flush=True)
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

const pythonIs = "Python 3 is "

// asksForPython2 matches a first line such as #!/usr/bin/env python2.7.
var asksForPython2 = regexp.MustCompile(`^#!.*\b(python|pypy)2`)

// namesEncoding matches a byte-order mark, or a comment such as # coding: gbk where Python looks for one.
var namesEncoding = regexp.MustCompile(`^(\x{FEFF}|([ \t\f]*(#.*)?\r?\n)?[ \t\f]*#.*coding[:=][ \t]*[-\w.]+)`)

// undeclaredEncoding returns the first line that is not UTF-8 of a source that names no
// encoding, or else 0. checkSyntax lets that pass in a comment, but running the file does not.
func undeclaredEncoding(source []byte) (line int) {
	if namesEncoding.Match(source) {
		return 0
	}
	lines := bytes.Split(source, []byte("\n"))
	return 1 + slices.IndexFunc(lines, func(line []byte) bool { return !utf8.Valid(line) })
}

func compilePython(b build, source string) (Program, error) {
	content, err := readSource(source)
	if err != nil {
		return Program{}, err
	}
	if line := undeclaredEncoding(content); line > 0 {
		const remedy = "Save the file as UTF-8, or name its encoding in a first line such as: # coding: gbk"
		return Program{}, &CompileError{Message: fmt.Sprintf("%s:%d: error: this line is not UTF-8, so Python refuses the file\n%s\n", source, line, remedy)}
	}
	var note string
	if asksForPython2.Match(content) {
		note = source + " asks for Python 2 in its #! line, but the judge runs it with Python 3"
	}
	python, err := checkPython(b, source)
	if r := refusalIn(err); r != nil {
		r.footnote = note
		return Program{}, &CompileError{Message: r.excerpt(source)}
	}
	if err != nil {
		return Program{}, err
	}
	script := absolute(source)
	return Program{
		Args:      []string{python, "-B", script},
		Entry:     []string{script},
		Allowance: true,
		OpensFile: opensFile(Python, string(content)),
		Note:      note,
		Language:  Python,
		Files:     map[string]string{script: source},
	}, nil
}

// checkPython returns the first interpreter that works, or else its refusal of the source.
func checkPython(b build, source string) (python string, err error) {
	var complaint string
	for _, name := range []string{"python3", "python", "py"} {
		tool, err := findTool("", name)
		if err != nil {
			continue
		}
		output, err := b.run(tool, "-W", "ignore", "-c", checkSyntax, source) // warnings would crowd out the error
		refused := refusalIn(err)
		if refused != nil || errors.Is(err, errAccident) {
			output = err.Error()
		} else if err != nil {
			return "", err
		}
		_, rest, works := strings.Cut(output, pythonIs)
		if !works {
			complaint = cmp.Or(complaint, "\n"+tool+" says: "+output)
			continue
		}
		python, message, _ := strings.Cut(rest, "\n")
		if refused != nil {
			return "", &refusal{output: cmp.Or(message, output)}
		}
		return strings.TrimSpace(python), err
	}
	return "", fmt.Errorf("cannot find a python3, python or py that works: install Python 3%s", complaint)
}
