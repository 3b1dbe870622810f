package cli

import (
	"cmp"
	"errors"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
)

// hack searches for a small input that a program fails.
func hack(cfg config, con console) (status int, err error) {
	if len(cfg.words) == 0 {
		return 0, errors.New("usage: judge hack PROBLEM PROGRAM")
	}
	t, err := findTarget(cfg)
	if err != nil {
		return 0, err
	}
	defer t.found.Close()
	if cfg.input != "" {
		return exitOK, saveInput(cfg, t, con.out)
	}
	name, err := t.programOrDefault(cfg.programsNamed(cfg.words[1:])[0])
	if err != nil {
		return 0, err
	}
	con.out.NoteOnce(t.notRun(), t.rivalAnswers(cfg), cfg.wideTolerance())
	return withSession(cfg, con, func(s *session) (int, error) {
		status, err := s.hack(t, name)
		if errors.Is(err, errInterrupted) { // before the search began
			return s.reportNoFailure(report.Hack{Program: name, Interrupted: true}), nil
		}
		return status, err
	})
}

func (s *session) hack(t target, name string) (status int, err error) {
	strategy, err := s.strategy(t)
	if err != nil {
		return 0, err
	}
	check, err := s.checker(t)
	if err != nil {
		return 0, err
	}
	j, err := s.judge(name, t.defaultLimits(), check)
	var refused *program.CompileError
	if errors.As(err, &refused) {
		return s.reportNoFailure(report.Hack{Program: name, GoPackage: refused.GoPackage, CompileError: refused}), nil
	}
	if err != nil {
		return 0, err
	}

	summary := report.Hack{Program: name, GoPackage: j.Solution.GoPackage, Search: s.search(t, j, strategy)}
	summary.Unchecked = t.problem == nil && s.cfg.ref == ""
	summary.KnownCases = len(t.found.Cases)
	trouble := cmp.Or(t.found.CheckUnchanged(), summary.Search.Trouble)
	if errors.Is(trouble, errInterrupted) {
		summary.Interrupted = true
		trouble = nil
	}
	trouble = errors.Join(summary.Search.NoInput, trouble)
	if summary.Search.Failure != nil { // whatever else has gone wrong, it is saved and shown
		return exitRejected, errors.Join(trouble, s.reportFailure(t, j, summary))
	}
	if trouble != nil {
		return 0, trouble
	}
	if !summary.Interrupted {
		s.noteIfTooNew(t, j.Solution)
	}
	return s.reportNoFailure(summary), nil
}

func (s *session) reportNoFailure(summary report.Hack) (status int) {
	s.out.Hack(summary)
	s.out.HackEnd(summary)
	switch {
	case summary.CompileError != nil:
		return exitRejected
	case summary.Interrupted:
		return exitTrouble
	}
	return exitOK
}

// reportFailure shows the failure even if it cannot be saved.
func (s *session) reportFailure(t target, j engine.Judge, summary report.Hack) error {
	failure := j.LookInBuffer(s.ctx, *summary.Search.Failure)
	summary.Search.Failure = &failure
	if input, err := failure.Case.Input.Head(report.MaxInput); err == nil { // or else the evidence has its start
		summary.Input = input
	}
	keepErr := s.keep(t, summary.Search, &summary.Next)
	s.out.Hack(summary)
	summary.Fault = s.diagnose(j, failure)
	s.out.HackEnd(summary)
	s.noteIfReferenceIsWrong(t, j, summary.Search)
	return keepErr
}
