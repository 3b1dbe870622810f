package engine

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

var (
	// stackTrace finds an uncaught error in Python, Java or Go. Their exit statuses
	// for one are 1 and 2, which in testlib's protocol would blame the solution.
	stackTrace = regexp.MustCompile(`(?m)^(  File ".*", line \d+|\tat \S+\(.*\)|goroutine \d+ .*\[.*\]:|\t\S.*\.go:\d+ \+0x)`)
	// colourCode is in the trace of a Python that is told to ignore its environment's settings.
	colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// partialScore finds testlib's _pc(N), whose exit status is N, even if N is 0.
	partialScore = regexp.MustCompile(`(?m)^partially correct|partially correct \(\d+\)`)
)

// AsChecker lets the helper judge outputs, in another judge's protocol.
func (h Helper) AsChecker(protocol *verdict.Protocol) Checker {
	return func(ctx context.Context, c cases.Case, printed cases.Source, _ verdict.Outcome) (verdict.Finding, error) {
		dir, err := os.MkdirTemp(h.Runner.tempDir, "check")
		if err != nil {
			return verdict.Finding{}, err
		}
		defer os.RemoveAll(dir)
		input := filepath.Join(dir, "input")
		output := filepath.Join(dir, "output")
		answer := filepath.Join(dir, "answer")
		feedback := filepath.Join(dir, "feedback")
		if err := cmp.Or(cases.Create(input, c.Input), cases.Create(output, printed), cases.Create(answer, c.Answer)); err != nil {
			return verdict.Finding{}, err
		}
		args := []string{input, output, answer}
		if protocol == verdict.ICPC {
			if err := os.Mkdir(feedback, 0o700); err != nil {
				return verdict.Finding{}, err
			}
			args = []string{input, answer, feedback + string(filepath.Separator)}
		}
		stdout := &text.Tail{Size: StderrShown}
		ran, stderr, err := h.run(ctx, stdout, printed, args...)
		if err != nil {
			return verdict.Finding{}, err
		}
		written, _ := cases.File(filepath.Join(feedback, verdict.MessageFile)).Head(StderrShown) // it need not write one
		outcome, err := h.decision(protocol, ran, stderr, cmp.Or(string(written), stderr, stdout.String()))
		return verdict.Finding{Outcome: outcome}, err
	}
}

func (h Helper) decision(protocol *verdict.Protocol, ran run, stderr, message string) (verdict.Outcome, error) {
	v, ok := protocol.Verdict(ran.process.ExitCode)
	if protocol == verdict.Testlib && ran.process.ExitCode >= 0 && partialScore.MatchString(message) {
		v, ok = verdict.WA, true
	}
	crashed := protocol == verdict.Testlib && v != verdict.AC && stackTrace.MatchString(colourCode.ReplaceAllString(stderr, ""))
	if !ok || crashed {
		return verdict.Outcome{}, h.blame(cmp.Or(ran.process.Reason, "exit status 0, where 42 or 43 was due"), message)
	}
	reason := text.Clip(strings.Join(text.Lines(message), " / "), 400)
	if reason == "" && v != verdict.AC {
		reason = text.Safe(h.Name) + " rejects it, with no message"
	}
	return verdict.Outcome{Verdict: v, Reason: reason}, nil
}
