package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// goBuild has -buildmode=exe so that a package other than main is an error.
func goBuild(b build) ([]string, error) {
	path, err := findTool("install Go", "go")
	return []string{path, "build", "-buildmode=exe", "-buildvcs=false", "-tags=ONLINE_JUDGE", "-o", b.output()}, err
}

// compileGoFile builds the file alone, as a judge would, whatever its name.
func compileGoFile(b build, source string) (Program, error) {
	command, err := goBuild(b)
	if err != nil {
		return Program{}, err
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return Program{}, err
	}
	return Program{Args: []string{b.output()}}, b.runOnCopy(source, "main.go", content, command...)
}

func compileGoPackage(b build, dir string) (Program, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Program{}, err
	}
	var targets []string
	for _, e := range entries {
		if filepath.Ext(e.Name()) == ".go" {
			targets = append(targets, "./"+e.Name())
		}
	}
	if targets == nil {
		return Program{}, fmt.Errorf("%s is a folder with no Go files; name a source file or an executable", dir)
	}
	command, err := goBuild(b)
	if err != nil {
		return Program{}, err
	}
	// Outside a module the go command takes only files, not a folder.
	b.workDir = dir
	if module, _ := b.run(command[0], "env", "GOMOD"); strings.Contains(module, "go.mod") {
		targets = []string{"."}
	}
	_, err = b.run(append(command, targets...)...)
	return Program{Args: []string{b.output()}}, err
}
