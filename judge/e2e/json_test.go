package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// fields is a line of JSON, with each value as it is written. Unlike a struct,
// it notices a name that has changed, even in letter case, or that is new.
type fields map[string]string

// someValue stands for a value that depends on the machine, or that other tests pin.
const someValue = "some value"

// wantFields checks one line of JSON. A negative index counts from the end.
func (e ending) wantFields(index int, want fields) {
	e.t.Helper()
	lines := strings.Split(strings.TrimSpace(e.stdout), "\n")
	if index < 0 {
		index += len(lines)
	}
	var raw map[string]json.RawMessage
	if err := json.Unmarshal([]byte(lines[index]), &raw); err != nil {
		e.t.Fatalf("%v in:\n%s%s", err, e.stdout, e.stderr)
	}
	got := fields{}
	for name, value := range raw {
		got[name] = strings.ReplaceAll(string(value), `\\`, "/") // in a path on Windows
		if want[name] == someValue {
			got[name] = someValue
		}
	}
	delete(got, "memory_at_most") // it depends on the system, and TestMemoryFigure pins it
	if diff := cmp.Diff(want, got); diff != "" {
		e.t.Errorf("(-want +got):\n%s", diff)
	}
}

const goPanics = "package main\nfunc main() {\npanic(\"no\")\n}"

func TestJSONOfTest(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"c/1.in": "1", "c/1.out": "1", "new/2.in": "2", "cat.exe": helper, "pkg/main.go": goPanics})}

	e := c.run(t, words("test c pkg -json")...).want(1)
	e.wantFields(0, fields{
		"case": `"1"`, "verdict": `"RE"`, "reason": `"exit status 2"`, "program": `"pkg"`,
		"cpu_ms": someValue, "wall_ms": someValue, "memory_kb": someValue,
	})
	e.wantFields(-1, fields{
		"verdict": `"RE"`, "reason": `"exit status 2"`, "passed": "0", "total": "1", "program": `"pkg"`, "go_package": "true",
		"diagnosed": `"1"`, "diagnosis": `{"file":"pkg/main.go","line":3,"message":"no","certain":true}`,
	})

	e = c.run(t, words("test new cat.exe -fill -json")...).want(0)
	e.wantFields(-1, fields{"verdict": `"AC"`, "passed": "1", "total": "1", "program": `"cat.exe"`, "wrote": `["new/2.out"]`})
}

func TestJSONOfHack(t *testing.T) {
	t.Parallel()
	c := call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, files{
		"c/1.in": "1", "c/1.out": "1", "none/.keep": "", "pkg/main.go": goPanics,
		"cat.exe": helper, "says-no.exe": helper, "fails-once.exe": helper, "gen-long.exe": helper,
	})}
	c.env = []string{"SOLVER=" + filepath.Join(c.dir, "cat.exe")}
	hack := func(line string) ending { return c.run(t, words("hack -json -j 1 "+line)...) }

	hack("pots pkg -save kept").want(1).wantFields(-1, fields{
		"verdict": `"RE"`, "reason": `"exit status 2"`, "tried": "1", "total": "671650", "input": `"1 1 1\n"`, "smallest": "true",
		"saved": `"kept/hack-1-1-1.in"`, "go_package": "true", "diagnosis": `{"file":"pkg/main.go","line":3,"message":"no","certain":true}`,
	})
	hack("pots -input 2,2,1 -save kept").want(0).wantFields(-1, fields{"saved": `"kept/hack-2-2-1.in"`})
	hack("c fails-once.exe -gen gen-long.exe -ref cat.exe").want(1).wantFields(-1, fields{
		"verdict": `"WA"`, "reason": `"prints nothing"`, "tried": "1", "input": `"1"`, "case": `"1"`, "flaky": "true",
	})
	hack("none says-no.exe -gen gen-long.exe -ref cat.exe").want(1).wantFields(-1, fields{
		"verdict": `"WA"`, "reason": someValue, "tried": "1", "seed": "1", "input": someValue, "input_clipped": "true",
	})
}

func TestJSONOfAnInterruptedHack(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"cat.exe": helper, "stops.sh": `[ "$1" -le 3 ] || { kill -INT $PPID; sleep 100; }; echo 7`})}
	c.run(t, words("hack -json -j 1 . cat.exe -gen stops.sh -ref cat.exe -for 1h")...).want(2).wantFields(-1, fields{
		"verdict": `"AC"`, "tried": "1", "repeats": "2", "interrupted": "true",
	})
}
