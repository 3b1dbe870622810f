// Package e2e tests the built programs as a user would call them.
package e2e

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"example.com/poj/judge/internal/verdict"
)

var (
	root   string // of the checkout
	binDir string // holds the programs that the tests build
)

func TestMain(m *testing.M) {
	flag.Parse()
	err := setUp()
	if err == nil {
		m.Run()
		err = os.RemoveAll(binDir)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func setUp() (err error) {
	if root, err = filepath.Abs("../.."); err != nil {
		return err
	}
	if binDir, err = os.MkdirTemp("", "judge-test"); err != nil {
		return err
	}
	return os.Setenv("JUDGE_CACHE", filepath.Join(binDir, "cache")) // never the user's own
}

var built = struct {
	sync.Mutex
	paths map[string]string
}{paths: map[string]string{}}

// sources reads what the tests build, which tells go test's cache that their
// results depend on it.
var sources = sync.OnceValue(func() error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" {
			return fs.SkipDir
		} else if err == nil && entry.Type().IsRegular() {
			_, err = os.ReadFile(path)
		}
		return err
	})
})

// goBuild builds a program once, and returns the executable. A judge gets only the pinned goldens.
func goBuild(t testing.TB, name string, args ...string) string {
	t.Helper()
	must(t, sources())
	built.Lock()
	defer built.Unlock()
	if built.paths[name] == "" {
		path := filepath.Join(binDir, name+".exe")
		cmd := exec.Command("go", append([]string{"build", "-buildvcs=false", onlyPinned(t), "-o", path}, args...)...)
		cmd.Dir = root
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("building %s: %v\n%s", name, err, out)
		}
		built.paths[name] = path
	}
	return built.paths[name]
}

func solver(t testing.TB, name string) string { return goBuild(t, name, "./"+name) }

func judgeBinary(t testing.TB) string { return goBuild(t, "judge", "./judge") }

// judgeShrinkingFor returns a judge with another clock for its shrinking, so
// that a test neither waits for it nor depends on the machine's speed.
func judgeShrinkingFor(t testing.TB, limit string) string {
	return goBuild(t, "judge-"+limit, "-ldflags=-X=example.com/poj/judge/internal/cli.shrinkFor="+limit, "./judge")
}

// learner returns the arguments that make the judge run testdata/learner.
func learner(t testing.TB, behaviour ...string) []string {
	return append([]string{"--", goBuild(t, "learner", "./judge/testdata/learner")}, behaviour...)
}

type files map[string]string

// fromCheckout returns the project's own files of these names.
func fromCheckout(t testing.TB, names ...string) files {
	content := files{}
	for _, name := range names {
		content[name] = read(t, filepath.Join(root, name))
	}
	return content
}

// helper, as the content of a file, makes it the program of that name in testdata/learner.
const helper = "a copy of the learner"

// folder writes files into a new temporary folder. Those named *.sh become shell
// scripts, which are for tests of what only Unix has.
func folder(t testing.TB, content files) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range content {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		mode := os.FileMode(0o666)
		if data == helper {
			data, mode = read(t, learner(t)[1]), 0o777
		} else if filepath.Ext(name) == ".sh" {
			needShell(t)
			data, mode = "#!/bin/sh\n"+data+"\n", 0o777
		}
		syscall.ForkLock.RLock() // a fork while a program is open would leave it "busy"
		err := os.WriteFile(path, []byte(data), mode)
		syscall.ForkLock.RUnlock()
		must(t, err)
	}
	return dir
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A call is how to start the built judge.
type call struct {
	judge string // the executable, if not the released one
	dir   string
	env   []string
	stdin io.Reader
}

// An ending is what a call of the judge printed, and its exit status.
type ending struct {
	t              *testing.T
	stdout, stderr string
	status         int
}

// start returns the judge's process, and a function that waits for it and checks
// that it has left no temporary file.
func (c call) start(t *testing.T, args ...string) (*os.Process, func() ending) {
	t.Helper()
	tempDir := t.TempDir()
	var stdout, stderr strings.Builder
	cmd := exec.Command(cmp.Or(c.judge, judgeBinary(t)), args...)
	cmd.Args[0] = "judge"
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, c.stdin, &stdout, &stderr
	cmd.Env = append(append(cmd.Environ(), "TMPDIR="+tempDir, "TMP="+tempDir), c.env...)
	must(t, cmd.Start())
	return cmd.Process, func() ending {
		t.Helper()
		cmd.Wait()
		if left, _ := os.ReadDir(tempDir); len(left) > 0 {
			t.Errorf("left behind %v", left)
		}
		return ending{t, stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
	}
}

func (c call) run(t *testing.T, args ...string) ending {
	t.Helper()
	_, wait := c.start(t, args...)
	return wait()
}

// has reports whether a part was printed on either stream. On Windows a slash in it
// also stands for a backslash.
func (e ending) has(part string) bool {
	return strings.Contains(filepath.ToSlash(e.stdout+e.stderr), filepath.ToSlash(part))
}

// quoted writes a simple word as the system's shell needs it.
func quoted(word string) string {
	if runtime.GOOS == "windows" {
		return `"` + word + `"`
	}
	return "'" + word + "'"
}

// want checks the exit status, and that each part was printed.
func (e ending) want(status int, parts ...string) ending {
	e.t.Helper()
	all := e.stdout + e.stderr
	if e.status != status {
		e.t.Errorf("exit status %d, want %d:\n%s", e.status, status, all)
	}
	for _, part := range parts {
		if !e.has(part) {
			e.t.Errorf("missing %q in:\n%s", part, all)
		}
	}
	return e
}

// lacks checks that no part was printed.
func (e ending) lacks(parts ...string) ending {
	e.t.Helper()
	for _, part := range parts {
		if e.has(part) {
			e.t.Errorf("unwanted %q in:\n%s", part, e.stdout+e.stderr)
		}
	}
	return e
}

// commands returns the calls of the judge that a report ends with, split into words.
func (e ending) commands() (all [][]string) {
	for _, line := range regexp.MustCompile(`(?m)^  judge (.*)`).FindAllStringSubmatch(e.stdout, -1) {
		var args []string
		for _, word := range regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`).FindAllString(line[1], -1) {
			args = append(args, strings.Trim(word, `'"`))
		}
		all = append(all, args)
	}
	return all
}

// An object has the fields of every line of JSON that the judge prints.
type object struct {
	Case, Reason, Input          string
	Verdict                      verdict.Verdict
	Passed, Total                int
	Tried, Seed                  int
	Smallest, Interrupted, Flaky bool
	Program                      string
	Diagnosis                    *struct {
		File, Message string
		Line          int
		Certain       bool
	}
	WallMS       int  `json:"wall_ms"`
	MemoryKB     int  `json:"memory_kb"`
	MemoryAtMost bool `json:"memory_at_most"`
}

func (e ending) objects() (all []object) {
	e.t.Helper()
	for _, line := range strings.Split(strings.TrimSuffix(e.stdout, "\n"), "\n") {
		var o object
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			e.t.Fatalf("%v in %q\n%s", err, line, e.stderr)
		}
		all = append(all, o)
	}
	return all
}

func (e ending) last() object {
	e.t.Helper()
	all := e.objects()
	return all[len(all)-1]
}

func words(line string, more ...string) []string { return append(strings.Fields(line), more...) }
