package diagnose

// These tests read what probes print, and so need no compiler. Those that run real
// programs are in ../../e2e.

import (
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

var userFiles = map[string]string{"/a.c": "a.c", "/a.py": "a.py", "/a.go": "a.go", "A.java": "a.java",
	"/src/b.c": "src/b.c", "/x/twin.h": "x/twin.h", "/y/twin.h": "y/twin.h"}

func ended(v verdict.Verdict, stderr string) engine.Result {
	return engine.Result{Outcome: verdict.Outcome{Verdict: v}, Stderr: stderr, TimedOut: v == verdict.TLE}
}

func diedOf(signal syscall.Signal) engine.Result {
	return engine.Result{Outcome: verdict.Outcome{Verdict: verdict.RE}, Signal: signal}
}

func TestSanitizerReports(t *testing.T) {
	const (
		overflow = "a.c:2:1: runtime error: signed integer overflow: 2 * 3 cannot be represented in type 'int'\n  #0 at /a.c:2\n\n"
		index    = "a.c:3:1: runtime error: index 9 out of bounds for type 'int [9]'\n  #0 at /a.c:3\n\n"
		segv3    = "==1==ERROR: AddressSanitizer: SEGV on unknown address\n  #0 at /lib.c:70\n  #1 at /a.c:3\n\n"
		segv4    = "==1==ERROR: AddressSanitizer: SEGV on unknown address\n  #0 at /a.c:4\n\n"
		stack    = "==1==ERROR: AddressSanitizer: stack-overflow on address\n  #0 at /a.c:1\n  #1 at /a.c:5\n  #2 at /a.c:5\n\n"
		check    = "vector.h:1: libc++ Hardening assertion n < size() failed: vector[] index out of bounds\n" +
			"==1==ERROR: AddressSanitizer: ABRT on unknown address\n  #0 at /a.c:6\n\n"
	)
	pastTheEnd := Fault{File: "a.c", Line: 3, Message: "index 9 is past the end of an array of 9"}
	for _, test := range []struct {
		name   string
		failed engine.Result
		stderr string
		want   *Fault
	}{
		{"the same signal, in the check's words", diedOf(syscall.SIGSEGV), overflow + index + segv3,
			&Fault{File: "a.c", Line: 3, Message: pastTheEnd.Message, Certain: true}},
		{"a crash after a bad access", diedOf(syscall.SIGSEGV), index + segv4,
			&Fault{File: "a.c", Line: 4, Message: "this touches memory that is not the program's: a wild index or pointer", Certain: true, Earlier: &pastTheEnd}},
		{"the same words on an earlier line", diedOf(syscall.SIGSEGV), index + strings.ReplaceAll(index, ":3", ":4") + segv4,
			&Fault{File: "a.c", Line: 4, Message: pastTheEnd.Message, Certain: true, Earlier: &pastTheEnd}},
		{"other words on the same line", diedOf(syscall.SIGFPE), index + strings.Replace(segv3, "SEGV", "FPE", 1),
			&Fault{File: "a.c", Line: 3, Message: "a division by zero, or of the least integer by -1", Certain: true, Earlier: &pastTheEnd}},
		{"another signal", diedOf(syscall.SIGFPE), overflow + index + segv3, &pastTheEnd},
		{"no signal", ended(verdict.WA, ""), overflow, &Fault{File: "a.c", Line: 2, Message: "2 * 3 overflows int"}},
		{"a library's check is not the judged abort", diedOf(syscall.SIGABRT), check,
			&Fault{File: "a.c", Line: 6, Message: "the index is outside the vector"}},
		{"the stack took the memory", ended(verdict.MLE, ""), stack, &Fault{File: "a.c", Line: 5, Message: stackOverflow, Certain: true}},
		{"as on a Mac", diedOf(syscall.SIGABRT), "Assertion failed: (n < 9), function main, file a.c, line 2.\n" +
			"==1==ERROR: AddressSanitizer: ABRT on unknown address\n  #0 at abort.c:7 in abort\n  #1 at b.c:2 in main\n\n",
			&Fault{File: "src/b.c", Line: 2, Message: "the assertion n < 9 fails", Certain: true}},
		{"a name without its folder that two files have", diedOf(syscall.SIGSEGV), strings.Replace(segv4, "/a.c", "twin.h", 1), nil},
		{"no trace", diedOf(syscall.SIGFPE), "a.c:3:1: runtime error: division by zero\n", nil},
	} {
		reports := reportsOf(replay{ended(verdict.RE, test.stderr), userFiles})
		got := bestLead(reports)
		if cause := deathLike(test.failed, reports); cause != nil {
			got = withEarlier(*cause, reports)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestHugeAllocationHasASentence(t *testing.T) {
	for _, words := range []string{
		"requested allocation size 0xfffffffffffffffe (0x800 after adjustments) exceeds maximum supported size",
		"allocator is out of memory trying to allocate 0x8000000000 bytes",
		"out of memory: allocator is trying to allocate 0x8000000000 bytes",
		"calloc parameters overflow: count * size (3298534883328 * 3298534883328) cannot be represented",
	} {
		if got := plainly("==1==ERROR: AddressSanitizer: " + words); got != "this asks for far too much memory at once" {
			t.Errorf("%s: got %q", words, got)
		}
	}
}

func TestCrashInARuntime(t *testing.T) {
	const (
		divides  = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat A.main(A.java:3)\n"
		recurses = "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(A.java:9)\n"
		other    = "Exception in thread \"main\" java.lang.Error\n\tat A.main(A.java:4)\n"
		caught   = "java.lang.RuntimeException\n\tat A.main(A.java:2)\nCaused by: java.lang.Error\n\tat A.main(A.java:1)\n"
	)
	for _, test := range []struct {
		name   string
		failed engine.Result
		stderr string
		want   *Fault
	}{
		{"the same error", ended(verdict.RE, divides), divides, &Fault{File: "a.java", Line: 3, Message: "ArithmeticException: / by zero", Certain: true}},
		{"another error", ended(verdict.RE, other), divides, &Fault{File: "a.java", Line: 3, Message: "ArithmeticException: / by zero"}},
		{"an overflow beside a division by zero", ended(verdict.RE, divides), recurses, nil},
		{"the same overflow", ended(verdict.RE, recurses), recurses, &Fault{File: "a.java", Line: 9, Message: stackOverflow, Certain: true}},
		{"a caught error", ended(verdict.RE, caught), caught, nil},
	} {
		got := formats[program.Java].crash(test.failed, replay{ended(verdict.RE, test.stderr), userFiles})
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

// A panic ends a Go program, so one that ended well has only printed the text of one.
func TestGoThatOutlivesAPanicHadNone(t *testing.T) {
	const panics = "panic: no\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:5 +0x1\n"
	for v, want := range map[verdict.Verdict]*Fault{
		verdict.RE: {File: "a.go", Line: 5, Message: "no", Certain: true},
		verdict.WA: nil,
	} {
		got := formats[program.Go].crash(ended(v, panics), replay{ended(v, panics), userFiles})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", v, diff)
		}
	}
}

func TestStopInARuntime(t *testing.T) {
	const waits = "goroutine 1 [semacquire]:\nmain.main()\n\t/a.go:9 +0x1\n\n"
	for _, test := range []struct {
		name     string
		language program.Language
		stderr   string
		asleep   bool
		line     int // or 0 for none
	}{
		{name: "at work", language: program.Go, stderr: waits + "goroutine 2 [running]:\nmain.f()\n\t/a.go:5 +0x1\n", line: 5},
		{name: "waiting while another works", language: program.Go, stderr: waits + "goroutine 2 [running]:\n\tstack unavailable\n"},
		{name: "only where it was started", language: program.Go,
			stderr: waits + "goroutine 2 [running]:\n\tstack unavailable\ncreated by main.main in goroutine 1\n\t/a.go:8 +0x1\n"},
		{name: "asleep", language: program.Go, stderr: waits, asleep: true, line: 9},
		{name: "line lost", language: program.Go, stderr: "goroutine 2 [running]:\nmain.f()\n\t/a.go:1 +0x1\n"},
		{name: "CPython", language: program.Python, stderr: "Current thread 0x1 (most recent call first):\n  File \"/a.py\", line 2 in f\n", line: 2},
		{name: "PyPy", language: program.Python, asleep: true,
			stderr: "Stack (most recent call first, approximate line numbers):\n  File \"/a.py\", line 1 in f\n"},
	} {
		line := 0
		if got := formats[test.language].stop(replay{ended(verdict.TLE, test.stderr), userFiles}, test.asleep); got != nil {
			line = got.Line
		}
		if line != test.line {
			t.Errorf("%s: line %d, want %d", test.name, line, test.line)
		}
	}
}
