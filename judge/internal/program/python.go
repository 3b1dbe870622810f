package program

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// checkSyntax also prints the real interpreter: the one on PATH is often a
// version manager's script, which would add its own time to every case.
const checkSyntax = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
print(sys.executable)`

func compilePython(b build, source string) (Program, error) {
	const remedy = "install Python 3"
	python, err := findTool(remedy, "python3", "python")
	if err != nil {
		return Program{}, err
	}
	source = asArgument(source)
	path, err := b.run(python, "-c", checkSyntax, source)
	if failure := new(CompileError); errors.As(err, &failure) && !strings.Contains(failure.Message, "Error") {
		return Program{}, fmt.Errorf("%s does not work: %s\n%s", python, remedy, failure.Message)
	}
	source, _ = filepath.Abs(source)
	return Program{Args: []string{strings.TrimSpace(path), "-B", source}, Allowance: true}, err
}
