//go:build unix

package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/search"
)

// slow gives a signal time to arrive.
type slow struct{ io.Reader }

func (s slow) Read(p []byte) (int, error) {
	time.Sleep(10 * time.Millisecond)
	return s.Reader.Read(p)
}

func TestCtrlCEndsTheLookForATwinAndSavesTheFailure(t *testing.T) {
	long := strings.Repeat("1", 4<<20)
	cfg := config{saveDir: t.TempDir(), words: []string{"cases", "a.cpp"}}
	if err := cases.Create(filepath.Join(cfg.saveDir, "twin.input"), cases.Literal(long)); err != nil {
		t.Fatal(err)
	}
	interrupted := false
	input := func(use func(io.Reader) error) error {
		if interrupted {
			return use(strings.NewReader(long))
		}
		interrupted = true
		syscall.Kill(os.Getpid(), syscall.SIGINT)
		return use(slow{strings.NewReader(long)})
	}
	found := search.Summary{Failure: &engine.Result{Case: cases.Case{Name: "failure", Input: input}}}
	err := (&session{cfg: cfg}).keep(target{}, found, &report.Next{})
	if saved, _ := os.ReadFile(filepath.Join(cfg.saveDir, "hack-failure.input")); err != nil || string(saved) != long {
		t.Errorf("saved %d bytes, with the error %v", len(saved), err)
	}
}
