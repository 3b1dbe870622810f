package cache

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holding(t *testing.T, content string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "program"), []byte(content), 0o700))
	return dir
}

func fetched(t *testing.T, c Cache, key string) string {
	into := t.TempDir()
	c.Fetch(key, into)
	content, _ := os.ReadFile(filepath.Join(into, "program"))
	return string(content)
}

func newCache(t *testing.T) Cache {
	t.Setenv("JUDGE_CACHE", t.TempDir())
	return Open()
}

func TestDamageIsAMissAndIsMended(t *testing.T) {
	for name, damage := range map[string]func(file string) error{
		"changed": func(file string) error { return os.WriteFile(file, []byte("wrong"), 0o700) },
		"cut":     func(file string) error { return os.Truncate(file, 2) },
		"gone":    os.Remove,
		"no sum":  func(file string) error { return os.Remove(filepath.Join(filepath.Dir(file), sumFile)) },
	} {
		c, key := newCache(t), Key(name)
		dir, _ := c.Put(key, holding(t, "right"))
		must(t, damage(filepath.Join(dir, "program")))
		if got := fetched(t, c, key); got != "" {
			t.Errorf("%s: fetched %q", name, got)
		}
		if c.Put(key, holding(t, "right")); fetched(t, c, key) != "right" {
			t.Errorf("%s: the entry stays damaged", name)
		}
	}
}

func TestOffAndSharedCachesHoldNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	shared := newCache(t)
	shared.Put(Key(), holding(t, "planted"))
	must(t, os.Chmod(shared.dir, 0o777))
	t.Setenv("JUDGE_CACHE", "off")
	for _, c := range []Cache{shared, Open()} {
		if _, ok := c.Put(Key("new"), holding(t, "new")); ok || fetched(t, c, Key()) != "" {
			t.Errorf("%+v is used", c)
		}
	}
}

func TestTrimKeepsWhatWasUsedLastAndWhatIsNotItsOwn(t *testing.T) {
	c, content := newCache(t), strings.Repeat("x", 100_000)
	c.maxBytes = 250_000
	for i, name := range []string{"used", "old"} {
		dir, _ := c.Put(Key(name), holding(t, content))
		must(t, os.Chtimes(dir, time.Time{}, time.Unix(int64(1+i), 0)))
	}
	notes := filepath.Join(c.dir, "notes")
	must(t, os.WriteFile(notes, []byte(content), 0o600))
	must(t, os.Chtimes(notes, time.Time{}, time.Unix(1, 0)))
	abandoned, inUse := Key("a")+"-1", Key("b")+"-2"
	must(t, os.Mkdir(filepath.Join(c.dir, inUse), 0o700))
	must(t, os.Mkdir(filepath.Join(c.dir, abandoned), 0o700))
	must(t, os.Chtimes(filepath.Join(c.dir, abandoned), time.Time{}, time.Unix(1, 0)))
	c.Get(Key("used"))
	c.Put(Key("new"), holding(t, content))
	for name, want := range map[string]bool{Key("used"): true, Key("old"): false, Key("new"): true, "notes": true, inUse: true, abandoned: false} {
		if _, err := os.Stat(filepath.Join(c.dir, name)); (err == nil) != want {
			t.Errorf("%s: %v, want it there: %v", name, err, want)
		}
	}
}

func TestJudgesAtOnce(t *testing.T) {
	c, from := newCache(t), holding(t, "right")
	var judges sync.WaitGroup
	for range 16 {
		judges.Add(1)
		go func() {
			defer judges.Done()
			if c.Put(Key(), from); !slices.Contains([]string{"right", ""}, fetched(t, c, Key())) {
				t.Error("fetched half an entry")
			}
		}()
	}
	judges.Wait()
	if left, _ := os.ReadDir(c.dir); len(left) != 1 || fetched(t, c, Key()) != "right" {
		t.Errorf("the cache holds %v", left)
	}
}

func TestKeyTellsPartsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") {
		t.Error("the keys are equal")
	}
}
