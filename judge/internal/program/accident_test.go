package program

import (
	"runtime"
	"testing"
)

func TestWordsOfAnAccident(t *testing.T) {
	for _, printed := range []string{
		"virtual memory exhausted: Cannot allocate memory",
		"\ncc1plus: out of memory allocating 1048568 bytes after a total of 2789376 bytes",
		"a.cpp:1:1: warning: unused\ng++: fatal error: Killed signal terminated program cc1plus",
		"g++.exe: internal compiler error: Killed (program cc1plus)",
		`C:\my work\a.cpp:3:1: internal compiler error: Segmentation fault`,
		"collect2: fatal error: ld terminated with signal 11 [Segmentation fault]",
		"C:/Program Files (x86)/bin/ld.exe: final link failed: memory exhausted",
		"g++: fatal error: cannot execute 'cc1plus': vfork: Cannot allocate memory",
		"g++: fatal error: cannot execute 'cc1plus': vfork: Resource temporarily unavailable",
		"clang++: error: unable to execute command: posix_spawn failed: Resource temporarily unavailable",
		"command-line-arguments: fork/exec /go/pkg/tool/linux_amd64/compile: resource temporarily unavailable",
		"An exception has occurred in the compiler (17.0.15). Please file a bug against the Java compiler",
		"LLVM ERROR: out of memory",
		"clang++: error: clang frontend command failed with exit code 132 (use -v to see invocation)",
		"clang: error: linker command failed due to signal (use -v to see invocation)",
		"command-line-arguments: /go/pkg/tool/linux_amd64/compile: signal: killed",
		"# command-line-arguments\nfatal error: runtime: out of memory",
		"#\n# There is insufficient memory for the Java Runtime Environment to continue.",
		"The system is out of resources.\njava.lang.OutOfMemoryError: Java heap space",
		`Exception in thread "main" java.lang.OutOfMemoryError: Metaspace`,
	} {
		if !isAccident(1, printed) {
			t.Errorf("taken for a refusal: %s", printed)
		}
	}
}

func TestAnyOtherWordsAreARefusal(t *testing.T) {
	for _, printed := range []string{
		"no",
		`[{"kind": "error", "message": "#error note: out of memory"}]`,
		"a.c:1:2: error: #error out of memory\n#error fatal: out of memory",
		"a.cpp:1:1: error: static assertion failed: internal compiler error: signal: killed",
		"    1 | x: out of memory\n10000 | x: out of memory",
		"Main.java:2: error: ';' expected\nprint(\"error: out of memory\")",
		"a.c:(.text+0x5): undefined reference to `f'\ncollect2: error: ld returned 1 exit status",
		"clang: error: linker command failed with exit code 1",
		"MemoryError", // as Python 3.11 says of a source that is too deeply nested
		"    x: out of memory",
		"a.c:1:2: error: #error Resource temporarily unavailable",
		"Main.java:2: error: ';' expected\nprint(\"An exception has occurred in the compiler\")",
		"x; #define y: out of memory",
	} {
		if isAccident(1, printed) {
			t.Errorf("taken for an accident: %s", printed)
		}
	}
}

func TestStatusOfAnAccident(t *testing.T) {
	accessViolation := uint32(0xC0000005)
	for status, want := range map[int]bool{-1: true, 137: true, int(accessViolation): true, 1: false, 2: false, 128: false, 255: false, 9009: false} {
		if got := isAccident(status, "no"); got != want {
			t.Errorf("status %d: got %v", status, got)
		}
	}
	if got := isAccident(1, ""); got != (runtime.GOOS == "windows") {
		t.Errorf("silence: got %v", got)
	}
}
