// Package pool runs numbered jobs on a fixed number of workers.
package pool

import (
	"iter"
	"sync"
)

// Work does one job, on the worker with the given index, and returns a function
// that records what came of it.
type Work func(worker, job int) (record func(), err error)

// Run starts the jobs in order, and returns when all that were started have
// ended. The first error keeps later jobs from starting. The sequence and the
// record functions run one at a time, so they may share state without a lock:
// the sequence can end, or change course, on what has been recorded so far.
func Run(workers int, jobs iter.Seq[int], work Work) (firstErr error) {
	next, stop := iter.Pull(jobs)
	defer stop()
	var mu sync.Mutex
	var running sync.WaitGroup
	for worker := range workers {
		running.Add(1)
		go func() {
			defer running.Done()
			mu.Lock()
			defer mu.Unlock()
			for firstErr == nil {
				job, ok := next()
				if !ok {
					return
				}
				mu.Unlock()
				record, err := work(worker, job)
				mu.Lock()
				if err == nil {
					record()
				} else if firstErr == nil {
					firstErr = err
				}
			}
		}()
	}
	running.Wait()
	return firstErr
}
