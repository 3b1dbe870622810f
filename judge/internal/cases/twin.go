package cases

import (
	"bytes"
	"context"
	"errors"
	"io"
)

// Twin returns the case in dir that has c's input and answer, once asRead has read its files.
// On any trouble, or when ctx ends, it finds none: a failure is better kept twice than not at all.
func Twin(ctx context.Context, dir string, c Case, asRead func(Source) Source) (twin Case, ok bool) {
	folder, err := Open(dir)
	if err != nil {
		return Case{}, false
	}
	defer folder.Close()
	found, err := folder.Find(true)
	if err != nil {
		return Case{}, false
	}
	holds := func(file, wanted Source) bool {
		if file == nil || wanted == nil {
			return file == nil && wanted == nil
		}
		return sameText(ctx, asRead(file), wanted)
	}
	for _, stored := range found.Cases {
		if ctx.Err() != nil {
			break
		}
		if holds(stored.Input, c.Input) && holds(stored.Answer, c.Answer) {
			return stored, true
		}
	}
	return Case{}, false
}

// sameText reads no further than the first difference.
func sameText(ctx context.Context, first, second Source) bool {
	err := first(func(a io.Reader) error {
		return second(func(b io.Reader) error { return compare(ctx, a, b) })
	})
	return err == nil
}

var errDiffer = errors.New("the texts differ")

func compare(ctx context.Context, a, b io.Reader) error {
	const pieceSize = 4096
	for ctx.Err() == nil {
		fromA, errA := io.ReadAll(io.LimitReader(a, pieceSize))
		fromB, errB := io.ReadAll(io.LimitReader(b, pieceSize))
		if !bytes.Equal(fromA, fromB) {
			return errDiffer
		}
		if err := errors.Join(errA, errB); err != nil || len(fromA) < pieceSize {
			return err
		}
	}
	return ctx.Err()
}
