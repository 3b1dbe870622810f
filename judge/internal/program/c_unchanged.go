package program

// Preprocessing <bits/stdc++.h> takes longer than all the rest of judging a source that
// has not changed. So the text is cached too, but only in the plain case where it is
// known what it depends on: the source, the system's headers, and where they lie.

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cache"
)

// dependsOnMore finds what makes a text depend on the user's other files, or on the clock.
var dependsOnMore = regexp.MustCompile(`include\s*"|include\s+[^<\s]|__has_include|__TIME|__DATE`)

// textKey returns the key for u's preprocessed text, or "" if that may not be cached.
func (u unit) textKey(p purpose) string {
	usersHeaders := u.compiler.hasUserFlag("-I", "-i") || anySet("CPATH", "CPLUS_INCLUDE_PATH")
	source := contentOf(u.source)
	if !u.precompile || !u.compiler.cacheable() || usersHeaders || dependsOnMore.MatchString(source) {
		return ""
	}
	return cache.Key("text", u.compiler.identity(), strings.Join(u.command(p), "\x00"), absolute("."), u.source, source)
}

// recallText returns the text that was kept under a key, if no header has changed since.
func recallText(store cache.Cache, key string) (text string, ok bool) {
	if key == "" {
		return "", false
	}
	dir, ok := store.Get(key)
	if !ok {
		return "", false
	}
	watched := strings.Split(contentOf(filepath.Join(dir, "watched")), "\n")
	if contentOf(filepath.Join(dir, "stamps")) != stamps(watched) {
		os.RemoveAll(dir) // to make room for the new text
		return "", false
	}
	text = contentOf(filepath.Join(dir, "text"))
	return text, text != ""
}

// keepText caches a text, which lies in b's outDir, with what it takes to see that it is stale.
func (u unit) keepText(b build, key, text string) {
	if key == "" || !b.builder.Cache.Usable() {
		return
	}
	watched := pathsToWatch(text, u.source, u.compiler.headerFolders())
	errWatched := os.WriteFile(filepath.Join(b.outDir(), "watched"), []byte(strings.Join(watched, "\n")), 0o600)
	errStamps := os.WriteFile(filepath.Join(b.outDir(), "stamps"), []byte(stamps(watched)), 0o600)
	if errWatched == nil && errStamps == nil {
		b.builder.Cache.Put(key, b.outDir())
	}
}

// pathsToWatch returns each header of a text, and each folder in which a new file could
// take a header's place: /usr/local/include/sys, for /usr/include/sys/types.h.
func pathsToWatch(text, source string, searched []string) []string {
	watched := map[string]bool{}
	subfolders := map[string]bool{".": true}
	for _, entered := range strings.Split(text, "\n# 1 \"")[1:] {
		header, _, _ := strings.Cut(entered, `"`)
		isHeader := filepath.IsAbs(header) && header != source && !strings.HasSuffix(header, "/") // that is the working folder
		if !isHeader || watched[header] {
			continue
		}
		watched[header] = true
		for _, folder := range searched {
			if below, ok := strings.CutPrefix(path.Clean(header), folder+"/"); ok {
				subfolders[path.Dir(below)] = true
			}
		}
	}
	for _, folder := range searched {
		for subfolder := range subfolders {
			watched[path.Join(folder, subfolder)] = true
		}
	}
	return slices.Sorted(maps.Keys(watched))
}

// stamps describes files and folders so that a change shows. A folder's time changes
// when a file is added to it.
func stamps(paths []string) string {
	var all strings.Builder
	for _, p := range paths {
		if info, err := os.Stat(p); err == nil {
			fmt.Fprintln(&all, p, info.Size(), info.ModTime().UnixNano())
		}
	}
	return all.String()
}
