package proc

import (
	"os"
	"sync"
	"syscall"
)

// jobs has a *job for each run, by the id of its first process.
var jobs sync.Map

func jobOf(pid int) *job {
	j, _ := jobs.Load(pid)
	return j.(*job)
}

// noErrorDialogs is inherited, so that a crash or a missing DLL ends a program at once.
var noErrorDialogs = sync.OnceFunc(func() {
	const failCriticalErrors, noFaultBox, noOpenFileBox = 0x1, 0x2, 0x8000
	call(setErrorMode, failCriticalErrors|noFaultBox|noOpenFileBox)
})

// start keeps a process suspended until it is in its job, so that no child escapes. In a
// group of its own it does not get the user's Ctrl-C, which would look like a crash.
func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	const createSuspended = 0x4
	noErrorDialogs()
	j, err := newJob()
	if err != nil {
		return nil, err
	}
	attr.Sys = &syscall.SysProcAttr{CreationFlags: createSuspended | syscall.CREATE_NEW_PROCESS_GROUP}
	p, err := os.StartProcess(args[0], args, attr)
	if err != nil {
		j.end()
		return nil, err
	}
	if err := j.admit(p.Pid); err != nil {
		p.Kill()
		p.Release()
		j.end()
		return nil, err
	}
	jobs.Store(p.Pid, j)
	return p, nil
}

func kill(p *os.Process) { jobOf(p.Pid).terminate() }

// endDescendants forgets the id before the job lets go of it, and so before it can be used again.
func endDescendants(p *os.Process) {
	j := jobOf(p.Pid)
	jobs.Delete(p.Pid)
	j.end()
}

// CanDump is false: Windows has no signal by which to ask a program where it is.
const CanDump = false

func signal(int, syscall.Signal) {}

// TempVariable names the folder for temporary files.
const TempVariable = "TMP"

// allowStack sets nothing here: the linker fixes a program's stack.
func allowStack(mib int) (allowedMiB int) { return mib }

// WithStack only calls run, for the same reason.
func WithStack(_ int, run func()) { run() }
