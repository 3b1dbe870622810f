package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// check acts as another judge's checker, and exits as its protocol says.
func check(a *app) (status int, err error) {
	p, err := builtIn(a.words)
	if err != nil {
		return 0, err
	}
	if a.icpc {
		return checkICPC(a, p, a.words[1:])
	}
	return checkTestlib(a, p, a.words[1:])
}

func checkTestlib(a *app, p *problem.Problem, files []string) (status int, err error) {
	if len(files) != 2 && len(files) != 3 {
		return 0, errors.New("usage: judge check PROBLEM INPUT OUTPUT [ANSWER]")
	}
	output, err := os.Open(files[1])
	if err != nil {
		return 0, err
	}
	defer output.Close()
	outcome, err := checkOutput(p, files[0], files[2:], output)
	if err != nil {
		return 0, err
	}
	a.out.Note(message(outcome))
	return verdict.Testlib.Status(outcome.Verdict), nil
}

func checkICPC(a *app, p *problem.Problem, files []string) (status int, err error) {
	if len(files) != 3 {
		return 0, errors.New("usage: judge check -icpc PROBLEM INPUT ANSWER FEEDBACK_DIR <OUTPUT")
	}
	outcome, err := checkOutput(p, files[0], files[1:2], a.stdin)
	feedback := message(outcome)
	if err != nil {
		feedback = text.Safe(err.Error())
	}
	writeErr := os.WriteFile(filepath.Join(files[2], verdict.MessageFile), []byte(feedback+"\n"), 0o666)
	return verdict.ICPC.Status(outcome.Verdict), cmp.Or(err, writeErr)
}

func message(o verdict.Outcome) string { return string(o.Verdict) + " " + cmp.Or(o.Reason, "accepted") }

// checkOutput reads no more of the output than test would let a program print.
// answerFiles holds one name, or none.
func checkOutput(p *problem.Problem, inputFile string, answerFiles []string, output io.Reader) (verdict.Outcome, error) {
	var in problem.Input
	err := readFile(inputFile, func(r io.Reader) (err error) {
		in, err = p.Parse(r)
		return err
	})
	if err == nil && len(answerFiles) > 0 {
		err = readFile(answerFiles[0], func(r io.Reader) error { return problem.Confirm(in, r) })
	}
	if err != nil {
		return verdict.Outcome{}, err
	}
	limit := verdict.OutputLimit(0)
	bounded := &io.LimitedReader{R: output, N: limit + 1}
	found, err := in.Check(bounded)
	if bounded.N == 0 {
		return verdict.Wrong(fmt.Sprintf("prints more than %d MiB", limit>>20)), nil
	}
	return found.Outcome, err
}

func readFile(name string, read func(io.Reader) error) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := read(f); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
