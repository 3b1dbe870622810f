package report

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// The test runs again in a process of its own, which gets a console without a window.
func TestOnlyAConsoleIsATerminal(t *testing.T) {
	if os.Getenv("HAS_OWN_CONSOLE") == "" {
		const createNoWindow = 0x08000000
		cmd := exec.Command(os.Args[0], "-test.run="+t.Name())
		cmd.Env = append(os.Environ(), "HAS_OWN_CONSOLE=1")
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}
	for name, want := range map[string]bool{"CONOUT$": true, "CONIN$": true, os.DevNull: false} {
		f, err := os.OpenFile(name, os.O_RDWR, 0)
		must(t, err)
		if got := IsTerminal(f); got != want {
			t.Errorf("%s: got %v", name, got)
		}
		must(t, f.Close())
	}
}
