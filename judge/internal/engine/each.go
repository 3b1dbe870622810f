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
func Each(ctx context.Context, workers int, all iter.Seq[cases.Case], try Try, record func(Result) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	next, stop := iter.Pull(all)
	defer stop()
	q := &queue{next: next, stopStarting: stop, cancelRunning: cancel, record: record, early: map[int]ending{}}

	var running sync.WaitGroup
	for range workers {
		running.Add(1)
		go func() {
			defer running.Done()
			q.work(ctx, try)
		}()
	}
	running.Wait()
	return q.firstErr
}

// A queue hands out cases in order, and puts their results back into that order.
type queue struct {
	mu            sync.Mutex
	next          func() (cases.Case, bool)
	stopStarting  func()
	cancelRunning func()
	record        func(Result) bool

	started, recorded int
	early             map[int]ending // by place: those that wait for an earlier case to end
	givenUp           bool
	firstErr          error
}

type ending struct {
	res Result
	err error
}

func (q *queue) work(ctx context.Context, try Try) {
	for {
		c, place, ok := q.take()
		if !ok {
			return
		}
		res, err := try(ctx, c)
		if err != nil {
			err = fmt.Errorf("case %s: %w", c.Name, err)
		}
		q.finish(place, ending{res, err})
	}
}

func (q *queue) take() (c cases.Case, place int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	place = q.started
	q.started++
	c, ok = q.next()
	return c, place, ok
}

// finish takes one ending, and records all whose turn has now come.
func (q *queue) finish(place int, e ending) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if e.err != nil && !errors.Is(e.err, ErrSkip) {
		q.stopStarting()
	}
	q.early[place] = e
	for !q.givenUp {
		due, ended := q.early[q.recorded]
		if !ended {
			return
		}
		delete(q.early, q.recorded)
		q.recorded++
		q.recordOne(due)
	}
}

func (q *queue) recordOne(e ending) {
	if e.err != nil {
		if q.firstErr == nil && !errors.Is(e.err, ErrSkip) {
			q.firstErr = e.err
		}
		return
	}
	if wanted := q.record(e.res); !wanted {
		q.givenUp = true
		q.stopStarting()
		q.cancelRunning()
	}
}
