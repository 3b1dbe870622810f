package main

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"sync/atomic"

	"example.com/poj/judge/internal/pool"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// A stressTest is hack on a folder. Its jobs are the folder's cases, and after
// them the seeds 1, 2, and so on.
type stressTest struct {
	*session
	generator, reference referee.Helper
	report               *report.Hack
	next                 int
	kept                 *referee.Desk // holds the shortest failing input
	keepErr              error
	shortest             *failure
	shortestJob          int
	shortestSize         atomic.Int64 // workers read it to skip longer inputs
}

func (s *session) stress(h *report.Hack) (_ *failure, err error) {
	t := &stressTest{session: s, report: h}
	t.shortestSize.Store(math.MaxInt64)
	if t.generator, err = s.helper("generator", s.gen); err != nil {
		return nil, err
	}
	if t.reference, err = s.helper("reference", s.ref); err != nil {
		return nil, err
	}
	if t.kept, err = s.desk(s.workers); err != nil {
		return nil, err
	}
	more := s.until(cmp.Or(s.searchFor, defaultSearch), "searching", &h.Tried)
	err = t.runWhile(func() bool { return t.shortest == nil && (t.next < len(s.cases) || more()) })
	if err == nil && t.shortest != nil {
		t.next = max(t.next, len(s.cases))
		err = t.runWhile(s.until(shrinkTime(), "looking for a shorter failure", &h.Tried))
	}
	return t.shortest, cmp.Or(t.keepErr, err)
}

func (t *stressTest) runWhile(more func() bool) error {
	jobs := func(yield func(int) bool) {
		for more() {
			if t.next++; !yield(t.next - 1) {
				return
			}
		}
	}
	return pool.Run(t.workers, jobs, func(worker, job int) (func(), error) {
		d, err := t.desk(worker)
		if err != nil {
			return nil, err
		}
		var res referee.Result
		if job < len(t.cases) {
			res, err = t.judgeCase(worker, job)
		} else {
			res, err = t.judgeSeed(d, t.seed(job))
			err = on(fmt.Sprint("seed ", t.seed(job)), err)
		}
		return func() { t.record(d, job, res) }, err
	})
}

func (t *stressTest) seed(job int) int { return job - len(t.cases) + 1 }

// judgeSeed gives no verdict on an input that is longer than one that failed.
func (t *stressTest) judgeSeed(d *referee.Desk, seed int) (referee.Result, error) {
	if err := d.Generate(t.ctx, &t.generator, seed); err != nil || inputSize(d) > t.shortestSize.Load() {
		return referee.Result{}, err
	}
	if err := d.Solve(t.ctx, &t.reference); err != nil {
		return referee.Result{}, err
	}
	return d.Judge(t.ctx)
}

func (t *stressTest) record(d *referee.Desk, job int, res referee.Result) {
	if res.Verdict == "" {
		return
	}
	t.report.Tried++
	longer := cmp.Or(cmp.Compare(inputSize(d), t.shortestSize.Load()), cmp.Compare(job, t.shortestJob)) > 0
	if res.Verdict == verdict.AC || longer {
		return
	}
	t.keepErr = t.kept.LoadText(d.Case())
	t.shortestSize.Store(inputSize(d))
	t.shortest, t.shortestJob = &failure{Result: res, desk: t.kept}, job
	if job < len(t.cases) {
		t.report.Case, t.report.Seed = t.cases[job].Name, 0
		t.shortest.name = filepath.Base(t.cases[job].Name)
	} else {
		t.report.Case, t.report.Seed = "", t.seed(job)
		t.shortest.name = fmt.Sprint("seed-", t.seed(job))
	}
}

func inputSize(d *referee.Desk) int64 {
	input, _ := d.Case()
	return input.Size()
}
