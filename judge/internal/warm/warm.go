// Package warm runs a Python or Java solution on many inputs without starting its
// interpreter or JVM for each, which is nearly all that a small input costs.
//
// It gives no verdicts. A warm run either is plainly right, or is thrown away and done
// again in a fresh process. So a fault here can cost time, but can blame nobody.
package warm

import (
	"context"
	_ "embed"
	"errors"
	"os"
	"slices"
	"sync"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/verdict"
)

var (
	//go:embed server.py
	pythonServer string
	//go:embed Server.java
	javaServer string
)

// A Pool keeps a server for each worker that calls Try.
type Pool struct {
	judge   engine.Judge
	tempDir string
	args    []string // that start a server
	budget  cost     // of one run

	mu           sync.Mutex
	idle         []*server
	hits, misses int
}

// A cost is what one warm run took, beyond what its server holds anyway.
type cost struct {
	cpu      time.Duration
	memoryKB int64
}

// New returns a Pool for j's solution, whose fresh runs so far have taken at most peak.
// Where the solution cannot be run warm, it returns an error.
func New(ctx context.Context, builder program.Builder, j engine.Judge, peak proc.Usage) (*Pool, error) {
	budget, ok := budgetFor(j.Limits, peak)
	if !ok || !proc.CanServe() {
		return nil, errors.ErrUnsupported
	}
	args, err := serverArgs(ctx, builder, j.Solution)
	if err != nil {
		return nil, err
	}
	return &Pool{judge: j, tempDir: builder.TempDir, args: args, budget: budget}, nil
}

// budgetFor keeps a warm run well inside the limits. A fresh run would also pay for its
// start, which peak includes, and its libraries would not be compiled yet. So a warm run
// gets a tenth of the time that is left, and half of the memory.
func budgetFor(limits proc.Limits, peak proc.Usage) (budget cost, ok bool) {
	limitKB := int64(limits.MemoryMiB) << 10
	nearALimit := 4*peak.CPU > 3*limits.CPU || 4*peak.MemoryKB > 3*limitKB
	return cost{cpu: (limits.CPU - peak.CPU) / 10, memoryKB: (limitKB - peak.MemoryKB) / 2}, !nearALimit
}

func serverArgs(ctx context.Context, builder program.Builder, solution program.Program) ([]string, error) {
	switch solution.Language {
	case program.Python:
		return slices.Concat(solution.Runtime(), []string{"-c", pythonServer}, solution.Entry), nil
	case program.Java:
		server, err := builder.BuildOwn(ctx, "Server.java", javaServer)
		if err != nil {
			return nil, err
		}
		// Each input loads the solution anew, so the slower of the two compilers never pays off.
		options := []string{"-XX:TieredStopAtLevel=1"}
		return slices.Concat(server.Runtime(), options, server.Entry, solution.Entry), nil
	}
	return nil, errors.ErrUnsupported
}

// Try is an engine.Try. Any result but an AC comes from a fresh process.
func (p *Pool) Try(ctx context.Context, c cases.Case) (engine.Result, error) {
	if !p.worthwhile() {
		return p.judge.One(ctx, c)
	}
	if p.plainlyRight(ctx, c) {
		p.count(&p.hits)
		return engine.Result{Outcome: verdict.Accepted, Case: c}, nil
	}
	res, err := p.judge.One(ctx, c)
	if err == nil && res.Verdict == verdict.AC {
		p.count(&p.misses)
	}
	return res, err
}

// worthwhile is false once warm runs mostly fail where fresh ones pass, as they do for a
// program that the server will not take.
func (p *Pool) worthwhile() bool {
	const patience = 3
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.misses < patience+p.hits
}

func (p *Pool) count(counter *int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*counter++
}

func (p *Pool) plainlyRight(ctx context.Context, c cases.Case) bool {
	s, err := p.take(ctx, c)
	if err != nil {
		return false
	}
	output, took, err := s.run(ctx, c.Input, longestRun)
	if err != nil || took.memoryKB > p.budget.memoryKB {
		s.end() // who knows what state it is in
		return false
	}
	p.giveBack(s)
	return took.cpu <= p.budget.cpu && p.judge.Accepts(ctx, c, output)
}

// longestRun is by the clock, and less than a fresh run may sleep under any limit.
const longestRun = time.Second

// take starts a server if none is idle, and lets it rehearse a case: the first run loads
// half of the runtime's library, and would not be within a tight budget.
func (p *Pool) take(ctx context.Context, rehearsal cases.Case) (*server, error) {
	if s := p.popIdle(); s != nil {
		return s, nil
	}
	dir, err := os.MkdirTemp(p.tempDir, "warm")
	if err != nil {
		return nil, err
	}
	s := &server{dir: dir, limits: p.judge.Limits}
	if err := s.start(ctx, p.args, engine.Environ(p.judge.Solution), rehearsal.Input); err != nil {
		s.end()
		return nil, err
	}
	return s, nil
}

func (p *Pool) popIdle() *server {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	s := p.idle[0]
	p.idle = p.idle[1:]
	return s
}

// giveBack retires a server after a while. That keeps its memory flat, and varies what
// a runtime draws once at its start, such as the order of a set of strings in Python.
func (p *Pool) giveBack(s *server) {
	if s.wornOut() {
		s.end()
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
}

// Close ends the servers of a Pool that runs nothing any more.
func (p *Pool) Close() {
	for _, s := range p.idle {
		s.end()
	}
}
