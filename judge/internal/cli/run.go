package cli

import (
	"errors"
	"os"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// run lets a program have the judge's standard input and output.
func run(cfg config, con console) (status int, err error) {
	names := cfg.programsNamed(cfg.words)
	if len(names) != 1 || names[0] == "" {
		return 0, errors.New("usage: judge run PROGRAM <INPUT; to run a command with arguments, put -- before it")
	}
	return withSession(cfg, con, func(s *session) (int, error) { return s.run(names[0], con.in) })
}

func (s *session) run(name string, stdin *os.File) (status int, err error) {
	stdout, stderr, terminal := s.out.Lend()
	j, err := s.judge(name, folderLimits, nil)
	var refused *program.CompileError
	if errors.As(err, &refused) {
		s.out.CompileError(refused, "")
		return exitRejected, nil
	}
	if err != nil {
		return 0, err
	}
	j.Limits.Output = largestText
	res, err := j.Live(s.ctx, engine.Streams{Stdin: stdin, Stdout: stdout, Stderr: stderr, Terminal: terminal, Typed: report.IsTerminal(stdin)})
	if err := errors.Join(err, stdout.Close(), stderr.Close()); err != nil {
		return 0, err
	}
	s.out.Run(res, j.Limits)
	if res.Verdict == verdict.AC {
		return exitOK, nil
	}
	s.diagnose(j, res)
	return exitRejected, nil
}
