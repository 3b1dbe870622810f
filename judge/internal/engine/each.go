package engine

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"

	"example.com/poj/judge/internal/cases"
)

// ErrSkip is what a case's source returns to have the case passed over.
var ErrSkip = errors.New("the case is not needed")

// Try is Judge.One, or a stand-in for it.
type Try func(context.Context, cases.Case) (Result, error)

// Each tries the cases on so many workers, and records the results in the cases'
// order. The sequence and record run one at a time, so the sequence may change
// course on what has been recorded.
//
// When record returns false, all later cases are given up. An error only keeps
// more from starting: every result that was reached is still recorded.
func Each(ctx context.Context, workers int, all iter.Seq[cases.Case], try Try, record func(Result) bool) (firstErr error) {
	type ending struct {
		res Result
		err error
	}
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	next, stop := iter.Pull(all)
	defer stop()
	var mu sync.Mutex
	waiting, started, recorded, wanted := map[int]ending{}, 0, 0, true
	work := func() {
		mu.Lock()
		defer mu.Unlock()
		for c, ok := next(); ok; c, ok = next() {
			place := started
			started++
			mu.Unlock()
			res, err := try(ctx, c)
			mu.Lock()
			if err != nil && !errors.Is(err, ErrSkip) {
				err = fmt.Errorf("case %s: %w", c.Name, err)
				stop()
			}
			waiting[place] = ending{res, err}
			for e, ready := waiting[recorded]; ready && wanted; e, ready = waiting[recorded] {
				delete(waiting, recorded)
				if recorded++; e.err == nil {
					wanted = record(e.res)
				} else if firstErr == nil && !errors.Is(e.err, ErrSkip) {
					firstErr = e.err
				}
			}
			if !wanted {
				stop()
				giveUp()
			}
		}
	}
	var running sync.WaitGroup
	for range workers {
		running.Add(1)
		go func() {
			defer running.Done()
			work()
		}()
	}
	running.Wait()
	return firstErr
}
