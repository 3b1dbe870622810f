package main

import (
	"flag"
	"strings"
	"testing"
)

func TestHelpAndManualNameEveryFlag(t *testing.T) {
	manual := read(t, "README.md")
	new(options).flagSet().VisitAll(func(f *flag.Flag) {
		if !strings.Contains(usage, "  -"+f.Name+" ") || !strings.Contains(manual, "`-"+f.Name) {
			t.Errorf("-%s is missing from the usage or the manual", f.Name)
		}
	})
}
