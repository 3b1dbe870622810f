package e2e

// This file makes a faulty source out of a right one.

import (
	"path/filepath"
	"strings"
	"testing"
)

// pinnedPots returns a right C++ Pots for tests to edit. They cannot use pots/poj/main.cpp,
// whose text is the user's to change.
func pinnedPots(t testing.TB) string {
	return read(t, filepath.Join(root, "judge/testdata/pinned-pots.cpp"))
}

// edit replaces the first old in a source. It fails if there is none, or a test
// could pass on a source that was never edited.
func edit(t testing.TB, source, old, replacement string) string {
	t.Helper()
	if !strings.Contains(source, old) {
		t.Logf("cannot edit a source that has no %q", old)
		t.FailNow()
	}
	return strings.Replace(source, old, replacement, 1)
}

// A failureSpy notes a fatal failure, and lets the test go on.
type failureSpy struct {
	testing.TB
	failed bool
}

func (s *failureSpy) FailNow() { s.failed = true }

func TestEditFailsWithoutItsOldText(t *testing.T) {
	spy := &failureSpy{TB: t}
	if got := edit(spy, "a b b", "b", "c"); got != "a c b" || spy.failed {
		t.Errorf("got %q; failed: %v", got, spy.failed)
	}
	edit(spy, "a b b", "x", "c")
	if !spy.failed {
		t.Error("an edit that changed nothing did not fail")
	}
}
