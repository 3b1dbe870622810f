package referee

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Helper is a trusted program: a checker, a generator or a reference. When it
// fails, that is an error which names it, and never a verdict on the solution.
type Helper struct {
	Name   string // such as "the checker check.cpp"
	Args   []string
	Limits proc.Limits
}

func (h *Helper) with(args ...string) []string { return slices.Concat(h.Args, args) }

func (h *Helper) blame(how, message string) error {
	lines := text.Lines(message)
	lines = lines[max(len(lines)-10, 0):]
	return fmt.Errorf("%s failed: %s", h.Name, strings.Join(append([]string{how}, lines...), "\n"))
}

// Generate puts on the desk the input that gen prints for a seed.
func (d *Desk) Generate(ctx context.Context, gen *Helper, seed int) error {
	d.input.reset()
	return d.produce(ctx, gen, gen.with(strconv.Itoa(seed)), &d.input)
}

// Solve puts on the desk what ref prints for the input there.
func (d *Desk) Solve(ctx context.Context, ref *Helper) error {
	return d.produce(ctx, ref, ref.Args, &d.answer)
}

// produce treats what a helper prints as it would a case file.
func (d *Desk) produce(ctx context.Context, h *Helper, args []string, into *scratch) error {
	d.output.reset()
	run, stderr, err := d.run(ctx, args, h.Limits, &d.input, &d.output)
	if err != nil {
		return fmt.Errorf("%s: %w", h.Name, err)
	} else if run.Verdict != verdict.AC {
		return h.blame(run.Reason, stderr)
	}
	return into.load(d.plain(d.output.reader()))
}
