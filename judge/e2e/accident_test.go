package e2e

// These tests hold the judge to telling a compiler's accident from its refusal of a source.

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Every dialect takes the source, but it is right only in C++17.
func TestAccidentOfTheCompilerDecidesNoVerdict(t *testing.T) {
	needFeature(t, cpp17)
	t.Parallel()
	for name, step := range map[string]string{"preprocessing": "++17*-E", "compiling": " -c ", "linking": "-lm"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			at := `case "$*" in *` + strings.ReplaceAll(step, " ", `\ `) + `*) `
			c := call{dir: folder(t, files{
				"c/1.in": "", "c/1.out": "201703",
				"a.cpp":        inCWithoutInput("", `printf("%ld", __cplusplus);`),
				"dies-once.sh": at + `mkdir died 2>/dev/null && kill -9 $$;; esac; exec g++ -std=gnu++14 "$@"`,
			})}
			c.env = []string{"CXX=./dies-once.sh"}
			c.run(t, words("test c a.cpp")...).want(0).lacks("judge: ")
			_, err := os.Stat(filepath.Join(c.dir, "died"))
			must(t, err)
		})
	}
}

func TestRepeatedAccidentIsNoVerdict(t *testing.T) {
	needFeature(t, cpp17)
	t.Parallel()
	for says, accident := range map[string]string{
		"killed":           "kill -9 $$",
		"memory exhausted": "echo virtual memory exhausted: Cannot allocate memory >&2; exit 1",
		"vfork":            "echo g++: fatal error: cannot execute cc1plus: vfork: Resource temporarily unavailable >&2; exit 1",
		"Killed signal":    `printf '\033[01m\033[Kg++:\033[m\033[K fatal error: Killed signal terminated program cc1plus' >&2; exit 1`,
	} {
		c := call{env: []string{"CXX=./dies.sh"}, dir: folder(t, files{
			"c/1.in": "", "c/1.out": "7", "a.cpp": "int main() {}",
			"dies.sh": `case "$*" in *++17*" -c "*) echo run >>runs; ` + accident + `;; esac; exec g++ "$@"`,
		})}
		c.run(t, words("test c a.cpp")...).want(2, "twice running", says).lacks("CE ", "WA ")
		if runs := read(t, filepath.Join(c.dir, "runs")); runs != "run\nrun\n" {
			t.Errorf("%s: the compiler says %q", says, runs)
		}
	}
}

func TestRefusalInAnyWordsLeadsToTheNextDialect(t *testing.T) {
	needFeature(t, cpp17)
	t.Parallel()
	c := call{env: []string{"CXX=./refuses.sh"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "", "a.cpp": "int main() {}",
		"refuses.sh": `case "$*" in *++17*" -c "*) echo run >>runs; echo no; exit 1;; esac; exec g++ "$@"`,
	})}
	c.run(t, words("test c a.cpp")...).want(0)
	if runs := read(t, filepath.Join(c.dir, "runs")); runs != "run\n" {
		t.Errorf("the compiler says %q", runs)
	}
}

func TestFormOfTheMessagesChangesNoVerdictInC(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	old := inCWithoutInput("", `printf("%d", (int)strlen("1234567"));`)
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7", "old.cpp": old, " blank.cpp": old,
		"says.cpp": "#error out of memory\nstatic_assert(false, \"internal compiler error: Killed\");",
	})}
	c.run(t, "test", "c", " blank.cpp").want(0)
	c.env = []string{withFlags("CXX", "-fdiagnostics-color=always")}
	c.run(t, words("test c old.cpp")...).want(0, "old.cpp:3:").lacks(`\x1b`)
	c.run(t, words("test c says.cpp")...).want(1, "CE ")
}

func TestPythonThatIsKilled(t *testing.T) {
	need(t, "python3")
	t.Parallel()
	c := call{dir: folder(t, files{"1.in": "", "1.out": "", "a.py": "",
		"at-once/python3.sh": "kill -9 $$",
		"later/python3.sh":   "echo Python 3 is $0; kill -9 $$",
	})}
	working := pythonIn(t, "venv")
	for stub, status := range map[string]int{"at-once": 0, "later": 2} {
		bin := filepath.Join(c.dir, stub)
		must(t, os.Rename(filepath.Join(bin, "python3.sh"), filepath.Join(bin, "python3")))
		c.env = []string{"PATH=" + bin + string(os.PathListSeparator) + working}
		c.run(t, words("test . a.py")...).want(status).lacks("CE ", "RE ")
	}
}

func TestCompilerThatThePrecompiledHeaderKills(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	c := call{env: []string{"CXX=./dies-of-pch.exe"}, dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7", "dies-of-pch.exe": helper, "a.cpp": "#include <bits/stdc++.h>\nint main() { std::cout << 7; }",
	})}
	c.run(t, words("test c a.cpp")...).want(0)
	_, err := os.Stat(filepath.Join(c.dir, "died"))
	must(t, err)
}
