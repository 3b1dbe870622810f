package program

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

// checkSyntax first prints the real interpreter: the one on PATH is often a
// version manager's script, which would add its own time to every case. Python 2
// prints nothing, and neither does the stub that Windows has for python3.
const checkSyntax = `import sys
print("` + pythonIs + `" + sys.executable, flush=True)
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

const pythonIs = "Python 3 is "

func compilePython(b build, source string) (Program, error) {
	if _, err := os.ReadFile(source); err != nil {
		return Program{}, err
	}
	var complaint string
	for _, name := range []string{"python3", "python", "py"} {
		tool, err := findTool("", name)
		if err != nil {
			continue
		}
		output, err := b.run(tool, "-c", checkSyntax, source)
		r := refusalIn(err)
		if r != nil {
			output = r.output
		} else if err != nil {
			return Program{}, err
		}
		_, rest, works := strings.Cut(output, pythonIs)
		python, message, _ := strings.Cut(rest, "\n")
		if !works {
			complaint = cmp.Or(complaint, "\n"+tool+" says: "+output)
			continue
		} else if r != nil {
			return Program{}, &CompileError{Message: excerpt(&refusal{output: cmp.Or(message, output)}, source)}
		}
		p := Program{Args: []string{strings.TrimSpace(python), "-B", absolute(source)}, Allowance: true, Language: Python}
		p.Files = map[string]string{absolute(source): source}
		return p, nil
	}
	return Program{}, fmt.Errorf("cannot find a python3, python or py that works: install Python 3%s", complaint)
}
