package proc

// A job object holds a run's first process and all that it starts. The names and numbers
// in this file are those of Microsoft's documentation.

import (
	"errors"
	"os"
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32                  = syscall.NewLazyDLL("kernel32.dll")
	assignProcessToJobObject  = kernel32.NewProc("AssignProcessToJobObject")
	createJobObject           = kernel32.NewProc("CreateJobObjectW")
	getProcessMemoryInfo      = kernel32.NewProc("K32GetProcessMemoryInfo")
	queryInformationJobObject = kernel32.NewProc("QueryInformationJobObject")
	setErrorMode              = kernel32.NewProc("SetErrorMode")
	setInformationJobObject   = kernel32.NewProc("SetInformationJobObject")
	terminateJobObject        = kernel32.NewProc("TerminateJobObject")

	// This one is not documented. ResumeThread would need the handle that os.StartProcess
	// closes, and finding that again means listing every thread of the machine.
	ntResumeProcess = syscall.NewLazyDLL("ntdll.dll").NewProc("NtResumeProcess")
)

type job struct {
	handle syscall.Handle
	// members are kept open, so that a process's peak memory can be read after its end.
	members map[int]syscall.Handle

	cpu   time.Duration // at the last look
	ranAt time.Time     // when that was last seen to grow
}

// extendedLimits is JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
type extendedLimits struct {
	_          [2]int64
	limitFlags uint32
	_          [2]uintptr
	_          uint32
	_          uintptr
	_          [2]uint32
	_          [8 - unsafe.Sizeof(uintptr(0))]byte // a 32-bit Go does not align the next field as C does
	_          [6]uint64
	_          [4]uintptr
}

// newJob returns a job whose processes end with the judge, and show no dialog when they crash.
func newJob() (*job, error) {
	const extendedLimitInformation = 9
	const dieOnUnhandledException, killOnJobClose = 0x400, 0x2000
	handle, err := call(createJobObject, 0, 0)
	if handle == 0 {
		return nil, os.NewSyscallError("CreateJobObject", err)
	}
	j := &job{handle: syscall.Handle(handle), members: map[int]syscall.Handle{}}
	limits := extendedLimits{limitFlags: dieOnUnhandledException | killOnJobClose}
	ok, err := call(setInformationJobObject, handle, extendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok == 0 {
		j.end()
		return nil, os.NewSyscallError("SetInformationJobObject", err)
	}
	return j, nil
}

// toWatch is the access that it takes to measure a process, and to wait for it.
const (
	processVMRead = 0x10
	toWatch       = syscall.PROCESS_QUERY_INFORMATION | processVMRead | syscall.SYNCHRONIZE
)

// admit puts a suspended process into the job, and lets it run.
func (j *job) admit(pid int) error {
	const setQuota, suspendResume = 0x100, 0x800
	process, err := syscall.OpenProcess(toWatch|syscall.PROCESS_TERMINATE|setQuota|suspendResume, false, uint32(pid))
	if err != nil {
		return os.NewSyscallError("OpenProcess", err)
	}
	j.members[pid] = process
	if ok, err := call(assignProcessToJobObject, uintptr(j.handle), uintptr(process)); ok == 0 {
		return os.NewSyscallError("AssignProcessToJobObject", err)
	}
	if status, _ := call(ntResumeProcess, uintptr(process)); uint32(status) != 0 {
		return os.NewSyscallError("NtResumeProcess", syscall.Errno(uint32(status)))
	}
	return nil
}

// query fills a structure with one class of information about the job.
func (j *job) query(class uintptr, into unsafe.Pointer, size uintptr) error {
	if ok, err := call(queryInformationJobObject, uintptr(j.handle), class, uintptr(into), size, 0); ok == 0 {
		return os.NewSyscallError("QueryInformationJobObject", err)
	}
	return nil
}

// findMembers opens the processes that have joined since the last call, and are still there.
func (j *job) findMembers() error {
	const basicProcessIDList = 3
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		assigned, listed uint32
		ids              [1 << 16]uintptr // more than a run can start within its time
	}
	if err := j.query(basicProcessIDList, unsafe.Pointer(&list), unsafe.Sizeof(list)); err != nil {
		return err
	}
	for _, id := range list.ids[:list.listed] {
		if _, known := j.members[int(id)]; known {
			continue
		}
		if process, err := syscall.OpenProcess(toWatch, false, uint32(id)); err == nil {
			j.members[int(id)] = process
		}
	}
	return nil
}

// cpuTime is that of all the job's processes, including those that have ended.
func (j *job) cpuTime() (time.Duration, error) {
	const basicAccountingInformation = 1
	const unit = 100 * time.Nanosecond
	var account struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		totalUserTime, totalKernelTime int64
		_                              [2]int64
		_                              [4]uint32
	}
	err := j.query(basicAccountingInformation, unsafe.Pointer(&account), unsafe.Sizeof(account))
	return time.Duration(account.totalUserTime+account.totalKernelTime) * unit, err
}

// peakKB is the largest peak working set among the job's processes.
func (j *job) peakKB() (kb int64, err error) {
	if err := j.findMembers(); err != nil {
		return 0, err
	}
	for _, process := range j.members {
		var counters struct { // PROCESS_MEMORY_COUNTERS
			_                  [2]uint32
			peakWorkingSetSize uintptr
			_                  [7]uintptr
		}
		ok, err := call(getProcessMemoryInfo, uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
		// The handle has the right to ask, so a denial only means that there is nothing to measure.
		if ok == 0 && !errors.Is(err, syscall.ERROR_ACCESS_DENIED) {
			return 0, os.NewSyscallError("GetProcessMemoryInfo", err)
		}
		kb = max(kb, int64(counters.peakWorkingSetSize>>10))
	}
	return kb, nil
}

func (j *job) terminate() {
	const exitStatus = 1
	call(terminateJobObject, uintptr(j.handle), exitStatus)
}

// end waits for the processes to go, since until then their files cannot be removed.
func (j *job) end() {
	const patienceMS = 10_000
	j.findMembers()
	j.terminate()
	for _, process := range j.members {
		syscall.WaitForSingleObject(process, patienceMS)
		syscall.CloseHandle(process)
	}
	syscall.CloseHandle(j.handle)
}
