package program

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/poj/judge/internal/proc"
)

// ErrCannotLook starts the errors that say what this machine lacks to find a faulty line.
var ErrCannotLook = errors.New("cannot look for the faulty line")

const (
	// sanitizers leaves out what GCC defines, such as 1<<31: that is no cause of a failure.
	sanitizers = "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return,null,bool"
	// checks go on after a fault where they can, so that a harmless one hides no other.
	// The two macros turn on the checks of GCC's library and of libc++.
	checks = " -g -w -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG " + sanitizers

	sanitizerOptions = `halt_on_error=0:handle_abort=1:handle_sigill=1:print_stacktrace=1:detect_leaks=0:alloc_dealloc_mismatch=0:` +
		`new_delete_type_mismatch=0:verify_asan_link_order=0:allow_addr2line=1:color=never:stack_trace_format="  #%n at %s:%l in %f"`
)

var (
	// The pattern makes a variable that was never set differ from the judged run's.
	// Older compilers lack it, and some programs link only when they are optimised.
	forChecking = []purpose{
		{lastFlags: "-O0 -ftrivial-auto-var-init=pattern" + checks, linkFlags: []string{sanitizers}},
		{lastFlags: "-O0" + checks, linkFlags: []string{sanitizers}},
		{lastFlags: "-O2" + checks, linkFlags: []string{sanitizers}},
	}
	// forTracing makes the same code as was judged, so it crashes at the same place. It
	// links to a sanitizer only for the stack trace.
	forTracing = purpose{lastFlags: "-g -w", linkFlags: []string{"-fsanitize=address"}}
)

// AtFullSpeed is Traced for a C or C++ program whose time ran out. The address sanitizer's
// malloc can be ten times slower than the library's, and its probe would then still be on a
// line that the judged run had long left.
func (builder Builder) AtFullSpeed(ctx context.Context, p Program) (Program, error) {
	b, err := builder.newBuild(ctx)
	if err != nil {
		return Program{}, err
	}
	if p.unit.compiler.clang { // its other sanitizer prints a stack too, and replaces no function
		return p.unit.probe(b, purpose{lastFlags: forTracing.lastFlags, linkFlags: []string{"-fsanitize=undefined"}})
	}
	probe, err := p.unit.probe(b, forTracing)
	if err != nil {
		return Program{}, err
	}
	probe.Env = append(probe.Env, "LD_PRELOAD=libstdc++.so.6 libc.so.6") // whose functions then win over the sanitizer's
	return probe, nil
}

// probe builds u for the first of the purposes that works.
func (u unit) probe(b build, purposes ...purpose) (Program, error) {
	if u.compiler.minGW && !u.compiler.clang {
		return Program{}, fmt.Errorf("%w in C or C++: GCC has no sanitizers on Windows", ErrCannotLook)
	}
	b.builder.Progress("building " + u.source + " to find the faulty line")
	built, err := u.build(b, purposes[0])
	if retryable(err) && retryable(u.buildSimplest(b, purposes[len(purposes)-1])) {
		return Program{}, fmt.Errorf("%w: the compiler's sanitizers (libasan, libubsan) are not installed", ErrCannotLook)
	}
	if retryable(err) && len(purposes) > 1 {
		return u.probe(b, purposes[1:]...)
	}
	if err != nil {
		return Program{}, err
	}
	env := []string{"ASAN_OPTIONS=" + sanitizerOptions, "UBSAN_OPTIONS=" + sanitizerOptions}
	if path := u.compiler.symbolizer(b); path != "" {
		env = append(env, "ASAN_SYMBOLIZER_PATH="+path)
	}
	return Program{Args: []string{built.executable}, Env: env, Files: built.files, Dump: proc.Dump{Signal: syscall.SIGABRT}}, nil
}

// symbolizer returns the tool by which Clang's sanitizers turn an address into a line,
// if it lies beside the compiler. They would look for it only on PATH.
func (cc cCompiler) symbolizer(b build) string {
	if !cc.clang {
		return ""
	}
	printed, err := b.run(slices.Concat(cc.command, []string{"-print-prog-name=llvm-symbolizer"})...)
	if path := strings.TrimSpace(printed); err == nil && filepath.IsAbs(path) {
		return path
	}
	return ""
}
