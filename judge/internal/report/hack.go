package report

import (
	"encoding/json"
	"fmt"

	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/search"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// MaxInput is as much of a failing input as JSON holds.
const MaxInput = 1 << 20

// A Hack is what came of a search for a failing input.
type Hack struct {
	Program      string
	GoPackage    bool
	CompileError *program.CompileError
	Search       search.Summary
	Interrupted  bool
	Input        []byte // the start of the failing one
	Fault        *diagnose.Fault
	Next         Next
}

// Next is where a failure has been saved, or else the command that saves it, if
// it needs one; and the command that runs it again.
type Next struct {
	Saved       string
	Save, Rerun []string
}

// Hack prints a summary as text, up to its evidence.
func (p *Printer) Hack(h Hack) {
	s, note := h.Search, packageNote(h.GoPackage, h.Program)
	coverage := text.Count(s.Tried, "input") + note
	if s.Total > 0 {
		coverage = text.Number(s.Tried) + " of " + text.Count(s.Total, "input") + note
	}
	if s.Repeats > s.Tried {
		p.Note("the generator mostly repeats itself: " + text.Count(s.Repeats, "time") + " it printed an earlier input; does it use its seed?")
	}
	switch {
	case p.json:
	case h.CompileError != nil:
		p.CompileError(h.CompileError, note)
	case s.Failure != nil:
		p.headline(s.Failure.Verdict, s.Failure.Reason)
		p.Lines("    Tried " + coverage + ". " + origin(s))
		if s.Flaky {
			p.Lines("    The failure does not repeat: run again, the same input passed.")
		}
		p.evidence(*s.Failure)
	case h.Interrupted:
		p.Lines("Interrupted, with no failure in " + coverage + ".")
	case s.Total == 0:
		p.headline(verdict.AC, "no failure in "+coverage)
	case s.Tried < s.Total:
		p.headline(verdict.AC, "no failure in "+coverage+"; -all tries every one")
	default:
		p.headline(verdict.AC, "right on all "+text.Count(s.Total, "legal input")+note)
	}
}

func origin(s search.Summary) string {
	switch {
	case s.Smallest:
		return "This is the smallest input that fails."
	case s.Stored:
		return "The shortest failing input found is the case " + s.Failure.Case.Name + "."
	case s.Seed > 0:
		return fmt.Sprintf("The shortest failing input found is from seed %d.", s.Seed)
	}
	return "A smaller input may fail too."
}

// HackEnd prints the rest of the text, or the line of JSON.
func (p *Printer) HackEnd(h Hack) {
	switch next := h.Next; {
	case p.json:
		p.object(json.Marshal(hackLineOf(h)))
	case next.Saved != "":
		p.Commands("Saved as "+next.Saved+". Rerun", next.Rerun)
	case next.Save != nil:
		p.Commands("Save it, then rerun it", next.Save, next.Rerun)
	case next.Rerun != nil:
		p.Commands("Rerun", next.Rerun)
	}
}

// Saved says where hack -input has put its case.
func (p *Printer) Saved(file string) {
	if p.json {
		p.object(json.Marshal(map[string]string{"saved": file}))
	} else {
		p.Lines("Saved as " + file)
	}
}

type hackLine struct {
	Verdict      verdict.Verdict `json:"verdict"`
	Tried        int             `json:"tried"`
	Total        int             `json:"total,omitempty"`
	Repeats      int             `json:"repeats,omitempty"`
	Interrupted  bool            `json:"interrupted,omitempty"`
	Reason       string          `json:"reason,omitempty"`
	Input        *string         `json:"input,omitempty"`
	InputClipped bool            `json:"input_clipped,omitempty"`
	Smallest     bool            `json:"smallest,omitempty"`
	Flaky        bool            `json:"flaky,omitempty"`
	Seed         int             `json:"seed,omitempty"`
	Case         string          `json:"case,omitempty"`
	Saved        string          `json:"saved,omitempty"`
	GoPackage    bool            `json:"go_package,omitempty"`
	Diagnosis    *diagnose.Fault `json:"diagnosis,omitempty"`
}

func hackLineOf(h Hack) hackLine {
	s := h.Search
	line := hackLine{
		Verdict: verdict.AC, Tried: s.Tried, Total: s.Total, Repeats: s.Repeats, Interrupted: h.Interrupted,
		Smallest: s.Smallest, Flaky: s.Flaky, Seed: s.Seed, Saved: h.Next.Saved, GoPackage: h.GoPackage, Diagnosis: h.Fault,
	}
	if h.CompileError != nil {
		line.Verdict, line.Reason = verdict.CE, h.CompileError.Message
	} else if input := string(h.Input); s.Failure != nil {
		line.Verdict, line.Reason = s.Failure.Verdict, s.Failure.Reason
		line.Input, line.InputClipped = &input, s.Failure.InputSize > MaxInput
	}
	if s.Stored {
		line.Case = s.Failure.Case.Name
	}
	return line
}
