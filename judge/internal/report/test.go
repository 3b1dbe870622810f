package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"example.com/poj/judge/internal/diagnose"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Test is what came of running one program on one target.
type Test struct {
	Title, Program string
	GoPackage      bool
	Limits         proc.Limits
	CompileError   *program.CompileError
	Tally          engine.Tally
	Fault          *diagnose.Fault
	Wrote          []string // answers, for -fill
	Unfinished     bool     // an error ended it, so only its failures count
	Brief          bool     // it is one of several, and gets one line
	Verbose        bool
}

// Case prints one case, for -v or -json.
func (p *Printer) Case(program string, res engine.Result) {
	used := res.Usage
	if p.json {
		p.object(json.Marshal(struct {
			Case         string          `json:"case"`
			Verdict      verdict.Verdict `json:"verdict"`
			Reason       string          `json:"reason"`
			CPU          int64           `json:"cpu_ms"`
			Wall         int64           `json:"wall_ms"`
			MemoryKB     int64           `json:"memory_kb"`
			MemoryAtMost bool            `json:"memory_at_most,omitempty"`
			Program      string          `json:"program"`
		}{res.Case.Name, res.Verdict, res.Reason, milliseconds(used.CPU), milliseconds(used.Wall), used.MemoryKB, used.MemoryAtMost, program}))
		return
	}
	line := fmt.Sprintf("%s %5d ms %6s MiB  %s", pad(res.Case.Name, 28), milliseconds(used.CPU), mebibytes(used), res.Reason)
	p.headline(res.Verdict, strings.TrimRight(line, " "))
	for _, line := range text.LastLines(res.Stderr, stderrLines) {
		p.Lines("  | " + line)
	}
}

// Test prints a summary as text, up to its evidence.
func (p *Printer) Test(t Test) {
	for _, file := range t.Wrote {
		if p.json {
			p.Note("wrote " + text.Safe(file))
		} else {
			p.Lines("Wrote " + file)
		}
	}
	title, tally := t.Title, t.Tally
	if t.Brief {
		title = t.Program
	}
	title += packageNote(t.GoPackage, t.Program)
	switch {
	case p.json || t.Unfinished && tally.Failed == 0:
		return
	case t.CompileError != nil && t.Brief:
		p.headline(verdict.CE, title+": "+t.CompileError.Cause())
	case t.CompileError != nil:
		p.CompileError(t.CompileError, packageNote(t.GoPackage, t.Program))
	case tally.Failed == 0:
		p.headline(verdict.AC, fmt.Sprintf("%s: %s; slowest %d/%d ms (%s); memory %s/%d MiB", title, text.Count(tally.Total, "case"),
			milliseconds(tally.Peak.CPU), milliseconds(t.Limits.CPU), tally.Slowest, mebibytes(tally.Peak), t.Limits.MemoryMiB))
	case t.Brief:
		p.headline(tally.First.Verdict, title+": "+score(tally)+"; "+briefly(tally.First))
	default:
		line := title + ": " + score(tally)
		if tally.First.Verdict != tally.Shown.Verdict { // or nothing below would explain this verdict
			line += "; " + briefly(tally.First)
		}
		p.headline(tally.First.Verdict, line)
		p.headline(tally.Shown.Verdict, tally.Shown.Case.Name+": "+tally.Shown.Reason)
		p.evidence(tally.Shown, t.Verbose)
	}
}

// briefly is all that a failure gets, if its evidence is not shown.
func briefly(failed engine.Result) string {
	line := failed.Case.Name + ": " + failed.Reason
	if hint := failed.Evidence.Hint; hint != "" {
		line += ". " + hint
	}
	return line
}

func score(t engine.Tally) string {
	line := fmt.Sprintf("%s of %s passed", text.Number(t.Passed), text.Count(t.Total, "case"))
	left := t.Total - t.Passed - t.Failed
	if left > 0 && t.TimedOut > 0 {
		line += "; " + text.Number(t.TimedOut) + " ran out of time"
	}
	if left > 0 {
		line += "; " + text.Number(left) + " not run"
	}
	return line
}

func packageNote(isPackage bool, folder string) string {
	if !isPackage {
		return ""
	}
	return " (the Go package in " + folder + ")"
}

// A totalsLine is a program's last line of JSON.
type totalsLine struct {
	Verdict   verdict.Verdict `json:"verdict"`
	Reason    string          `json:"reason,omitempty"`
	Passed    int             `json:"passed"`
	Total     int             `json:"total"`
	Program   string          `json:"program,omitempty"`
	GoPackage bool            `json:"go_package,omitempty"`
	Wrote     []string        `json:"wrote,omitempty"`
	Diagnosis *diagnose.Fault `json:"diagnosis,omitempty"`
	Diagnosed string          `json:"diagnosed,omitempty"`
}

// NotJudged says why one of several programs has no verdict. It gives the program its
// row too, unless a failure before the trouble has done that.
func (p *Printer) NotJudged(program string, total int, cause error, hasRow bool) {
	why := strings.TrimPrefix(cause.Error(), program+": ")
	if rest, ok := strings.CutPrefix(why, program+" "); ok {
		why = "it " + rest
	}
	p.Note(program + ": " + why)
	if p.json {
		p.object(json.Marshal(totalsLine{Reason: cause.Error(), Total: total, Program: program}))
	} else if !hasRow {
		firstLine, _, _ := strings.Cut(why, "\n")
		p.Lines("--  " + program + ": not judged: " + firstLine)
	}
}

// Totals prints a program's last line of JSON.
func (p *Printer) Totals(program string, tests []Test) {
	var last totalsLine
	for _, t := range tests {
		if last.Verdict == "" && t.CompileError != nil {
			last.Verdict, last.Reason = verdict.CE, t.CompileError.Message
		} else if last.Verdict == "" {
			last.Verdict, last.Reason = t.Tally.First.Verdict, t.Tally.First.Reason
		}
		if last.Diagnosis == nil && t.Fault != nil {
			last.Diagnosis, last.Diagnosed = t.Fault, t.Tally.Shown.Case.Name
		}
		last.Passed += t.Tally.Passed
		last.Total += t.Tally.Total
		last.GoPackage = t.GoPackage
		last.Wrote = t.Wrote
	}
	last.Program = program
	last.Verdict = cmp.Or(last.Verdict, verdict.AC)
	if p.json {
		p.object(json.Marshal(last))
	}
}

// CompileError prints the verdict, with a note on the program, and the message.
func (p *Printer) CompileError(refused *program.CompileError, note string) {
	p.headline(verdict.CE, "the program"+note+" does not compile")
	p.section("Compiler", text.Lines(refused.Message))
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
