package program

// This file links a C or C++ program, and decides whether it is static.

import (
	"runtime"
	"slices"
	"strings"
)

// staticIfPossible prefers a static program. It starts in half the time, and on Windows it
// cannot meet another program's libstdc++-6.dll on PATH.
func staticIfPossible() []string {
	if runtime.GOOS == "darwin" {
		return []string{""}
	}
	return []string{"-static -s", ""}
}

// link has the user's flags after its inputs, where a -l must stand.
func (u unit) link(b build, p purpose, inputs []string) (err error) {
	for _, flags := range p.linkFlags {
		ours := append(strings.Fields(flags), "-o", b.executable())
		command := slices.Concat(u.compiler.command, u.stackFlags(), ours, inputs, u.compiler.userFlags, []string{"-lm"})
		_, err = b.run(append(command, "-pthread")...)
		if retryable(err) && strings.Contains(err.Error(), "-lpthread") { // MinGW.org's GCC has no such library
			_, err = b.run(command...)
		}
		if !retryable(err) {
			break
		}
	}
	return err
}
