package program

// This file links a C or C++ program, and decides whether it is static.

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
)

const allStatic = "-static -s"

// staticIfPossible prefers a static program. It starts in half the time, and on Windows it
// cannot meet another program's libstdc++-6.dll on PATH.
func staticIfPossible() []string {
	if runtime.GOOS == "darwin" {
		return []string{""}
	}
	return []string{allStatic, ""}
}

// mayStartThread looks only at the user's own files, since <bits/stdc++.h> always holds both words.
func mayStartThread(files map[string]string) bool {
	for file := range files {
		content := contentOf(file)
		if strings.Contains(content, "thread") || strings.Contains(content, "async") {
			return true
		}
	}
	return false
}

var linkerFlag = regexp.MustCompile(`^(-l|-Wl,|-Xlinker|@|--?static-pie)`)

// userDirectsLinking reports whether the user's flags may work only in a static program. For
// -lmine, a dynamic one would take libmine.so, and might not find that when it starts.
func (cc cCompiler) userDirectsLinking() bool {
	return slices.ContainsFunc(cc.userFlags, func(flag string) bool {
		alwaysLinked := flag == "-lm" || flag == "-lpthread"
		return linkerFlag.MatchString(flag) && !alwaysLinked
	})
}

// withSharedLibc is for a program with threads: conda-forge's C++ library cannot start one in a
// static program. The compiler's own libraries stay static, because the system's may be too old
// for a compiler that the user has installed. With -no-pie the globals lie at fixed, low
// addresses, as they do in a static program. There is no -s, since a sanitizer needs the lines.
func withSharedLibc(linkFlags []string) []string {
	shared := slices.Clone(linkFlags)
	if i := slices.Index(shared, allStatic); i >= 0 {
		shared[i] = "-static-libstdc++ -static-libgcc -no-pie"
	}
	return shared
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
