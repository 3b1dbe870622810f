package e2e

// These tests hold testdata/embed.go to taking the goldens, and nothing else, into the judge.

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// goWithGoldens runs go in a copy of the project that has only the given goldens, and returns that copy.
func goWithGoldens(t *testing.T, goldens files, line string) (project string) {
	content := fromCheckout(t, "go.mod", "go.sum", "testdata/embed.go")
	for name, golden := range goldens {
		content["testdata/"+name] = golden
	}
	project = folder(t, content)
	must(t, os.CopyFS(filepath.Join(project, "judge"), os.DirFS(filepath.Join(root, "judge"))))
	cmd := exec.Command("go", words(line)...)
	cmd.Dir = project
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", line, err, output)
	}
	return project
}

// Given a folder's name, Go's embed would pass over _edge.in, and stop at a colon or a quote.
func TestJudgeCarriesEveryGoldenAndNothingElse(t *testing.T) {
	t.Parallel()
	others := []string{
		"._edge.in", "_edge.in" + zoneIdentifier(), "__MACOSX/._edge.in", "_old.2026/edge.in",
		"euclid's notes.txt", "euclid's table.bin",
	}
	goldens := files{}
	for _, name := range words("pots flipgame") {
		sample := solverTests[name][0]
		goldens[name+"/_edge.in"] = utf16Text(binary.LittleEndian, sample.input)
		goldens[name+"/_edge.out"] = sample.want
		for _, other := range others {
			goldens[name+"/"+other] = "no golden"
		}
	}
	project := goWithGoldens(t, goldens, "build -buildvcs=false -o judge.exe ./judge")
	c := call{judge: filepath.Join(project, "judge.exe")}
	for _, name := range words("pots flipgame") {
		c.run(t, "test", name, solver(t, name)).want(0, "AC  "+name+": 1 case;").lacks("judge: ")
	}
}

// Or else -update could not write a new problem's first answers.
func TestGoldensWithoutAnswersCanBeEmbedded(t *testing.T) {
	t.Parallel()
	goWithGoldens(t, files{"pots/a.in": pots, "flipgame/a.in": board}, "build ./testdata")
}
