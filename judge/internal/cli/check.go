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
	var reportFile string
	if len(files) > 3 {
		reportFile = files[3]
	}
	outcome, err := checkOutput(p, c, testlibOutput(files[1]))
	if errors.Is(err, errNoOutput) {
		outcome, err = verdict.Outcome{Verdict: verdict.PE, Reason: "there is no output file " + text.Safe(files[1])}, nil
	}
	if err != nil {
		writeReport(reportFile, text.Safe(err.Error())) // err is the one to tell, if this fails too
		return 0, err
	}
	con.out.Note(message(outcome))
	return verdict.Testlib.Status(outcome.Verdict), writeReport(reportFile, message(outcome))
}

var errNoOutput = errors.New("no output file")

// testlibOutput reads an output as testlib does: a missing file is the solution's
// fault, and a byte-order mark at the start is skipped.
func testlibOutput(file string) cases.Source {
	const byteOrderMark = "\uFEFF"
	return func(use func(io.Reader) error) error {
		if _, err := os.Stat(file); errors.Is(err, os.ErrNotExist) {
			return errNoOutput
		}
		return cases.File(file)(func(r io.Reader) error {
			buffered := bufio.NewReader(r)
			if start, _ := buffered.Peek(len(byteOrderMark)); string(start) == byteOrderMark {
				buffered.Discard(len(start))
			}
			return use(buffered)
		})
	}
}

func checkICPC(p *problem.Problem, files []string, con console) (status int, err error) {
	if len(files) < 3 {
		return 0, errors.New("usage: judge check -icpc PROBLEM INPUT ANSWER FEEDBACK_DIR [FLAGS...] <OUTPUT")
	}
	c := cases.Case{Input: cases.File(files[0]), Answer: unlessBlank(cases.File(files[1]))}
	reportFile := filepath.Join(files[2], verdict.MessageFile)
	stdin := func(use func(io.Reader) error) error { return use(con.in) }
	outcome, err := checkOutput(p, c, stdin)
	if err != nil {
		writeReport(reportFile, text.Safe(err.Error()))
		return 0, err
	}
	return verdict.ICPC.Status(outcome.Verdict), writeReport(reportFile, message(outcome))
}

// unlessBlank passes an answer on only if it has any text: ICPC's format allows an
// empty one where the validator needs none.
func unlessBlank(answer cases.Source) cases.Source {
	return func(use func(io.Reader) error) error {
		return answer.Plain()(func(r io.Reader) error {
			buffered := bufio.NewReader(r)
			start, err := buffered.Peek(buffered.Size())
			if err == io.EOF && len(bytes.TrimSpace(start)) == 0 {
				return nil
			}
			return use(buffered)
		})
	}
}

func message(o verdict.Outcome) string { return string(o.Verdict) + " " + cmp.Or(o.Reason, "accepted") }

// writeReport does nothing if no file has been named.
func writeReport(file, line string) error {
	if file == "" {
		return nil
	}
	return os.WriteFile(file, []byte(line+"\n"), 0o666)
}

// checkOutput reads no more of the output than test would let a program print.
func checkOutput(p *problem.Problem, c cases.Case, output cases.Source) (outcome verdict.Outcome, err error) {
	in, err := parseCase(p, c)
	if err != nil {
		return outcome, err
	}
	err = output(func(r io.Reader) error {
		limit := verdict.OutputLimit(0)
		bounded := &io.LimitedReader{R: r, N: limit + 1}
		found, err := in.Check(verdict.Rules{}.Scanner(bounded))
		if bounded.N == 0 {
			outcome = verdict.Wrong(fmt.Sprintf("prints more than %d MiB", limit>>20))
			return nil
		}
		if err != nil {
			return err
		}
		outcome = found.Outcome
		return nil
	})
	return outcome, err
}
