package program

// Compiling <bits/stdc++.h> is most of the work of building a contest program, so GCC is
// given it precompiled. That is done only where it cannot change what the source means:
// the header is the system's own, it comes first, and no file behind it has changed.

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/proc"
)

const allHeaders = "bits/stdc++.h"

// startsWithAll matches a source in which only comments and macros come before allHeaders.
// GCC itself refuses the precompiled header if one of those macros could affect it.
var startsWithAll = regexp.MustCompile(`^\x{FEFF}?(\s|//.*\n|/\*(?s:.*?)\*/|#\s*define\s.*\n)*#\s*include\s*[<"]bits/stdc\+\+\.h[>"]`)

func (cc cCompiler) mayPrecompile(source []byte) bool {
	usersHeaders := cc.hasUserFlag("-I", "-i") || anySet("CPATH", "CPLUS_INCLUDE_PATH")
	return !cc.clang && cc.cacheable() && !usersHeaders && startsWithAll.Match(source)
}

// usesPrecompiled matches a preprocessed text with nothing but line markers before the
// pragma that loads the header.
var usesPrecompiled = regexp.MustCompile(`^(\s|# \d.*\n)*#pragma GCC pch_preprocess `)

// preprocessAfterPrecompiled returns a text in which a pragma stands for allHeaders. On any
// trouble it returns false, and the source is preprocessed in the plain way.
func (u unit) preprocessAfterPrecompiled(b build, p purpose) (_ preprocessed, ok bool) {
	if !u.precompile || slices.Contains(u.command(p), "-include") || !b.builder.Cache.Usable() {
		return preprocessed{}, false
	}
	dir, ok := u.precompiled(b, p)
	if !ok {
		return preprocessed{}, false
	}
	dirInPragma := filepath.ToSlash(proc.ForTools(dir)) // GCC writes it there unescaped
	text, err := u.runPreprocessor(b, p, "-isystem", dirInPragma, "-fpch-preprocess")
	if err != nil || !usesPrecompiled.MatchString(text) {
		return preprocessed{}, false
	}
	return preprocessed{text: text, headerStamps: contentOf(filepath.Join(dir, stampsFile))}, true
}

// precompiled returns a folder in the cache that holds allHeaders, compiled and up to date.
// If the compiler refuses, the folder is kept without it, so that no later run tries again.
func (u unit) precompiled(b build, p purpose) (dir string, ok bool) {
	store := b.builder.Cache
	key := cache.Key(allHeaders, u.compiler.identity(), strings.Join(u.command(p), "\x00"))
	if dir, ok := store.Get(key); ok {
		if stampsHold(dir) {
			return dir, true
		}
		os.RemoveAll(dir)
	}
	b.builder.Progress("precompiling <" + allHeaders + ">, once for these flags")
	b, err := b.fresh()
	if err != nil {
		return "", false
	}
	defer os.RemoveAll(b.dir)
	if err := u.precompileInto(b, p); err != nil && !retryable(err) {
		return "", false
	}
	return store.Put(key, b.outDir())
}

// precompileInto fills b's outDir. It takes the stamps first, so that a header which
// changes during the work makes the result stale.
func (u unit) precompileInto(b build, p purpose) error {
	header := filepath.Join(b.outDir(), allHeaders)
	if err := os.Mkdir(filepath.Dir(header), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(header, []byte("#include_next <"+allHeaders+">\n"), 0o600); err != nil {
		return err
	}
	text, err := b.run(u.command(p, "-E", "-x", "c++-header", header)...)
	if err != nil {
		return err
	}
	if err := writeStamps(b.outDir(), pathsToWatch(text, u.compiler.headerFolders())); err != nil {
		return err
	}
	_, err = b.run(u.command(p, "-x", "c++-header", header, "-o", header+".gch")...)
	return err
}

var aboutPrecompiled = regexp.MustCompile(`(?i)pch|\.gch|precompiled`)

// blamesPrecompiled reports whether a failure may come from the header, which another
// judge may have trimmed from the cache, and not from the source.
func blamesPrecompiled(err error) bool {
	if !retryable(err) {
		return errors.Is(err, errAccident)
	}
	return len(errorsIn(err.Error())) == 0 || aboutPrecompiled.MatchString(err.Error())
}
