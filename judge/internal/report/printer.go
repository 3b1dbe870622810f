// Package report writes what the user sees: text for people, and JSON Lines.
package report

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"example.com/poj/judge/internal/program"
	"example.com/poj/judge/internal/text"
	"example.com/poj/judge/internal/verdict"
)

// A Printer is the one way to the terminal, and makes all that passes safe.
type Printer struct {
	json           bool // standard output takes JSON Lines and nothing else
	err            error
	stdout, stderr io.Writer
	colour, live   bool
	hasWritten     bool // to standard output
	noted          map[string]bool
	progressWidth  int
	progressAt     time.Time
}

// NewPrinter uses colour and a progress line only on a terminal.
func NewPrinter(stdout, stderr io.Writer, json bool) *Printer {
	capable := IsTerminal(stdout) && os.Getenv("TERM") != "dumb"
	return &Printer{
		json: json, stdout: stdout, stderr: stderr, noted: map[string]bool{"": true},
		colour: capable && os.Getenv("NO_COLOR") == "" && runtime.GOOS != "windows",
		live:   capable && IsTerminal(stderr),
	}
}

// Err returns the first failure to write to standard output.
func (p *Printer) Err() error { return p.err }

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && isTerminal(f)
}

func (p *Printer) write(s string) {
	p.ClearProgress()
	p.hasWritten = true
	if p.err == nil {
		_, p.err = io.WriteString(p.stdout, s)
	}
}

// Lines prints each of lines on a line of its own.
func (p *Printer) Lines(lines ...string) {
	for _, line := range lines {
		p.write(text.Safe(line) + "\n")
	}
}

// headline prints a line that opens with a verdict.
func (p *Printer) headline(v verdict.Verdict, rest string) {
	label := fmt.Sprintf("%-3s", v)
	if p.colour && v == verdict.AC {
		label = "\x1b[1;32m" + label + "\x1b[0m"
	} else if p.colour {
		label = "\x1b[1;31m" + label + "\x1b[0m"
	}
	p.write(label + " " + text.Safe(rest) + "\n")
}

// Note prints a message on standard error.
func (p *Printer) Note(message string) {
	p.ClearProgress()
	fmt.Fprintln(p.stderr, "judge: "+strings.Join(clipLines(text.Lines(message), 30, 0), "\n    "))
}

// NoteOnce prints the messages that are neither empty nor printed already.
func (p *Printer) NoteOnce(messages ...string) {
	for _, message := range messages {
		if !p.noted[message] {
			p.noted[message] = true
			p.Note(message)
		}
	}
}

// Warnings prints the first few of those that are doubtful, or of those that are not.
func (p *Printer) Warnings(all []program.Warning, doubtful bool) {
	const most = 3
	wanted := slices.DeleteFunc(slices.Clone(all), func(w program.Warning) bool { return w.Doubtful != doubtful })
	for _, w := range wanted[:min(len(wanted), most)] {
		p.NoteOnce(text.Clip(text.Safe(fmt.Sprintf("%s:%d: warning: %s", w.File, w.Line, w.Message)), 150))
	}
}

// object prints one line of JSON. Beyond what JSON requires it escapes all that
// is not printable, because this too may be read on a terminal.
func (p *Printer) object(encoded []byte, err error) {
	if err != nil {
		p.err = err
		return
	}
	var line strings.Builder
	for _, c := range string(encoded) {
		if unicode.IsPrint(c) {
			line.WriteRune(c)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, c) {
			fmt.Fprintf(&line, `\u%04x`, unit)
		}
	}
	p.write(line.String() + "\n")
}

// Progress replaces the progress line, at most ten times a second.
func (p *Printer) Progress(line func() string) {
	if !p.live || p.progressWidth > 0 && time.Since(p.progressAt) < 100*time.Millisecond {
		return
	}
	shown := text.Clip(text.Safe(line()), 76)
	p.progressWidth = max(p.progressWidth, text.Width(shown))
	p.progressAt = time.Now()
	fmt.Fprintf(p.stderr, "\r%s", pad(shown, p.progressWidth))
}

// Doing replaces the progress line at once, before a long wait.
func (p *Printer) Doing(line string) {
	p.progressAt = time.Time{}
	p.Progress(func() string { return line })
}

// ClearProgress removes the progress line, and the ^C that may follow it.
func (p *Printer) ClearProgress() {
	if p.progressWidth > 0 {
		fmt.Fprintf(p.stderr, "\r%*s\r", p.progressWidth+len("^C"), "")
		p.progressWidth = 0
	}
}

// Bar returns a progress bar, and an estimate of the time remaining.
func Bar(done, total, failed int, elapsed time.Duration) string {
	const width = 24
	filled := done * width / total
	bar := fmt.Sprintf("[%s%s] %s of %s", strings.Repeat("#", filled), strings.Repeat(".", width-filled), text.Number(done), text.Number(total))
	if failed > 0 {
		bar += ", " + text.Number(failed) + " failed"
	}
	if done == 0 {
		return bar
	}
	remaining := time.Duration(float64(elapsed) * float64(total-done) / float64(done))
	return fmt.Sprintf("%s, %v remaining", bar, remaining.Round(time.Second))
}

func pad(s string, width int) string { return s + strings.Repeat(" ", max(width-text.Width(s), 0)) }

// clipLines keeps the first and the last lines of many.
func clipLines(lines []string, first, last int) []string {
	left := len(lines) - first - last
	if left < 2 {
		return lines
	}
	return append(append(lines[:first:first], "... "+text.Count(left, "more line")), lines[first+left:]...)
}
