// Package proc runs one process under limits, measures it, and ends whatever it
// leaves behind. It knows no problem.
package proc

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"example.com/poj/judge/internal/verdict"
)

// A Command is a program to run. Args[0] is its path; no shell is involved.
type Command struct {
	Args, Env      []string
	Dir            string
	Stdin          *os.File
	Stdout, Stderr io.Writer // without Stderr, both streams go to Stdout
	Limits         Limits

	Terminal bool        // standard output looks like one, where the system allows
	Awaiting func() bool // if set, whether more input may come; sleep is then no fault
	Dump     Dump
}

// A Dump makes a program that has run out of time say where it is, before it is ended.
type Dump struct {
	Signal    syscall.Signal // 0 for none
	LastWords string         // on standard error, of a program that lives on after its dump
}

// dumpTime is far more than a dump takes. Only a program that ignores the signal uses it up.
const dumpTime = 10 * time.Second

// Limits bound a process and its descendants.
type Limits struct {
	CPU       time.Duration
	MemoryMiB int
	Output    int64 // bytes on standard output
}

// sleep is how long a program may be asleep or blocked, in all. Waiting for a
// core does not count, so a busy machine cannot use it up.
func (l Limits) sleep() time.Duration { return l.CPU + time.Second }

// Prepare readies the system for runs under l. It returns how far their stacks can grow,
// and anything else that the system cannot give, or "".
func Prepare(l Limits) (stackMiB int, shortfall string) {
	stackMiB = allowStack(l.MemoryMiB)
	forgetOwnPeak()
	if !seesChildren() {
		shortfall = "this system has no /proc/PID/task/TID/children, so a program's children are not measured, and may outlive it"
	}
	if systemGauge().blind {
		shortfall = "ps cannot be started here, so a program is stopped only by the clock, and one that keeps growing is not stopped early"
	}
	return stackMiB, shortfall
}

// Usage is what a run cost.
type Usage struct {
	CPU, Wall    time.Duration
	MemoryKB     int64 // peak resident, of the largest process
	MemoryAtMost bool  // MemoryKB is only an upper bound
}

// A Result says how a run ended: AC for exit status 0 within the limits, or else
// OLE, MLE, TLE or RE.
type Result struct {
	verdict.Outcome
	Usage
	Printed      int64          // bytes on standard output
	PrintedEarly int64          // of those, the ones seen while half of its time was still left
	ExitCode     int            // -1 if a signal or a limit ended the run
	Signal       syscall.Signal // that the program died of, or 0
}

// A gauge is a system's way to look at a running process.
type gauge struct {
	tick    time.Duration // between two looks. Most runs end before the first.
	measure func(pid int) (sample, error)
	blind   bool // it sees nothing, so all of a run counts as sleep, and its usage shows only at its end
}

var systemGauge = sync.OnceValue(findGauge)

// A sample is one look at a process and its descendants.
type sample struct {
	cpu      time.Duration
	memoryKB int64
	runnable bool
	busiest  int // of the threads that can run, the one that has run longest
}

// A run is a process being watched.
type run struct {
	command Command
	gauge   gauge
	process *os.Process
	pipes   [2]*pipe
	printed atomic.Int64
	dumped  atomic.Bool

	mu     sync.Mutex
	timer  *time.Timer
	ended  bool
	peak   sample
	asleep time.Duration
	grace  time.Duration // past the time limit, for dumping a stack

	printedEarly int64
	unmeasured   error // why a look failed
}

// Run runs c to its end. An error is never the program's fault: it could not be
// started or measured, its output could not be stored, or ctx ended.
func Run(ctx context.Context, c Command) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	stdout, err := newPipe(c.Terminal)
	if err != nil {
		return Result{}, err
	}
	defer stdout.close()
	stderr, err := newPipe(false)
	if err != nil {
		return Result{}, err
	}
	defer stderr.close()

	r := &run{command: c, gauge: systemGauge(), pipes: [2]*pipe{stdout, stderr}}
	files := []*os.File{c.Stdin, stdout.w, stderr.w}
	if c.Stderr == nil {
		files[2] = stdout.w
	}
	began := time.Now()
	r.process, err = start(c.Args, &os.ProcAttr{Dir: c.Dir, Env: c.Env, Files: files})
	if err != nil {
		return Result{}, startError(c.Args[0], err)
	}
	stdout.drain(func(p []byte) error {
		if r.printed.Add(int64(len(p))) > c.Limits.Output {
			return nil
		}
		_, err := c.Stdout.Write(p)
		return err
	})
	stderr.drain(func(p []byte) error {
		if c.Dump.LastWords != "" && bytes.Contains(p, []byte(c.Dump.LastWords)) {
			r.dumped.Store(true)
		}
		_, err := c.Stderr.Write(p)
		return err
	})
	state, err := r.wait(ctx)
	wall := time.Since(began)
	var used Usage
	if err == nil {
		used, err = r.usage(state)
	}
	used.Wall = wall
	endDescendants(r.process)
	if err := cmp.Or(err, stdout.wait(), stderr.wait(), context.Cause(ctx)); err != nil {
		return Result{}, err
	}
	return r.result(state, used), nil
}

func (r *run) wait(ctx context.Context) (*os.ProcessState, error) {
	r.mu.Lock()
	r.timer = time.AfterFunc(r.gauge.tick, func() { r.look(ctx) })
	r.mu.Unlock()
	state, err := r.process.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ended = true
	r.timer.Stop()
	return state, err
}

// usage fails if any measurement has, which would otherwise read as no time and no memory.
func (r *run) usage(state *os.ProcessState) (Usage, error) {
	used, err := finalUsage(state)
	if err := cmp.Or(r.unmeasured, err); err != nil {
		return Usage{}, fmt.Errorf("cannot measure the time and memory of a program: %w", err)
	}
	return used, nil
}

func (r *run) look(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended {
		return
	}
	printed := r.printed.Load()
	now, err := r.gauge.measure(r.process.Pid)
	if err != nil {
		r.unmeasured = err
		kill(r.process)
		return
	}
	r.peak.cpu = max(r.peak.cpu, now.cpu)
	r.peak.memoryKB = max(r.peak.memoryKB, now.memoryKB)
	if !now.runnable && !r.heldUp() {
		r.asleep += r.gauge.tick // not the time since the last look: the judge may have been starved too
	}
	if l := r.command.Limits; r.peak.cpu <= l.CPU/2 && r.asleep <= l.sleep()/2 {
		r.printedEarly = printed
	}
	if r.command.Dump.Signal != 0 && r.grace == 0 && r.excess(0).Verdict == verdict.TLE {
		r.grace = dumpTime
		signal(cmp.Or(now.busiest, r.process.Pid), r.command.Dump.Signal)
	}
	if ctx.Err() != nil || r.dumped.Load() || r.excess(r.grace).Verdict != verdict.AC {
		kill(r.process)
		return
	}
	r.timer.Reset(r.gauge.tick)
}

// heldUp reports whether the program may be waiting for the user: for a slow reader
// of its output, or for typing.
func (r *run) heldUp() bool {
	if r.pipes[0].passingOn.Load() || r.pipes[1].passingOn.Load() {
		return true
	}
	return r.command.Awaiting != nil && r.command.Awaiting()
}

// excess names the limit that the run has passed, if any.
func (r *run) excess(grace time.Duration) verdict.Outcome {
	v, reason := verdict.AC, ""
	switch l := r.command.Limits; {
	case r.printed.Load() > l.Output:
		v, reason = verdict.OLE, fmt.Sprintf("prints more than %d MiB", l.Output>>20)
	case r.peak.memoryKB > int64(l.MemoryMiB)<<10:
		v, reason = verdict.MLE, fmt.Sprintf("uses more than %d MiB of memory", l.MemoryMiB)
	case r.peak.cpu > l.CPU+grace:
		v, reason = verdict.TLE, fmt.Sprintf("uses more than %v of CPU time", l.CPU)
	case r.asleep > l.sleep()+grace && r.gauge.blind:
		v, reason = verdict.TLE, fmt.Sprintf("runs, by the clock, for more than %v", l.sleep())
	case r.asleep > l.sleep()+grace:
		v, reason = verdict.TLE, fmt.Sprintf("is asleep or blocked for more than %v", l.sleep())
	}
	return verdict.Outcome{Verdict: v, Reason: reason}
}

// result joins what the system says of the whole run to what the looks have seen.
func (r *run) result(state *os.ProcessState, used Usage) Result {
	if used.MemoryKB <= r.peak.memoryKB {
		used.MemoryKB = r.peak.memoryKB
		used.MemoryAtMost = false // the program has been seen to hold that much
	}
	if !used.MemoryAtMost { // an upper bound must not cause an MLE
		r.peak.memoryKB = used.MemoryKB
	}
	r.peak.cpu = max(r.peak.cpu, used.CPU)
	used.CPU = r.peak.cpu
	res := Result{Outcome: r.excess(0), Usage: used, Printed: r.printed.Load(), PrintedEarly: r.printedEarly, ExitCode: -1}
	if res.Verdict != verdict.AC {
		return res
	}
	res.ExitCode = state.ExitCode()
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		res.Signal = status.Signal()
	}
	if res.ExitCode != 0 {
		res.Outcome = verdict.Outcome{Verdict: verdict.RE, Reason: describe(state)}
	}
	return res
}
