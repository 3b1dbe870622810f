package e2e

import (
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
)

func TestNothingOutlivesItsCaseOrTheJudge(t *testing.T) {
	t.Parallel()
	for _, behaviour := range []string{"leave-child", "stay-with-child"} {
		pidFile := filepath.Join(t.TempDir(), "pids")
		c := call{env: []string{"TMP=" + t.TempDir()}} // a judge that is killed cannot clear it
		process, wait := c.start(t, slices.Concat(words("test -time 1h", okCase(t)), learner(t, behaviour), learner(t, "sleep", pidFile)[1:])...)
		pids := recordedProcesses(t, pidFile)
		if behaviour == "leave-child" {
			wait().want(0, "AC")
		} else {
			must(t, process.Kill())
			wait()
		}
		for _, pid := range pids {
			wantEnding(t, pid)
		}
	}
}

func wantEnding(t *testing.T, pid string) {
	const patienceMS = 60_000
	id, err := strconv.Atoi(pid)
	must(t, err)
	process, err := syscall.OpenProcess(syscall.SYNCHRONIZE, false, uint32(id))
	if err != nil {
		return // it is gone
	}
	defer syscall.CloseHandle(process)
	if event, _ := syscall.WaitForSingleObject(process, patienceMS); event != syscall.WAIT_OBJECT_0 {
		t.Errorf("process %s is still there", pid)
	}
}

func TestCrashIsNamedInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "1", "1.out": "", "a.c": inC("int *volatile null;", "*null = n;")})}
	e := c.run(t, words("test . a.c -time 1m")...).want(1, "RE  1: access violation")
	if !usesClang() {
		e.want(1, "GCC has no sanitizers on Windows").lacks("libasan", "installed")
	}
}

func TestErrorDialogsAreOffInC(t *testing.T) {
	needThat(t, !underWine(), "an error mode that children inherit, which Wine lacks")
	need(t, "gcc")
	t.Parallel()
	source := inC("#include <windows.h>", `if (SetErrorMode(0) & SEM_NOGPFAULTERRORBOX) puts("off");`)
	call{dir: folder(t, files{"1.in": "1", "1.out": "off", "a.c": source})}.run(t, words("test . a.c")...).want(0)
}

func TestTimeoutSaysWhatCannotBeLookedFor(t *testing.T) {
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "", "1.out": "", "a.go": "package main\nfunc main() { for {} }"})}
	c.run(t, words("test . a.go -time 100ms")...).want(1, "TLE ", "cannot look for the faulty line of a timeout")
}

// The children stay suspended, which makes them cheap.
func TestCrowdOfProcessesGetsAVerdictInC(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	source := inC("#include <windows.h>", `STARTUPINFOW start = {sizeof start}; PROCESS_INFORMATION child; wchar_t self[9999];
		GetModuleFileNameW(0, self, 9999);
		while (n && CreateProcessW(self, 0, 0, 0, FALSE, CREATE_SUSPENDED, 0, 0, &start, &child)) n--;
		printf("%d left", n);`)
	call{dir: folder(t, files{"1.in": "260", "1.out": "0 left", "a.c": source})}.run(t, words("test . a.c -time 10m")...).want(0)
}
