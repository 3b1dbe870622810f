package program

import (
	"errors"
	"syscall"
)

// ErrNoSanitizers says why a program cannot be built to find its faulty line.
var ErrNoSanitizers = errors.New("cannot look for the faulty line: the compiler's sanitizers (libasan, libubsan) are not installed")

const (
	// sanitizers leaves out what GCC defines, such as 1<<31: that is no cause of a failure.
	sanitizers = "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return,null,bool"
	checks     = " -g -w -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS " + sanitizers

	sanitizerOptions = `handle_abort=1:print_stacktrace=1:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:` +
		`verify_asan_link_order=0:allow_addr2line=1:color=never:stack_trace_format="  #%n at %s:%l"`
)

var (
	// The pattern makes a variable that was never set differ from the judged run's.
	// Older compilers lack it, and some programs link only when they are optimised.
	checked = []mode{
		{flags: "-O0 -ftrivial-auto-var-init=pattern" + checks, links: []string{sanitizers}},
		{flags: "-O0" + checks, links: []string{sanitizers}},
		{flags: "-O2" + checks, links: []string{sanitizers}},
	}
	// timed is as fast as the judged code, and so is stopped at the same place. It
	// links to a sanitizer only for the stack trace.
	timed = mode{"-O2 -g -w", []string{"-fsanitize=address"}, syscall.SIGABRT}
)

// probe builds u in the first of the modes that works.
func (u unit) probe(b build, modes ...mode) (Program, error) {
	b.builder.Progress("building " + u.source + " to find the faulty line")
	made, err := u.make(b, modes[0])
	if retry(err) && retry(u.buildSimplest(b, modes[len(modes)-1])) {
		return Program{}, ErrNoSanitizers
	} else if retry(err) && len(modes) > 1 {
		return u.probe(b, modes[1:]...)
	}
	env := []string{"ASAN_OPTIONS=" + sanitizerOptions, "UBSAN_OPTIONS=" + sanitizerOptions}
	return Program{Args: []string{made.executable}, Env: env, Files: made.files, DumpSignal: modes[0].dump}, err
}
