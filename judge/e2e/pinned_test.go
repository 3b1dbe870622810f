package e2e

// Any new golden can change a report: its count of cases, the failure that it shows, or where
// a search starts. So these tests build the judge with only the goldens that
// judge/testdata/pinned-goldens.txt names, and adding one breaks none of them.

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// pinnedGoldens returns names such as pots/sample.
func pinnedGoldens(t testing.TB) []string {
	return words(read(t, filepath.Join(root, "judge/testdata/pinned-goldens.txt")))
}

// onlyPinned returns a flag that hides every other golden from go build.
func onlyPinned(t testing.TB) string {
	goldens, err := filepath.Glob(filepath.Join(root, "testdata", "*", "*"))
	must(t, err)
	pinned := pinnedGoldens(t)
	hidden := map[string]string{}
	for _, file := range goldens {
		name := filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
		if !slices.Contains(pinned, strings.TrimSuffix(name, filepath.Ext(name))) {
			hidden[file] = ""
		}
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{hidden})
	must(t, err)
	file := filepath.Join(binDir, "overlay.json")
	must(t, os.WriteFile(file, overlay, 0o666))
	return "-overlay=" + file
}

// The new golden is saved as PowerShell 5 does it. It adds to the count of cases, and
// would be the failure that the README shows.
func TestNewGoldenBreaksNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and tests a copy of the project")
	}
	t.Parallel()
	must(t, sources())
	content := files{"testdata/pots/a-new-one.in": "\xFF\xFE1\x00 \x001\x000\x000\x00 \x001\x000\x000\x00\r\x00\n\x00"}
	for _, name := range words("README.md go.mod go.sum") {
		content[name] = read(t, filepath.Join(root, name))
	}
	project := folder(t, content)
	for _, name := range words("judge pots flipgame") {
		must(t, os.CopyFS(filepath.Join(project, name), os.DirFS(filepath.Join(root, name))))
	}
	copyPinned(t, project)
	for _, line := range []string{"-short ./judge -update", "./judge/e2e -run TestREADME|TestOwnSolvers"} {
		cmd := exec.Command("go", words("test -vet=off -timeout=1h "+line)...)
		cmd.Dir = project
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("go test %s: %v\n%s", line, err, output)
		}
	}
}

// copyPinned gives a copy of the project its folder testdata.
func copyPinned(t *testing.T, project string) {
	names := []string{"embed.go"}
	for _, golden := range pinnedGoldens(t) {
		names = append(names, golden+".in", golden+".out")
	}
	for _, name := range names {
		file := filepath.Join(project, "testdata", name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o777))
		must(t, os.WriteFile(file, []byte(read(t, filepath.Join(root, "testdata", name))), 0o666))
	}
}
