package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/referee"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Tally sums up the cases of one run, in constant memory.
type Tally struct {
	Title         string
	Limits        proc.Limits
	Total, Passed int
	FirstName     string         // the first case that failed
	First         referee.Result // its result, or CE; the verdict is empty while all pass

	failed      int
	failedNames []string
	slowest     string
	peak        proc.Usage
}

// Add counts the next case in order.
func (t *Tally) Add(name string, res referee.Result) {
	if res.CPU >= t.peak.CPU {
		t.slowest, t.peak.CPU = name, res.CPU
	}
	if res.MemoryKB > t.peak.MemoryKB {
		t.peak.MemoryKB, t.peak.MemoryAtMost = res.MemoryKB, res.MemoryAtMost
	}
	if res.Verdict == verdict.AC {
		t.Passed++
		return
	}
	if t.failed++; t.failed == 1 {
		t.FirstName, t.First = name, res
	}
	const named = 50
	if t.failed <= named {
		t.failedNames = append(t.failedNames, fmt.Sprintf("%s (%s)", name, res.Verdict))
	}
}

// Case prints one case: always in JSON, and as text only if verbose.
func (p *Printer) Case(name string, res referee.Result, verbose bool) {
	if p.JSON {
		p.object(json.Marshal(struct {
			Case         string          `json:"case"`
			Verdict      verdict.Verdict `json:"verdict"`
			Reason       string          `json:"reason"`
			CPU          int64           `json:"cpu_ms"`
			Wall         int64           `json:"wall_ms"`
			MemoryKB     int64           `json:"memory_kb"`
			MemoryAtMost bool            `json:"memory_at_most,omitempty"`
		}{name, res.Verdict, res.Reason, milliseconds(res.CPU), milliseconds(res.Wall), res.MemoryKB, res.MemoryAtMost}))
	} else if verbose {
		line := fmt.Sprintf("%s %5d ms %6s MiB  %s", pad(name, 28), milliseconds(res.CPU), mebibytes(res.Usage), res.Reason)
		p.headline(res.Verdict, strings.TrimRight(line, " "))
	}
}

// Summary prints a tally as text. rerun is the command for its first failure.
func (p *Printer) Summary(t *Tally, rerun []string) {
	switch {
	case p.JSON:
	case t.First.Verdict == "":
		p.headline(verdict.AC, fmt.Sprintf("%s: %s; slowest %d/%d ms (%s); memory %s/%d MiB",
			t.Title, text.Count(t.Total, "case"), milliseconds(t.peak.CPU), milliseconds(t.Limits.CPU), t.slowest, mebibytes(t.peak), t.Limits.MemoryMiB))
	case t.First.Verdict == verdict.CE:
		p.compileError(t.First.Reason)
	default:
		line := fmt.Sprintf("%s: %s of %s passed", t.Title, text.Number(t.Passed), text.Count(t.Total, "case"))
		if notRun := t.Total - t.Passed - t.failed; notRun > 0 {
			line += fmt.Sprintf("; %s not run", text.Number(notRun))
		}
		p.headline(t.First.Verdict, line)
		names := t.failedNames
		if unnamed := t.failed - len(names); unnamed > 0 {
			names = append(names, fmt.Sprintf("and %s more (-v lists all)", text.Number(unnamed)))
		}
		p.section("Failed", wrap(names))
		p.Lines("")
		p.headline(t.First.Verdict, t.FirstName+": "+t.First.Reason)
		p.evidence(t.First.Evidence)
		p.section("Rerun", []string{shellLine(rerun)})
	}
}

// Totals prints the last line of JSON.
func (p *Printer) Totals(tallies []*Tally) {
	var last struct {
		Verdict verdict.Verdict `json:"verdict"`
		Reason  string          `json:"reason,omitempty"`
		Passed  int             `json:"passed"`
		Total   int             `json:"total"`
	}
	for _, t := range tallies {
		if last.Verdict == "" {
			last.Verdict, last.Reason = t.First.Verdict, t.First.Reason
		}
		last.Passed, last.Total = last.Passed+t.Passed, last.Total+t.Total
	}
	if last.Verdict = cmp.Or(last.Verdict, verdict.AC); p.JSON {
		p.object(json.Marshal(last))
	}
}

func (p *Printer) compileError(message string) {
	p.headline(verdict.CE, "the program does not compile")
	p.section("Compiler", clipLines(text.Lines(message), 30, 0))
}

func milliseconds(d time.Duration) int64 { return d.Round(time.Millisecond).Milliseconds() }

func mebibytes(u proc.Usage) string {
	switch {
	case u.MemoryKB == 0:
		return "?"
	case u.MemoryAtMost:
		return fmt.Sprintf("<= %d", (u.MemoryKB+1023)>>10)
	}
	return fmt.Sprintf("%.1f", float64(u.MemoryKB)/1024)
}

func wrap(items []string) (lines []string) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last]+item) <= 76 {
			lines[last] += "  " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
