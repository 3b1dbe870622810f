package cli

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestHelpAndManualNameEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../REFERENCE.md")
	if err != nil {
		t.Fatal(err)
	}
	new(config).flagSet().VisitAll(func(f *flag.Flag) {
		inManual := regexp.MustCompile("`-" + f.Name + "[` ]") // so that -validator does not pass for -v
		if !strings.Contains(usage, "  -"+f.Name+" ") || !inManual.Match(manual) {
			t.Errorf("-%s is missing from the usage or the manual", f.Name)
		}
	})
}

func TestSelfName(t *testing.T) {
	hash := strings.Repeat("ab", 32)
	for arg0, byGoRun := range map[string]bool{
		"/tmp/go-build123/b001/exe/judge": true, "/cache/ab/" + hash + "-d/judge": true,
		"judge": false, "/opt/tools-d/judge": false, "/home/go-builder/judge": false, "/go-build/judge": false,
	} {
		if got := selfName(arg0); (got[0] == "go") != byGoRun || !byGoRun && got[0] != arg0 {
			t.Errorf("%s calls itself %q", arg0, got)
		}
	}
}
