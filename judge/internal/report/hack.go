package report

import (
	"encoding/json"
	"fmt"
	"time"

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
	Unchecked    bool // there was no reference, and so only the known cases had answers
	KnownCases   int
	Input        []byte // the start of the failing one
	Fault        *diagnose.Fault
	Next         Next
}

// Next is where a failure has been saved, or else the command that saves it, if
// it needs one; and the command that runs it again.
type Next struct {
	Saved       string
	WasThere    bool // already, and so was not written again
	Save, Rerun Command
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
		return
	case h.CompileError != nil:
		p.CompileError(h.CompileError, note)
	case s.Failure != nil:
		p.headline(s.Failure.Verdict, s.Failure.Reason)
		p.Lines("    Tried " + coverage + ". " + origin(s))
		if s.Flaky {
			p.Lines("    The failure does not repeat: run again, the same input passed.")
		}
		p.evidence(*s.Failure, false)
	case h.Interrupted:
		p.Lines("Interrupted, with no failure in " + coverage + ".")
	case h.Unchecked: // AC would say too much
		p.Lines("No crash and no broken limit in " + coverage + ".")
	case s.Total == 0:
		p.headline(verdict.AC, "no failure in "+coverage)
	case s.Tried < s.Total:
		p.headline(verdict.AC, "no failure in "+coverage)
		p.Lines("    The rest are untried; -all would take " + about(time.Duration(s.Total)*s.Pace) + ".")
	default:
		p.headline(verdict.AC, "right on all "+text.Count(s.Total, "legal input")+note)
	}
}

func unchecked(knownCases int) string {
	if knownCases == 0 {
		return "without -ref, no answer was checked"
	}
	return "without -ref, no answer was checked, apart from the folder's " + text.Count(knownCases, "case")
}

// about rounds an estimate to what it is good for.
func about(d time.Duration) string {
	unit, name := time.Second, "second"
	switch {
	case d >= 2*time.Hour:
		unit, name = time.Hour, "hour"
	case d >= 2*time.Minute:
		unit, name = time.Minute, "minute"
	}
	return "about " + text.Count(int(d.Round(unit)/unit), name)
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
	if h.Unchecked && h.Search.Failure == nil {
		p.Note(unchecked(h.KnownCases))
	}
	switch next := h.Next; {
	case p.json:
		p.object(json.Marshal(hackLineOf(h)))
	case next.Saved != "":
		p.Saved(next)
	case next.Save.Words != nil:
		p.commands("Save it, and rerun it", next.Save, next.Rerun)
	case next.Rerun.Words != nil:
		p.commands("Rerun", next.Rerun)
	}
}

// Saved says where a case has been put, and how to run it from there.
func (p *Printer) Saved(next Next) {
	switch {
	case p.json:
		p.object(json.Marshal(map[string]string{"saved": next.Saved}))
	case next.WasThere:
		p.commands("It is already there, as "+next.Saved+". Rerun", next.Rerun)
	default:
		p.commands("Saved as "+next.Saved+". Rerun", next.Rerun)
	}
}

type hackLine struct {
	Verdict      verdict.Verdict `json:"verdict"`
	Tried        int             `json:"tried"`
	Total        int             `json:"total,omitempty"`
	Repeats      int             `json:"repeats,omitempty"`
	Interrupted  bool            `json:"interrupted,omitempty"`
	Unchecked    bool            `json:"unchecked,omitempty"`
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
		Verdict: verdict.AC, Tried: s.Tried, Total: s.Total, Repeats: s.Repeats, Interrupted: h.Interrupted, Unchecked: h.Unchecked,
		Smallest: s.Smallest, Flaky: s.Flaky, Seed: s.Seed, Saved: h.Next.Saved, GoPackage: h.GoPackage, Diagnosis: h.Fault,
	}
	if h.CompileError != nil {
		line.Verdict, line.Reason = verdict.CE, h.CompileError.Message
	} else if s.Failure != nil {
		input := string(h.Input)
		line.Verdict, line.Reason = s.Failure.Verdict, s.Failure.Reason
		line.Input, line.InputClipped = &input, s.Failure.InputSize > MaxInput
	}
	if s.Stored {
		line.Case = s.Failure.Case.Name
	}
	return line
}
