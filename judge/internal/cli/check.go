package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// check acts as another judge's checker, and exits as its protocol says.
func check(cfg config, con console) (status int, err error) {
	p, err := namedProblem(cfg.words)
	if err != nil {
		return 0, err
	}
	if cfg.icpc {
		return checkICPC(p, cfg.words[1:], con)
	}
	return checkTestlib(p, cfg.words[1:], con)
}

func checkTestlib(p *problem.Problem, files []string, con console) (status int, err error) {
	if len(files) < 2 || len(files) > 4 {
		return 0, errors.New("usage: judge check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]")
	}
	c := cases.Case{Input: cases.File(files[0])}
	if len(files) > 2 {
		c.Answer = cases.File(files[2])
	}
	outcome, err := checkOutput(p, c, cases.File(files[1]))
	if err == nil {
		con.out.Note(message(outcome))
	}
	if len(files) > 3 {
		err = writeMessage(files[3], outcome, err)
	}
	return verdict.Testlib.Status(outcome.Verdict), err
}

func checkICPC(p *problem.Problem, files []string, con console) (status int, err error) {
	if len(files) < 3 {
		return 0, errors.New("usage: judge check -icpc PROBLEM INPUT ANSWER FEEDBACK_DIR [FLAGS...] <OUTPUT")
	}
	answer := func(confirm func(io.Reader) error) error {
		return cases.File(files[1])(func(r io.Reader) error {
			buffered := bufio.NewReader(text.Plain(r))
			if start, err := buffered.Peek(buffered.Size()); err == io.EOF && len(bytes.TrimSpace(start)) == 0 {
				return nil // the format allows an empty answer where a validator needs none
			}
			return confirm(buffered)
		})
	}
	outcome, err := checkOutput(p, cases.Case{Input: cases.File(files[0]), Answer: answer}, func(use func(io.Reader) error) error { return use(con.in) })
	return verdict.ICPC.Status(outcome.Verdict), writeMessage(filepath.Join(files[2], verdict.MessageFile), outcome, err)
}

func message(o verdict.Outcome) string { return string(o.Verdict) + " " + cmp.Or(o.Reason, "accepted") }

// writeMessage puts the outcome, or else the failure, in a file, and passes the failure on.
func writeMessage(file string, o verdict.Outcome, failure error) error {
	line := message(o)
	if failure != nil {
		line = text.Safe(failure.Error())
	}
	return cmp.Or(failure, os.WriteFile(file, []byte(line+"\n"), 0o666))
}

// checkOutput reads no more of the output than test would let a program print.
func checkOutput(p *problem.Problem, c cases.Case, output cases.Source) (outcome verdict.Outcome, err error) {
	in, err := legalInput(p, c)
	if err != nil {
		return outcome, err
	}
	err = output(func(r io.Reader) error {
		limit := verdict.OutputLimit(0)
		bounded := &io.LimitedReader{R: r, N: limit + 1}
		found, err := in.Check(verdict.Rules{}.Scanner(bounded))
		if outcome = found.Outcome; bounded.N == 0 {
			outcome, err = verdict.Wrong(fmt.Sprintf("prints more than %d MiB", limit>>20)), nil
		}
		return err
	})
	return outcome, err
}
