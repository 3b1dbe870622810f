package e2e

// Any change to the goldens can change a report: its count of cases, the failure that it shows,
// or where a search starts. So these tests build the judge with the cases of
// judge/testdata/pinned-goldens.txt in their place, and a golden may be added, renamed or deleted.

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/poj/judge/internal/problem"
)

// pinnedGoldens returns files such as pots/sample.in and pots/sample.out, for the line
// "pots/sample 3 5 4". The answers come from the reference.
func pinnedGoldens(t testing.TB) files {
	goldens := files{}
	list := read(t, filepath.Join(root, "judge/testdata/pinned-goldens.txt"))
	for _, line := range strings.Split(strings.TrimSpace(list), "\n") {
		name, input, _ := strings.Cut(line, " ")
		for in, err := range problem.Find(path.Dir(name)).Inputs(strings.NewReader(input)) {
			must(t, err)
			goldens[name+".in"] = in.String()
			goldens[name+".out"] = in.Answer()
		}
	}
	return goldens
}

// onlyPinned returns a flag that gives go build another testdata/embed.go, which holds the pinned goldens.
func onlyPinned(t testing.TB) string {
	source := "package testdata\nimport \"testing/fstest\"\nvar Goldens = fstest.MapFS{\n"
	goldens := pinnedGoldens(t)
	for _, name := range slices.Sorted(maps.Keys(goldens)) { // in a fixed order, for go build's cache
		source += fmt.Sprintf("%q: {Data: []byte(%q)},\n", name, goldens[name])
	}
	source += "}\n"
	dir := folder(t, files{"embed.go": source})
	replace := map[string]string{filepath.Join(root, "testdata", "embed.go"): filepath.Join(dir, "embed.go")}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	must(t, err)
	file := filepath.Join(dir, "overlay.json")
	must(t, os.WriteFile(file, overlay, 0o666))
	return "-overlay=" + file
}
