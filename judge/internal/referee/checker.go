package referee

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Checker is another judge's checker, and the protocol that it speaks.
type Checker struct {
	Helper
	Protocol *verdict.Protocol
}

// stackTrace finds an uncaught error in Python, Java or Go. Their exit statuses
// for one are 1 and 2, which in testlib's protocol would blame the solution.
var stackTrace = regexp.MustCompile(`(?m)^(  File ".*", line \d+|\tat \S+\(.*\)|goroutine \d+ .*\[.*\]:|\t\S.*\.go:\d+ \+0x)`)

func (c *Checker) decide(ctx context.Context, d *Desk) (verdict.Outcome, error) {
	input, inputErr := d.input.lend()
	answer, answerErr := d.answer.lend()
	output, outputErr := d.output.lend()
	if err := cmp.Or(inputErr, answerErr, outputErr); err != nil {
		return verdict.Outcome{}, err
	}
	args := c.with(input.Name(), output.Name(), answer.Name())
	feedback := filepath.Join(d.dir, "feedback")
	if c.Protocol == verdict.ICPC {
		if err := os.Mkdir(feedback, 0o700); err != nil {
			return verdict.Outcome{}, err
		}
		defer os.RemoveAll(feedback)
		args = c.with(input.Name(), answer.Name(), feedback+string(filepath.Separator))
	}
	var stdout text.Head
	run, stderr, err := d.run(ctx, args, c.Limits, &d.output, &stdout)
	if err != nil {
		return verdict.Outcome{}, fmt.Errorf("%s: %w", c.Name, err)
	}
	message := cmp.Or(readHead(filepath.Join(feedback, verdict.MessageFile)), stderr, string(stdout))
	v, ok := c.Protocol.Verdict(run.ExitCode)
	if !ok || c.Protocol == verdict.Testlib && v != verdict.AC && stackTrace.MatchString(stderr) {
		return verdict.Outcome{}, c.blame(cmp.Or(run.Reason, "exit status 0, where 42 or 43 was due"), message)
	}
	reason := text.Clip(strings.Join(text.Lines(message), " / "), 400)
	if reason == "" && v != verdict.AC {
		reason = text.Safe(c.Name) + " rejects it, with no message"
	}
	return verdict.Outcome{Verdict: v, Reason: reason}, nil
}

// readHead returns the start of a file, or nothing if there is no such file.
func readHead(file string) string {
	f, err := os.Open(file)
	if err != nil {
		return ""
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 4096))
	return string(head)
}
