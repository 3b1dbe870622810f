package report

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain lets a copy of this program stand for the judge. It notes its arguments and input.
func TestMain(m *testing.M) {
	if file := os.Getenv("NOTE_ARGUMENTS_IN"); file != "" {
		input, _ := io.ReadAll(os.Stdin)
		os.WriteFile(file, []byte(asNoted(os.Args[1:], string(input))), 0o666)
		return
	}
	m.Run()
}

func asNoted(args []string, input string) string {
	return fmt.Sprintf("%q %q", args, strings.TrimSpace(input))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// typeInto has a real shell run a command with awkward words, which write has written.
func typeInto(t *testing.T, write func(Command) string, shell func(line string) *exec.Cmd) {
	dir := t.TempDir()
	self, err := os.Executable()
	must(t, err)
	content, err := os.ReadFile(self)
	must(t, err)
	program, input, noted := filepath.Join(dir, "my judge.exe"), filepath.Join(dir, "[1] in.txt"), filepath.Join(dir, "noted")
	must(t, os.WriteFile(program, content, 0o777))
	must(t, os.WriteFile(input, []byte("3 4\n"), 0o666))

	args := []string{"-run", `^a\+b$`, "1 1 1", "1e-6", "010", "--", "-Da.b=c", "a,b;c", "it's (a&b)", "$HOME", "a`b", "100%", "%PATH%", "“题” ‘1’", `C:\PROGRA~1\1.in`}
	line := write(Command{Words: append([]string{program}, args...), Input: input})
	cmd := shell(line)
	cmd.Env = append(os.Environ(), "NOTE_ARGUMENTS_IN="+noted)
	output, err := cmd.CombinedOutput()
	if got, _ := os.ReadFile(noted); string(got) != asNoted(args, "3 4") {
		t.Errorf("%s\ngives %s (error %v)\n%s", line, got, err, output)
	}
}

func TestCommandSurvivesPowerShell(t *testing.T) {
	for _, name := range []string{"pwsh", "powershell"} {
		if version, _ := exec.Command(name, "-NoProfile", "-Command", "6 * 7").Output(); strings.TrimSpace(string(version)) == "42" {
			typeInto(t, forPowerShell, func(line string) *exec.Cmd { return exec.Command(name, "-NoProfile", "-Command", line) })
			return
		}
	}
	t.Skip("needs PowerShell")
}

func TestUsualCommandIsOneLineForBothShells(t *testing.T) {
	c := Command{Words: []string{`C:\go\judge.exe`, "test", `my cases\题`, "-input", "1 1 1", "-run", `^a\+b$`}}
	if forCmd(c) != forPowerShell(c) {
		t.Errorf("%s\n%s", forCmd(c), forPowerShell(c))
	}
}
