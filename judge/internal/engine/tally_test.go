package engine

import (
	"context"
	"path/filepath"
	"testing"

	"example.com/poj/judge/internal/cases"
)

func TestEasiestPicksNothingAfterTrouble(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	readable := cases.Case{Name: "readable", Input: cases.Literal("1")}
	gone := cases.Case{Name: "gone", Input: cases.File(filepath.Join(t.TempDir(), "gone.in"))}
	if c, ok := Easiest(ctx, []cases.Case{readable}); !ok || c.Name != readable.Name {
		t.Errorf("picked %q of one case; ok: %v", c.Name, ok)
	}
	if c, ok := Easiest(ctx, []cases.Case{readable, gone}); ok {
		t.Errorf("picked %q, though an input cannot be read", c.Name)
	}
	interrupt()
	if c, ok := Easiest(ctx, []cases.Case{readable}); ok {
		t.Errorf("picked %q after an interruption", c.Name)
	}
}
