package program

// This file notices when the system's headers have changed under a precompiled one.

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// These two lie beside a precompiled header.
const (
	watchedFile = "watched"
	stampsFile  = "stamps"
)

// pathsToWatch returns each header of a preprocessed text, and each folder in which a new
// file could take a header's place: /usr/local/include/sys, for /usr/include/sys/types.h.
func pathsToWatch(text string, searched []string) []string {
	watched := map[string]bool{}
	subfolders := map[string]bool{".": true}
	for _, entered := range strings.Split(text, "\n# 1 \"")[1:] {
		name, _, _ := strings.Cut(entered, `"`)
		header := path.Clean(strings.ReplaceAll(name, `\\`, "/"))
		for _, folder := range searched {
			if below, ok := strings.CutPrefix(header, folder+"/"); ok {
				watched[header] = true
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

func writeStamps(dir string, watched []string) error {
	return errors.Join(
		os.WriteFile(filepath.Join(dir, watchedFile), []byte(strings.Join(watched, "\n")), 0o600),
		os.WriteFile(filepath.Join(dir, stampsFile), []byte(stamps(watched)), 0o600),
	)
}

// stampsHold reports whether all that writeStamps was given is as it was.
func stampsHold(dir string) bool {
	watched := strings.Split(contentOf(filepath.Join(dir, watchedFile)), "\n")
	return contentOf(filepath.Join(dir, stampsFile)) == stamps(watched)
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
