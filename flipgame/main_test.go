package main

import (
	"encoding/binary"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	sample       = "bwwb\nbbwb\nbwwb\nbwww\n"
	sampleAnswer = "4\n"
)

var tests = []struct{ name, input, want, failure string }{
	{"sample", sample, sampleAnswer, ""},
	{"case after case", "bwbw\nwwww\nbbwb\nbwwb\n\nbbbb\nbbbb\nbbbb\nbbbb\n" + sample, "Impossible\n0\n4\n", ""},
	{"CRLF", "bwwb\r\nbbwb\r\nbwwb\r\nbwww\r\n", sampleAnswer, ""},
	{"CR", "bwwb\rbbwb\rbwwb\rbwww\r", sampleAnswer, ""},
	{"blank lines", "\nbwwb\n\nbbwb\n \nbwwb\nbwww\n\n", sampleAnswer, ""},
	{"no last newline", "bwwb\nbbwb\nbwwb\nbwww", sampleAnswer, ""},
	{"BOM", "\uFEFF" + sample + "\uFEFF" + sample, "4\n4\n", ""},
	{"UTF-16LE", utf16Text(binary.LittleEndian, "bwwb\r\nbbwb\r\nbwwb\r\nbwww\r\n"), sampleAnswer, ""},
	{"UTF-16BE", utf16Text(binary.BigEndian, sample), sampleAnswer, ""},
	{"Ctrl-Z", sample + "\x1A", sampleAnswer, ""},
	{"capitals", "BWWB\nBBWB\nbWWb\nBWWW\n", sampleAnswer, ""},
	{"spaced cells", "b w w b\nb\u00A0b\u3000w\tb\nbw wb\n bwww \n", sampleAnswer, ""},
	{"one line", "bwwb bbwb bwwb bwww\nbwwbbbwbbwwbbwww\nb w w b b b w b b w w b b w w w", "4\n4\n4\n", ""},

	{"empty", "", "", "line 1: empty input; expected 4 rows of 4 cells, each b or w"},
	{"incomplete", sample + "bwwb\nbbwb\n", sampleAnswer, "line 6: incomplete board: the input ends after 2 of 4 rows"},
	{"stray letter", "bwwb\r\nbbxb\r\n", "", "line 2: unexpected 'x'; expected b or w"},
	{"a count first", "1\n" + sample, "", "line 1: unexpected '1'; expected b or w"},
	{"short row", "bww\nbbbwb\nbwwb\nbwww\n", "", "line 1: a row must have 4 cells, not 3"},
	{"long last row", "bwwb\nbbwb\nbwwb\nbwwww\n", "", "line 4: a row must have 4 cells, not 5"},
	{"two rows on a line", "bwwb bbwb\nbwwb bwww\n", "", "line 1: a row must have 4 cells, not 8"},
	{"uneven rows on one line", "bwwbb bwb bwwb bwww\n", "", "line 1: a row must have 4 cells, not 5"},
	{"a board in place of a row", "bwwb\nbwwb bbwb bwwb bwww\n", "", "line 2: a row must have 4 cells, not 16"},
	{"after Ctrl-Z", sample + "\x1A" + sample, sampleAnswer, "line 5: text after Ctrl-Z, the end-of-file mark"},
	{"Latin-1", "bw\xA0wb\n", "", "line 1: bytes that are neither UTF-8 nor UTF-16"},
}

func utf16Text(order binary.AppendByteOrder, s string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestRun(t *testing.T) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(test.input), iotest.OneByteReader(strings.NewReader(test.input))} {
				if got, failure := outcome(r); got != test.want || failure != test.failure {
					t.Errorf("got %q and error %q, want %q and %q", got, failure, test.want, test.failure)
				}
			}
		})
	}
}

func outcome(r io.Reader) (output, failure string) {
	var out strings.Builder
	if err := run(r, &out); err != nil {
		failure = err.Error()
	}
	return out.String(), failure
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func endless(s string) io.Reader {
	return readerFunc(func(p []byte) (int, error) { return copy(p, s), nil })
}

func TestEndlessLine(t *testing.T) {
	for _, s := range []string{" ", "b", "bwwb "} {
		if _, failure := outcome(endless(s)); failure != "line 1: longer than 4096 characters" {
			t.Errorf("endless %q: error %q", s, failure)
		}
	}
}

func TestAnswersBeforeItWaits(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r", "\r\n"} {
		var out strings.Builder
		typed := strings.NewReader(strings.ReplaceAll(sample, "\n", lineEnd))
		waits := 0
		err := run(io.MultiReader(typed, readerFunc(func([]byte) (int, error) {
			if waits++; out.String() != sampleAnswer {
				t.Errorf("line end %q: waits for input with %q printed", lineEnd, out.String())
			}
			return 0, io.EOF
		})), &out)
		if err != nil || waits != 1 {
			t.Errorf("line end %q: error %v after %d waits", lineEnd, err, waits)
		}
	}
}

func TestFailedReadOrWrite(t *testing.T) {
	broken := errors.New("broken")
	r, full := io.Pipe()
	r.CloseWithError(broken)
	for name, err := range map[string]error{
		"read":          run(io.MultiReader(strings.NewReader(sample), iotest.ErrReader(broken)), io.Discard),
		"last write":    run(iotest.DataErrReader(strings.NewReader(sample)), full),
		"endless input": run(endless(sample), full),
	} {
		if err != broken {
			t.Errorf("%s: error %v", name, err)
		}
	}
}

func TestConstantMemory(t *testing.T) {
	allocations := func(cases int) float64 {
		input := strings.Repeat(sample, cases)
		return testing.AllocsPerRun(3, func() { run(strings.NewReader(input), io.Discard) })
	}
	if one, many := allocations(1), allocations(1000); many > one {
		t.Errorf("%v allocations for one case, %v for 1,000", one, many)
	}
}

var oneLineError = regexp.MustCompile(`^line [1-9]\d*: [^\x00-\x1F\x7F]+$`)

// FuzzRun holds that an error is one line that names its place, and that input
// which is accepted has the answers of its plainly written form.
func FuzzRun(f *testing.F) {
	for _, test := range tests {
		f.Add(test.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		got, failure := outcome(strings.NewReader(input))
		if failure != "" {
			if !oneLineError.MatchString(failure) {
				t.Fatalf("error %q", failure)
			}
			return
		}
		if !utf8.ValidString(input) {
			return // UTF-16, which the table covers
		}
		letters := regexp.MustCompile(`[^bw]`).ReplaceAllString(strings.ToLower(input), "")
		plain := regexp.MustCompile(`....`).ReplaceAllString(letters, "$0\n")
		if want, failure := outcome(strings.NewReader(plain)); got != want || failure != "" {
			t.Fatalf("got %q, but %q gives %q and error %q", got, plain, want, failure)
		}
	})
}
