package proc

import (
	"bytes"
	"os"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"
)

// imposedPS is set by the linker, in the tests that measure as a Mac does.
var imposedPS string

func findGauge() gauge {
	if imposedPS != "" {
		return psGauge(imposedPS)
	}
	return gauge{tick: 10 * time.Millisecond, measure: measure}
}

func measure(pid int) (sample, error) { return readProc(pid), nil }

// readProc looks at a run's first process, its descendants, and the orphans that
// are still in its session.
func readProc(pid int) sample {
	var s survey
	s.add(pid)
	for _, orphan := range adopted() {
		if orphan != pid && sessionOf(orphan) == pid {
			s.add(orphan)
		}
	}
	return s.sample
}

// A survey is a sample that is being taken.
type survey struct {
	sample
	busyFor int // how long the busiest thread has run
}

// Fields of a stat file, counted from the one after the name; see proc(5).
const (
	statState    = 0
	statCPU      = 11 // four: user and system, its own and of children it has waited for
	statResident = 21
	clockTick    = 10 * time.Millisecond
)

// add reads a parent before its children, so that a child which is reaped
// meanwhile is missed rather than counted twice.
func (s *survey) add(pid int) {
	dir := "/proc/" + strconv.Itoa(pid)
	if stat := readStat(dir); stat != nil {
		for _, field := range stat[statCPU : statCPU+4] {
			s.cpu += time.Duration(number(field)) * clockTick
		}
	}
	threads, _ := os.ReadDir(dir + "/task")
	for _, thread := range threads {
		dir := dir + "/task/" + thread.Name()
		if stat := readStat(dir); stat != nil {
			ran := number(stat[statCPU])
			runnable := string(stat[statState]) == "R"
			if runnable && (!s.runnable || ran > s.busyFor) {
				s.runnable = true
				s.busiest = number([]byte(thread.Name()))
				s.busyFor = ran
			}
			s.memoryKB = max(s.memoryKB, int64(number(stat[statResident]))*int64(os.Getpagesize()>>10))
		}
		children, _ := os.ReadFile(dir + "/children")
		for _, child := range numbers(children) {
			s.add(child)
		}
	}
}

func readStat(dir string) [][]byte {
	stat, _ := os.ReadFile(dir + "/stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= statResident {
		return nil // it has just ended
	}
	return fields
}

var ownPeakKB atomic.Int64

// forgetOwnPeak keeps what a build took from blurring the figures of the runs.
func forgetOwnPeak() {
	const resetPeak = "5"
	debug.FreeOSMemory()
	os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0)
	ownPeakKB.Store(0)
}

// peakMemory reads the kernel's figure. That starts at the peak of the process
// which forked, so one that is not clearly above the judge's own is only a bound.
func peakMemory(state *os.ProcessState) (kb int64, atMost bool) {
	const slackKB = 1 << 10 // the kernel counts pages in per-core batches
	kb = int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if kb > ownPeakKB.Load() {
		status, _ := os.ReadFile("/proc/self/status")
		_, peak, _ := bytes.Cut(status, []byte("VmHWM:"))
		peak, _, _ = bytes.Cut(peak, []byte("kB"))
		ownPeakKB.Store(max(ownPeakKB.Load(), int64(number(bytes.TrimSpace(peak)))+slackKB))
	}
	return kb, kb <= ownPeakKB.Load()
}

func number(field []byte) int {
	n, _ := strconv.Atoi(string(field))
	return n
}

func numbers(list []byte) (all []int) {
	for _, field := range bytes.Fields(list) {
		all = append(all, number(field))
	}
	return all
}
