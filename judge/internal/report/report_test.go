package report

import (
	"testing"
	"time"
)

func TestQuoteForCmd(t *testing.T) {
	for word, want := range map[string]string{
		`C:\cases\1.in`: `C:\cases\1.in`, `^a\+b$`: `"^a\+b$"`, `my cases\`: `"my cases\\"`,
		`%PATH%`: `""%"PATH"%""`, `a\"b`: `"a\\""b"`, ``: `""`,
	} {
		if got := quoteForCmd(word); got != want {
			t.Errorf("%s becomes %s, want %s", word, got, want)
		}
	}
}

func TestBarCountsFailures(t *testing.T) {
	if got, want := Bar(5, 10, 2, 4*time.Second), "[############............] 5 of 10, 2 failed, 4s remaining"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
