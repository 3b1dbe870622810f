package e2e

// A test is skipped only for what the system lacks. CI installs every tool, and its Linux
// lacks nothing, so there such a test fails.

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// versionFlags are for the tools of which a Mac or Windows may have only a stub that fails.
var versionFlags = map[string]string{"gcc": "--version", "g++": "--version", "javac": "-version", "python3": "--version", "python": "--version"}

var toolErrors sync.Map

// toolError says why a tool cannot be used, or returns nil.
func toolError(tool string) error {
	check, _ := toolErrors.LoadOrStore(tool, sync.OnceValue(func() error {
		if flag, mayBeStub := versionFlags[tool]; mayBeStub {
			return exec.Command(tool, flag).Run()
		}
		_, err := exec.LookPath(tool)
		return err
	}))
	return check.(func() error)()
}

// python returns the name that Python 3 has here.
func python() string {
	if runtime.GOOS == "windows" && toolError("python3") != nil {
		return "python"
	}
	return "python3"
}

func need(t testing.TB, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if tool == "python3" {
			tool = python()
		}
		if err := toolError(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("needs %s: %v", tool, err)
		} else if err != nil {
			t.Skipf("needs %s: %v", tool, err)
		}
	}
}

// needThat is need for what is not a tool.
func needThat(t testing.TB, present bool, what string) {
	t.Helper()
	if !present && os.Getenv("CI") != "" && runtime.GOOS == "linux" {
		t.Fatal("needs " + what)
	} else if !present {
		t.Skip("needs " + what)
	}
}

func needShell(t testing.TB) {
	t.Helper()
	needThat(t, runtime.GOOS != "windows", "a POSIX shell, and a system that runs #! scripts")
}

func needDumps(t testing.TB) {
	t.Helper()
	needThat(t, runtime.GOOS != "windows", "a signal that makes a program dump its stack")
}

// A feature is something that not every C++ compiler has, and a source that shows whether it does.
type feature struct{ what, flags, source string }

var (
	sanitizers = feature{"sanitizers", "-fsanitize=address", ""}
	cpp17      = feature{"C++17", "-std=gnu++17", "#include <string_view>\ninline int n;"}
	cpp20      = feature{"C++20", "-std=gnu++2a", "#include <coroutine>"}
	freeInt64  = feature{"no __int64 of its own, as MinGW has", "", "#include <stdio.h>\nint __int64 = 0;"}
	takenIndex = feature{"a function called index in <cstring>", "", "#include <cstring>\nint n = sizeof index(\"\", 0);"}

	threads       = feature{"std::thread", "-std=gnu++11 -pthread", "#include <thread>\nstd::thread idle;"}
	staticLinking = feature{"static libraries", "-static", "#include <iostream>"}

	featureFound sync.Map
)

// needFeature passes over the zero feature, which is always there.
func needFeature(t testing.TB, f feature) {
	t.Helper()
	if f.what != "" {
		needThat(t, hasFeature(t, f), "a C++ compiler with "+f.what)
	}
}

// hasFeature asks the compiler under test, and not the judge.
func hasFeature(t testing.TB, f feature) bool {
	t.Helper()
	need(t, "g++")
	found, known := featureFound.Load(f)
	if !known {
		source := filepath.Join(folder(t, files{"a.cpp": f.source + "\nint main() {}"}), "a.cpp")
		args := strings.Fields(compilerUnderTest("CXX") + " " + f.flags)
		found = exec.Command(args[0], append(args[1:], source, "-o", source+".exe")...).Run() == nil
		featureFound.Store(f, found)
	}
	return found.(bool)
}
