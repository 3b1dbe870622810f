package cli

import (
	"errors"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/verdict"
)

// run lets a program have the judge's standard input and output.
func run(cfg config, con console) (status int, err error) {
	names, err := cfg.programsNamed(cfg.words)
	if err != nil {
		return 0, err
	} else if len(names) != 1 || names[0] == "" {
		return 0, errors.New("usage: judge run PROGRAM <INPUT")
	}
	stdout, stderr, terminal := con.out.Lend()
	return withSession(cfg, con.out, func(s *session) (int, error) {
		j, err := s.judge(names[0], folderLimits, nil)
		if message, err := compileError(err); err != nil {
			return 0, err
		} else if message != "" {
			s.out.CompileError(message, "")
			return exitRejected, nil
		}
		j.Limits.Output = largestText
		res, err := j.Live(s.ctx, engine.Streams{Stdin: con.in, Stdout: stdout, Stderr: stderr, Terminal: terminal})
		if err = errors.Join(err, stdout.Close(), stderr.Close()); err != nil {
			return 0, err
		}
		if s.out.Run(res, j.Limits); res.Verdict == verdict.AC {
			return exitOK, nil
		}
		s.diagnose(j, res)
		return exitRejected, nil
	})
}
