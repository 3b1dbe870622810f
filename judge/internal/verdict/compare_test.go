package verdict

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var long = strings.Repeat("x", maxToken)

var comparisons = []struct {
	rules          Rules
	answer, output string
	want           Outcome
}{
	{Rules{}, "1 2\n3\n", "1 2 \t\r\n3", Accepted},
	{Rules{}, "1", "1\n\n \n", Accepted},
	{Rules{}, "", "\n", Accepted},
	{Rules{}, "1 2\n", "1  2\n", Outcome{PE, `line 1: the blanks before "2" differ from the answer's`}},
	{Rules{}, "1 2\n", "1\t2\n", Outcome{PE, `line 1: the blanks before "2" differ from the answer's`}},
	{Rules{}, "1\n", "\n1\n", Outcome{PE, `line 2: "1" belongs on line 1`}},
	{Rules{}, "1 2\n", "1\n3\n", Wrong(`line 2: prints "3" where "2" was expected`)},
	{Rules{}, "Yes\n", "YES\n", Wrong(`line 1: prints "YES" where "Yes" was expected`)},
	{Rules{}, "1\n", " \n", Wrong("prints nothing")},
	{Rules{}, "1\n2\n", "1\n", Wrong(`the output ends where line 2 should have "2"`)},
	{Rules{}, "1\n", "1\n\x1b", Wrong(`line 2: prints "\x1b" after the answer`)},
	{Rules{}, long + long + "\n", long + long, Accepted},
	{Rules{}, long + "ab", long + "ac", Wrong("line 1: differs from the answer at byte 1026")},
	{Rules{}, long + "a", long + " a", Wrong("line 1, token 2: differs from the answer at byte 1027")},

	{Rules{}, strings.Repeat("1 ", 50) + "2", strings.Repeat("1 ", 50) + "3", Wrong(`line 1, token 51: prints "3" where "2" was expected`)},
	{Rules{}, "0\n1 2" + strings.Repeat(" 1", 50), "0\n1 3" + strings.Repeat(" 1", 50), Wrong(`line 2, token 2: prints "3" where "2" was expected`)},

	{Rules{Loose: true}, "Yes 1\n2\n", "\n yES\n1\t2", Accepted},
	{Rules{Loose: true, Tolerance: 0.1}, "A 1", "a\n1.05", Accepted},
	{Rules{Loose: true}, "1 2", "12", Wrong(`line 1: prints "12" where "1" was expected`)},
	{Rules{Loose: true}, "\xCC\xE2", "\xCC\xE3", Wrong(`line 1: prints "\xcc\xe3" where "\xcc\xe2" was expected`)},

	{Rules{Exact: true}, "1\n", "1\n", Accepted},
	{Rules{Exact: true}, "1\n", "1", Outcome{PE, `line 1: the end of the output where "\n" was expected`}},
	{Rules{Exact: true}, "1\n", "2", Wrong(`line 1: prints "2" where "1" was expected`)},

	{Rules{Tolerance: 1e-6}, "x 0 1000000", "x -1e-6 1000000.9", Accepted},
	{Rules{Tolerance: 0.1}, "0.3", ".4", Accepted},
	{Rules{Tolerance: 1e-6}, "1 2", "1.0\n2.0", Outcome{PE, `line 2: "2.0" belongs on line 1`}},
	{Rules{Tolerance: 1e-6}, "0", "0.0000011", Wrong(`line 1: prints "0.0000011" where "0" was expected`)},
	{Rules{Tolerance: 1e9}, "1", "nan", Wrong(`line 1: prints "nan" where "1" was expected`)},
	{Rules{Tolerance: 1e9}, "NaN", "1", Wrong(`line 1: prints "1" where "NaN" was expected`)},
	{Rules{Tolerance: 1e9}, "inf", "1", Wrong(`line 1: prints "1" where "inf" was expected`)},
	{Rules{Tolerance: 1e9}, "1e999", "1", Wrong(`line 1: prints "1" where "1e999" was expected`)},
	{Rules{Tolerance: 1e9}, "1", "0x1p0", Wrong(`line 1: prints "0x1p0" where "1" was expected`)},
}

func TestCompare(t *testing.T) {
	for _, c := range comparisons {
		got, err := c.rules.Compare(strings.NewReader(c.answer), strings.NewReader(c.output))
		if got.Outcome != c.want || err != nil {
			t.Errorf("%+v, answer %.20q, output %.20q: got %v, %v; want %v", c.rules, c.answer, c.output, got.Outcome, err, c.want)
		}
	}
}

var (
	lineEndBlanks = regexp.MustCompile(`[ \t\r\v\f]+\n`)
	token         = regexp.MustCompile(`[^ \t\n\r\v\f]+`)
)

// naive applies the definitions of AC and PE to whole strings.
func naive(answer, output string) Verdict {
	trim := func(s string) string { return strings.TrimRight(lineEndBlanks.ReplaceAllString(s+"\n", "\n"), "\n") }
	if trim(answer) == trim(output) {
		return AC
	} else if slices.Equal(token.FindAllString(answer, -1), token.FindAllString(output, -1)) {
		return PE
	}
	return WA
}

func FuzzCompare(f *testing.F) {
	for _, c := range comparisons {
		f.Add(c.answer, c.output)
	}
	f.Fuzz(func(t *testing.T, answer, output string) {
		got, err := Rules{}.Compare(strings.NewReader(answer), strings.NewReader(output))
		if want := naive(answer, output); got.Verdict != want || err != nil {
			t.Errorf("got %v, %v; want %s", got, err, want)
		}
		got, err = Rules{Exact: true}.Compare(strings.NewReader(answer), strings.NewReader(output))
		if (got.Verdict == AC) != (answer == output) || err != nil {
			t.Errorf("exact: got %v, %v", got, err)
		}
	})
}
