package program

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/poj/judge/internal/cache"
	"example.com/poj/judge/internal/cases"
)

// A unit is a C or C++ source, and how to read it.
type unit struct {
	compiler    []string
	language    string
	source      string
	dialect     dialect
	precompile  bool // it includes allHeaders
	includesAll bool
}

// made is what came of a unit.
type made struct {
	executable, output string
	files              map[string]string // the source and its local headers, by absolute path
	forgiven           []string
	includesAll        bool
	unit               unit
}

const allHeaders = "bits/stdc++.h"

var (
	includesAll       = regexp.MustCompile(`include\s*[<"]bits/stdc\+\+\.h`)
	blamesPrecompiled = regexp.MustCompile(`(?i)pch|\.gch|precompiled|fatal error: .*stdc\+\+`)
	// localFile finds a line marker without the flag of a system header.
	localFile = regexp.MustCompile(`\n# 1 ("[^<\n].*[^/]")( 1)?\r?\n`)
)

func (u unit) make(b build, m mode) (made, error) {
	command := slices.Concat(u.compiler, strings.Fields("-DONLINE_JUDGE "+m.flags+" "+u.dialect.flags))
	if dir, ok := u.precompiled(b, command); ok {
		result, err := u.makeWith(b, command, m, "-isystem", dir, "-fpch-preprocess")
		// The header may have been trimmed meanwhile, or not suit what stands before it.
		if !retry(err) || !blamesPrecompiled.MatchString(err.Error()) {
			return result, err
		}
	}
	return u.makeWith(b, command, m)
}

// makeWith compiles the preprocessed text. That is the cache's key too, so no
// change to a header, nor an edit during the build, can leave a stale program.
func (u unit) makeWith(b build, command []string, m mode, headerFlags ...string) (result made, err error) {
	if b, err = b.fresh(); err != nil {
		return result, err
	}
	old, textFile, object := filepath.Join(b.dir, "old"), filepath.Join(b.dir, "text"), filepath.Join(b.dir, "program.o")
	if err := writeOldHeaders(old); err != nil {
		return result, err
	}
	if _, err := b.run(slices.Concat(command, headerFlags, []string{"-idirafter", old, "-E", "-o", textFile, "-x", u.language, u.source})...); err != nil {
		return result, err
	}
	preprocessed, err := os.ReadFile(textFile)
	if err != nil {
		return result, err
	}
	text, forgiven := modernise(strings.ReplaceAll(string(preprocessed), old, oldHeaders))
	if u.dialect.forgives != "" {
		forgiven = append(forgiven, u.dialect.forgives)
	}
	result = made{b.executable(), "", localFiles(text, u.source), forgiven, strings.Contains(text, allHeaders), u}
	result.output, err = b.cached(cache.Key(identify(command...), strings.Join(m.links, "\n"), u.language, text), func() (string, error) {
		if err := os.WriteFile(textFile, []byte(text), 0o600); err != nil {
			return "", err
		}
		kind := map[string]string{"c": "cpp-output", "c++": "c++-cpp-output"}[u.language]
		output, err := b.run(slices.Concat(command, []string{"-pipe", "-c", "-o", object, "-x", kind, textFile})...)
		if err != nil {
			return "", err
		}
		for _, flags := range m.links {
			_, err = b.run(slices.Concat(u.compiler, []string{"-o", b.executable(), object, "-lm", "-pthread"}, strings.Fields(flags))...)
			if !retry(err) {
				break
			}
		}
		return output, err
	})
	return result, err
}

func localFiles(text, source string) map[string]string {
	files := map[string]string{}
	for _, marker := range localFile.FindAllStringSubmatch(text, -1) {
		if name, err := strconv.Unquote(marker[1]); err == nil {
			files[absolute(name)] = filepath.Clean(name)
		}
	}
	files[absolute(source)] = source
	return files
}

// precompiled returns a folder in the cache that holds allHeaders, compiled by
// command. That serves only where nothing is included before it.
func (u unit) precompiled(b build, command []string) (dir string, ok bool) {
	store, key := b.builder.Cache, cache.Key(identify(command...), allHeaders)
	if !u.precompile || u.language != "c++" || slices.Contains(command, "-include") || !store.Usable() {
		return "", false
	} else if dir, ok = store.Get(key); ok {
		return dir, true
	}
	b.builder.Progress("precompiling <" + allHeaders + ">, once for these flags")
	b, err := b.fresh()
	header := filepath.Join(b.outDir(), allHeaders)
	if err != nil || cases.Create(header, cases.Literal("#include_next <"+allHeaders+">\n")) != nil {
		return "", false
	}
	defer os.RemoveAll(b.dir)
	if _, err := b.run(slices.Concat(command, []string{"-x", "c++-header", header, "-o", header + ".gch"})...); err != nil {
		return "", false
	}
	return store.Put(key, b.outDir())
}

func (u unit) buildSimplest(b build, m mode) error {
	simplest := unit{compiler: u.compiler, language: u.language, source: filepath.Join(b.dir, "simplest")}
	if err := os.WriteFile(simplest.source, []byte("#include <stdio.h>\nint main(void) { return 0; }\n"), 0o600); err != nil {
		return err
	}
	b.builder.Cache = cache.Cache{}
	_, err := simplest.make(b, m)
	return err
}
