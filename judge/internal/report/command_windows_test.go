package report

import (
	"os/exec"
	"syscall"
	"testing"
)

func TestCommandSurvivesCmd(t *testing.T) {
	typeInto(t, forCmd, func(line string) *exec.Cmd {
		cmd := exec.Command("cmd")
		cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /s /c "` + line + `"`}
		return cmd
	})
}
