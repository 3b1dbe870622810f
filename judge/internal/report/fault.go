package report

import (
	"fmt"
	"strings"

	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/text"
)

// Fault shows the faulty line, if one has been found, and says how sure that is.
func (p *Printer) Fault(f *diagnose.Fault) {
	switch {
	case f == nil || p.json:
		return
	case f.Stack != nil:
		p.section("Where it was when its time ran out, from the outermost call inward", stackLines(*f.Stack))
	case f.Earlier != nil: // which may have done the damage, so this line may be innocent
		p.section("Where it stopped", faultLines(*f))
	case f.Certain:
		p.section("This is the cause", faultLines(*f))
	default:
		p.section("A lead, which may be unrelated", faultLines(*f))
	}
	p.Fault(f.Earlier)
}

func faultLines(f diagnose.Fault) []string {
	return []string{
		fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message),
		text.Clip(fmt.Sprintf("%d| %s", f.Line, sourceLine(f.Text)), 78),
	}
}

func stackLines(stack diagnose.Stack) (lines []string) {
	const recursion = 4 // fewer frames on one line may be lambdas or comprehensions
	if stack.Cut {
		lines = append(lines, "... the stack is too deep to see its outermost calls")
	}
	for _, call := range stack.Calls {
		place := fmt.Sprintf("%s:%d", call.File, call.Line)
		if call.Times >= recursion {
			place += " (recursion)"
		}
		lines = append(lines, place+"| "+text.Clip(sourceLine(call.Text), 60))
	}
	return clipLines(lines, 4, 3)
}

func sourceLine(line string) string { return text.Safe(strings.ReplaceAll(line, "\t", " ")) }
