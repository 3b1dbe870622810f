package proc

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"syscall"
)

// Each run has a session of its own, and the judge adopts whatever loses its
// parent. So a child of the judge that is in no live session is a leftover.
var family struct {
	once      sync.Once
	adopted   *os.File // lists the main thread's children, where orphans arrive
	inherited []int    // children from before the judge was exec'd: not its to end

	starting sync.RWMutex // shared from a fork until its session is listed
	mu       sync.Mutex
	sessions []int
}

func adoptOrphans() {
	const setChildSubreaper = 36
	family.adopted, _ = os.Open(fmt.Sprintf("/proc/self/task/%d/children", os.Getpid()))
	family.inherited = adopted()
	family.sessions = []int{sessionOf(0)}
	syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)
}

func seesChildren() bool {
	family.once.Do(adoptOrphans)
	return family.adopted != nil
}

func adopted() []int {
	list, _ := io.ReadAll(io.NewSectionReader(family.adopted, 0, 1<<20))
	return numbers(list)
}

func sessionOf(pid int) int {
	session, _, _ := syscall.RawSyscall(syscall.SYS_GETSID, uintptr(pid), 0, 0)
	return int(session)
}

func start(args []string, attr *os.ProcAttr) (*os.Process, error) {
	family.once.Do(adoptOrphans)
	family.starting.RLock()
	defer family.starting.RUnlock()
	attr.Sys = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
	p, err := os.StartProcess(args[0], args, attr)
	if err == nil {
		family.mu.Lock()
		defer family.mu.Unlock()
		family.sessions = append(family.sessions, p.Pid)
	}
	return p, err
}

func endDescendants(p *os.Process) {
	kill(p)
	family.mu.Lock()
	family.sessions = slices.DeleteFunc(family.sessions, func(s int) bool { return s == p.Pid })
	family.mu.Unlock()
	endOrphans()
}

// endOrphans goes a generation at a time: each death hands over the next.
func endOrphans() {
	if len(leftovers()) == 0 {
		return
	}
	family.starting.Lock()
	defer family.starting.Unlock()
	for ended := true; ended; {
		ended = false
		for _, pid := range leftovers() {
			if syscall.Kill(pid, syscall.SIGKILL) == nil {
				syscall.Wait4(pid, nil, 0, nil)
				ended = true
			}
		}
	}
}

func leftovers() []int {
	family.mu.Lock()
	defer family.mu.Unlock()
	return slices.DeleteFunc(adopted(), func(pid int) bool {
		session := sessionOf(pid)
		return session < 0 || slices.Contains(family.sessions, session) || slices.Contains(family.inherited, pid)
	})
}
