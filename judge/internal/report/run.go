package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// Lend gives the two streams to a program, and says whether the first is a
// terminal. From then on, reports go to standard error.
func (p *Printer) Lend() (stdout, stderr io.WriteCloser, terminal bool) {
	out := &passage{to: p.stdout, terminal: IsTerminal(p.stdout)}
	p.stdout = p.stderr
	p.colour = p.colour && IsTerminal(p.stderr)
	return out, &passage{to: p.stderr, terminal: IsTerminal(p.stderr)}, out.terminal
}

// A passage passes a program's bytes on: as they are, but safely to a terminal.
type passage struct {
	to       io.Writer
	terminal bool
	held     string // a CR, or the start of a character
	midLine  bool
}

func (w *passage) Write(p []byte) (int, error) {
	if !w.terminal {
		return w.to.Write(p)
	}
	all := w.held + string(p)
	end := len(strings.TrimSuffix(all, "\r"))
	for i := max(end-utf8.UTFMax, 0); i < end; i++ {
		if !utf8.FullRuneInString(all[i:]) {
			end = i
		}
	}
	w.held = all[end:]
	return len(p), w.show(all[:end])
}

func (w *passage) show(s string) error {
	if s == "" {
		return nil
	}
	w.midLine = !strings.HasSuffix(s, "\n")
	_, err := io.WriteString(w.to, unsafeRun.ReplaceAllStringFunc(lineEnd.ReplaceAllString(s, "\n"), text.Safe))
	return err
}

var (
	lineEnd   = regexp.MustCompile(`\r+\n`)
	unsafeRun = regexp.MustCompile(`[^\t\n -~]+`)
)

// Close ends the last line on a terminal, so that the report starts on its own.
func (w *passage) Close() error {
	if w.held == "" && !w.midLine {
		return nil
	}
	return w.show(w.held + "\n")
}

// Run says how judge run ended. It never says AC: nothing has checked the output.
func (p *Printer) Run(res engine.Result, limits proc.Limits) {
	used := fmt.Sprintf("%d/%d ms; memory %s/%d MiB", milliseconds(res.Usage.CPU), milliseconds(limits.CPU), mebibytes(res.Usage), limits.MemoryMiB)
	if res.Verdict == verdict.AC {
		p.Note("ended well; " + used)
	} else {
		p.headline(res.Verdict, res.Reason+"; "+used)
	}
}
