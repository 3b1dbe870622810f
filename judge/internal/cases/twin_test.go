package cases

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

// A meter counts what is read of the stored files, and calls onRead each time.
type meter struct {
	size   int
	onRead func()
}

func (m *meter) Write(p []byte) (int, error) {
	m.size += len(p)
	m.onRead()
	return len(p), nil
}

func (m *meter) asRead(file Source) Source {
	return func(use func(io.Reader) error) error {
		return file(func(r io.Reader) error { return use(io.TeeReader(r, m)) })
	}
}

func TestTwin(t *testing.T) {
	long := strings.Repeat("1", 1<<20)
	dir := t.TempDir()
	_, err := Save(dir, Case{Name: "long", Input: Literal(long), Answer: Literal("7")})
	must(t, err)
	for _, test := range []struct {
		name               string
		input, answer      Source
		interrupted, found bool
		readsLittle        bool
	}{
		{name: "equal", input: Literal(long), answer: Literal("7"), found: true},
		{name: "another answer", input: Literal(long), answer: Literal("8")},
		{name: "no answer", input: Literal(long)},
		{name: "an answer that is lost", input: Literal(long), answer: File(filepath.Join(dir, "gone"))},
		{name: "longer", input: Literal(long + "1"), answer: Literal("7")},
		{name: "shorter", input: Literal(long[:4096]), answer: Literal("7"), readsLittle: true},
		{name: "another start", input: Literal("2" + long[1:]), answer: Literal("7"), readsLittle: true},
		{name: "interrupted", input: Literal(long), answer: Literal("7"), interrupted: true, readsLittle: true},
	} {
		ctx, interrupt := context.WithCancel(context.Background())
		read := &meter{onRead: func() {}}
		if test.interrupted {
			read.onRead = interrupt
		}
		_, found := Twin(ctx, dir, Case{Input: test.input, Answer: test.answer}, read.asRead)
		interrupt()
		if found != test.found || test.readsLittle && read.size > 64<<10 {
			t.Errorf("%s: found: %v, after %d bytes", test.name, found, read.size)
		}
	}
}

func TestInputWithoutItsAnswerIsNoTwin(t *testing.T) {
	dir := t.TempDir()
	must(t, Create(filepath.Join(dir, "1.in"), Literal("1")))
	if _, found := Twin(context.Background(), dir, Case{Input: Literal("1"), Answer: Literal("7")}, Source.Plain); found {
		t.Error("the answer would be lost")
	}
}

func TestInterruptedTwinOpensNoMoreFiles(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, "1.in", "1.out")
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	Twin(ctx, dir, Case{Input: Literal("1")}, func(file Source) Source {
		t.Error("a file is opened")
		return file
	})
}
