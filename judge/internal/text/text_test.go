package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/google/go-cmp/cmp"
)

func TestPlain(t *testing.T) {
	for saved, want := range map[string]string{
		"":                                  "",
		"1":                                 "1",
		"\uFEFF":                            "",
		"\uFEFFa\r\nb\rc\n\r\n":             "a\nb\nc\n\n",
		"a\r\n\x1A":                         "a\n",
		"a\x1A\x1A\r\n":                     "a",
		"a\x1A \n":                          "a",
		"a\x1Ab":                            "a\x1Ab",
		"\xEF\xBB\x80\xC7\xF3\x00":          "\xEF\xBB\x80\xC7\xF3\x00",
		"\xFF\xFEa\x00\r\x00\n\x00\x1A\x00": "a\n",
		"\xFE\xFF\x6C\x42\xD8\x3D\xDE\x00":  "求😀",
		"\xFF\xFE" + strings.Repeat("\x42\x6C\r\x00\n\x00", 5000): strings.Repeat("求\n", 5000),
	} {
		for _, r := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
			if got, err := io.ReadAll(Plain(r)); string(got) != want || err != nil {
				t.Errorf("Plain(%.40q) = %.40q, %v; want %.40q", saved, got, err, want)
			}
		}
	}
	for _, broken := range []string{"\xFF\xFEa\x00b", "\xFE\xFF\xD8\x3D", "\xFE\xFF\xD8\x3D\x00a", "\xFF\xFE\x1A\x00b"} {
		if _, err := io.ReadAll(Plain(strings.NewReader(broken))); err != errBrokenUTF16 {
			t.Errorf("Plain(%q): error %v", broken, err)
		}
	}
}

func TestAround(t *testing.T) {
	const nine = "1\n2\n3\n4\n5\n6\n7\n8\n9\n"
	for _, test := range []struct {
		text string
		at   Position
		want Excerpt
	}{
		{"", Position{}, Excerpt{First: 1}},
		{"a\n\nb", Position{}, Excerpt{First: 1, Lines: []string{"a", "", "b"}}},
		{"1\n2\n3\n4\n5\n6\n7\n8\n", Position{Line: 7}, Excerpt{First: 1, Lines: strings.Fields("1 2 3 4 5 6 7 8"), At: Position{Line: 7}}},
		{nine, Position{}, Excerpt{First: 1, Lines: strings.Fields("1 2 3 4 5"), More: true}},
		{nine, Position{Line: 5}, Excerpt{First: 3, Lines: strings.Fields("3 4 5 6 7"), At: Position{Line: 5}, More: true}},
		{nine, Position{Line: 6}, Excerpt{First: 4, Lines: strings.Fields("4 5 6 7 8 9"), At: Position{Line: 6}}},
		{nine, Position{Line: 10}, Excerpt{First: 8, Lines: []string{"8", "9"}, At: Position{Line: 10}}},
		{strings.Repeat("a", 999) + "b", Position{1, 999}, Excerpt{First: 1, Lines: []string{strings.Repeat("a", 200) + "b"}, At: Position{1, 200}}},
	} {
		got, err := Around(strings.NewReader(test.text), test.at)
		if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
			t.Errorf("%q: error %v (-want +got):\n%s", test.text, err, diff)
		}
	}
}

func TestShow(t *testing.T) {
	for got, want := range map[string]string{
		Safe("a\x1b[0m\u009b\u202e\xff\n 求"): `a\x1b[0m\u009b\u202e\xff\n 求`,
		Clip("求求求求", 8):                      "求求求求",
		Clip("求求求求a", 8):                     "求求...",
		ClipLeft("a求求求求", 8):                 "...求求",
		LastLines("1\n2\n3\n", 2)[1]:         "3",
		Count(1, "case"):                     "1 case",
		Count(1002003, "case"):               "1,002,003 cases",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLastLinesKeepTheError(t *testing.T) {
	long := strings.Repeat("x", 200)
	for message, want := range map[string][]string{
		"a\nb\nc\nd":                 {"...", "c", "d"},
		long + "end":                 {"..." + long[:146] + "end"},
		"a\nb\nc\nKeyError: " + long: {"...", "c", "KeyError: " + long[:139] + "..."},
		"a\nException in thread \"\" E\nat f\nat g\nat h": {`Exception in thread "" E`, "...", "at h"},
		"panic: old\na\npanic: new\nb\nc":                 {"panic: new", "...", "c"},
	} {
		if diff := cmp.Diff(want, LastLines(message, 3)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", message, diff)
		}
	}
}

func FuzzSafe(f *testing.F) {
	f.Add("\x1b]0;title\a\r\xc2\x9b\xed\xa0\x80")
	f.Fuzz(func(t *testing.T, s string) {
		safe := Safe(s)
		if strings.ContainsFunc(safe, unicode.IsControl) || strings.ToValidUTF8(safe, "") != safe || Safe(safe) != safe {
			t.Errorf("Safe(%q) = %q", s, safe)
		}
	})
}
