package program

import (
	"os"
	"path/filepath"
	"regexp"
)

// precompiled returns a file in the cache that holds the library text, compiled. It
// is made from the very text that it replaces, so it cannot mean anything else.
func (u unit) precompiled(b build, p purpose, key, library string) (header string, ok bool) {
	const name = "all.gch"
	store := b.builder.Cache
	if !u.precompile || library == "" || !store.Usable() {
		return "", false
	}
	if dir, ok := store.Get(key); ok {
		return filepath.Join(dir, name), true
	}
	b.builder.Progress("precompiling <" + allHeaders + ">, once for these flags")
	b, err := b.fresh()
	if err != nil {
		return "", false
	}
	defer os.RemoveAll(b.dir)
	textFile := filepath.Join(b.dir, "library")
	included := "# 1 \"<source>\"\n" + library + "# 2 \"<source>\" 2\n"
	if err := os.WriteFile(textFile, []byte(included), 0o600); err != nil {
		return "", false
	}
	if _, err := b.run(u.command(p, "-fpreprocessed", "-x", "c++-header", textFile, "-o", filepath.Join(b.outDir(), name))...); err != nil {
		return "", false
	}
	dir, ok := store.Put(key, b.outDir())
	return filepath.Join(dir, name), ok
}

var aboutPrecompiled = regexp.MustCompile(`(?i)pch|\.gch|precompiled|internal compiler error`)

// blamesPrecompiled reports whether a refusal may come from the header, which another
// judge may have trimmed from the cache, and not from the source.
func blamesPrecompiled(err error) bool {
	if !retry(err) {
		return false
	}
	return len(errorsIn(err.Error())) == 0 || aboutPrecompiled.MatchString(err.Error())
}
