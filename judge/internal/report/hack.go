package report

import (
	"encoding/json"
	"fmt"

	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Hack is what came of a search for a failing input.
type Hack struct {
	Verdict      verdict.Verdict `json:"verdict"`
	Tried        int             `json:"tried"`
	Total        int             `json:"total,omitempty"` // legal inputs, for a built-in problem
	Interrupted  bool            `json:"interrupted,omitempty"`
	Reason       string          `json:"reason,omitempty"`
	Input        *string         `json:"input,omitempty"`
	InputClipped bool            `json:"input_clipped,omitempty"`
	Smallest     bool            `json:"smallest,omitempty"`
	Seed         int             `json:"seed,omitempty"`
	Case         string          `json:"case,omitempty"`
	Saved        string          `json:"saved,omitempty"`

	Evidence    *referee.Evidence `json:"-"`
	Picture     []string          `json:"-"`
	Save, Rerun []string          `json:"-"` // commands; Save is nil if the case is stored already
}

// Hack prints the end of a search.
func (p *Printer) Hack(h *Hack) {
	switch {
	case p.JSON:
		p.object(json.Marshal(h))
	case h.Verdict == verdict.CE:
		p.compileError(h.Reason)
	case h.Verdict != verdict.AC:
		p.hackFailure(h)
	case h.Interrupted:
		p.Lines("Interrupted, with no failure in " + h.coverage() + ".")
	case h.Tried == h.Total && h.Total > 0:
		p.headline(verdict.AC, "right on all "+text.Count(h.Total, "legal input"))
	case h.Total > 0:
		p.headline(verdict.AC, "no failure in "+h.coverage()+"; -all tries every one")
	default:
		p.headline(verdict.AC, "no failure in "+h.coverage())
	}
}

func (h *Hack) coverage() string {
	if h.Total == 0 {
		return text.Count(h.Tried, "input")
	}
	return text.Number(h.Tried) + " of " + text.Count(h.Total, "input")
}

func (p *Printer) hackFailure(h *Hack) {
	var origin string
	switch {
	case h.Smallest:
		origin = "This is the smallest input that fails."
	case h.Total > 0:
		origin = "Not every smaller input was tried."
	case h.Seed > 0:
		origin = fmt.Sprintf("The shortest failing input found is from seed %d.", h.Seed)
	default:
		origin = "The shortest failing input found is the case " + h.Case + "."
	}
	p.headline(h.Verdict, h.Reason)
	p.Lines("    Tried " + h.coverage() + ". " + origin)
	p.evidence(h.Evidence)
	p.picture("A right answer", h.Picture)
	if h.Saved != "" {
		p.section("Saved", []string{h.Saved})
	}
	if h.Save != nil {
		p.section("Save it, then rerun it", []string{shellLine(h.Save), shellLine(h.Rerun)})
	} else {
		p.section("Rerun", []string{shellLine(h.Rerun)})
	}
}
