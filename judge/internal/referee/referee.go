// Package referee runs a solution on one case and gives the verdict.
package referee

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/problem"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Referee holds the rules by which one solution is judged.
type Referee struct {
	Solution []string
	Limits   proc.Limits // Output is set for each case
	Rules    verdict.Rules
	Problem  *problem.Problem // nil for a folder of the user's own
	Checker  *Checker         // decides in place of Rules and Problem, if set
	Env      []string
}

// A Result is the verdict on one case.
type Result struct {
	verdict.Outcome
	proc.Usage
	Evidence *Evidence // nil for AC
}

// Evidence is the little of a failed case that is worth showing.
type Evidence struct {
	Input, Answer, Output text.Excerpt
	Differs               int // the line of Output that first differs, or 0
	Stderr                string
	Replay                []string
}

// A Desk is where one worker judges case after case.
type Desk struct {
	*Referee
	dir                   string
	input, answer, output scratch
	known                 problem.Input // the input, if Problem is set
}

// NewDesk makes a desk in a new folder under tempDir.
func (r *Referee) NewDesk(tempDir string) (*Desk, error) {
	dir, err := os.MkdirTemp(tempDir, "desk")
	if err != nil {
		return nil, err
	}
	d := &Desk{Referee: r, dir: dir}
	for name, s := range map[string]*scratch{"input": &d.input, "answer": &d.answer, "output": &d.output} {
		if s.file, err = os.Create(filepath.Join(dir, name)); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

// Close closes the desk's files.
func (d *Desk) Close() {
	for _, s := range []*scratch{&d.input, &d.answer, &d.output} {
		s.file.Close()
	}
}

// Case returns the input and the answer that are on the desk.
func (d *Desk) Case() (input, answer *io.SectionReader) { return d.input.reader(), d.answer.reader() }

// LoadInput puts a built-in problem's input on the desk.
func (d *Desk) LoadInput(in problem.Input) error {
	d.known = in
	return d.LoadText(strings.NewReader(in.String()), strings.NewReader(in.Answer()))
}

// LoadText puts a case on the desk as it is.
func (d *Desk) LoadText(input, answer io.Reader) error {
	return cmp.Or(d.input.load(input), d.answer.load(answer))
}

// LoadCase puts a stored pair on the desk. A built-in problem must agree with it.
func (d *Desk) LoadCase(folder cases.Folder, c cases.Case) error {
	err := folder.Read(c.Input, func(r io.Reader) (err error) {
		if err = d.input.load(d.plain(r)); err == nil && d.Problem != nil {
			d.known, err = d.Problem.Parse(d.input.reader())
		}
		return err
	})
	if err != nil {
		return err
	}
	return folder.Read(c.Answer, func(r io.Reader) (err error) {
		if err = d.answer.load(d.plain(r)); err == nil && d.Problem != nil {
			err = problem.Confirm(d.known, d.answer.reader())
		}
		return err
	})
}

func (d *Desk) plain(r io.Reader) io.Reader {
	if d.Rules.Exact {
		return r
	}
	return text.Plain(r)
}

// Judge runs the solution on the case that is on the desk.
func (d *Desk) Judge(ctx context.Context) (Result, error) {
	limits := d.Limits
	limits.Output = verdict.OutputLimit(d.answer.size)
	d.output.reset()
	run, stderr, err := d.run(ctx, d.Solution, limits, &d.input, &d.output)
	if err != nil {
		return Result{}, err
	}
	diff, err := d.Rules.Compare(d.answer.reader(), d.output.reader())
	if err != nil {
		return Result{}, err
	}
	found := problem.Finding{Outcome: diff.Outcome}
	switch {
	case run.Verdict == verdict.TLE && d.output.size > 2*d.answer.size+endlessOutput:
		found.Outcome = verdict.Outcome{Verdict: verdict.OLE, Reason: "prints far more than the answer, until its time is up"}
	case run.Verdict != verdict.AC:
		found.Outcome = run.Outcome
	case d.Checker != nil:
		found.Outcome, err = d.Checker.decide(ctx, d)
	case d.Problem != nil && diff.Verdict != verdict.AC:
		if found, err = d.known.Check(d.output.reader()); d.Rules.Exact && found.Verdict == verdict.AC {
			found.Outcome = diff.Outcome
		}
	}
	res := Result{Outcome: found.Outcome, Usage: run.Usage}
	if err != nil || res.Verdict == verdict.AC {
		return res, err
	}
	res.Evidence = &Evidence{Differs: diff.InOutput.Line, Replay: found.Replay}
	if res.Verdict == verdict.RE {
		res.Evidence.Stderr = stderr
	}
	return res, d.excerpt(res.Evidence, diff)
}

// endlessOutput marks a program that was printing without end, but flushed so
// often that its time ran out before it reached the output limit.
const endlessOutput = 128 << 10

func (d *Desk) excerpt(e *Evidence, diff verdict.Difference) error {
	const inputLines, outputLines = 16, 8
	var errs [3]error
	e.Input, errs[0] = text.Around(d.input.reader(), text.Position{}, inputLines)
	e.Answer, errs[1] = text.Around(d.answer.reader(), diff.InAnswer, outputLines)
	e.Output, errs[2] = text.Around(d.output.reader(), diff.InOutput, outputLines)
	return cmp.Or(errs[:]...)
}

// run returns how a program ended, and the tail of its standard error.
func (d *Desk) run(ctx context.Context, args []string, limits proc.Limits, stdin *scratch, stdout io.Writer) (proc.Result, string, error) {
	file, err := stdin.lend()
	if err != nil {
		return proc.Result{}, "", err
	}
	var stderr text.Tail
	res, err := proc.Run(ctx, proc.Command{Args: args, Env: d.Env, Stdin: file, Stdout: stdout, Stderr: &stderr, Limits: limits})
	return res, string(stderr), err
}
