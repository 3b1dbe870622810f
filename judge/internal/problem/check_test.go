package problem

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/poj/judge/internal/verdict"
)

const (
	sampleSteps = "FILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n"
	otherWay    = "FILL(1)\nPOUR(1,2)\nFILL(1)\nPOUR(1,2)\nDROP(2)\nPOUR(1,2)\nFILL(1)\nPOUR(1,2)\n"

	sampleBoard     board = 0b0001_1001_1011_1001
	impossibleBoard board = 0b1001_1011_0000_0101
)

var checks = []struct {
	in           Input
	output, want string
}{
	{pots{3, 5, 4}, "6\n" + sampleSteps, "AC "},
	{pots{1, 4, 2}, "4\nFILL(1)\nPOUR(1,2)\nFILL(1)\nPOUR(1,2)", "AC "},
	{pots{1, 4, 2}, "4 \r\nFILL(2)\r\nPOUR(2,1)\r\nDROP(1)\r\nPOUR(2,1)\r\n\r\n", "AC "},
	{pots{2, 2, 1}, "impossible", "AC "},
	{pots{3, 5, 4}, "6 " + sampleSteps, `PE line 1: "FILL(2)" belongs on line 2`},
	{pots{2, 2, 1}, " impossible", `PE line 1: the blanks before "impossible" differ from the answer's`},
	{pots{3, 5, 4}, "", "WA prints nothing"},
	{pots{3, 5, 4}, "6\nFILL(2)\nEMPTY(1)", `WA line 3: "EMPTY(1)" is not an operation`},
	{pots{3, 5, 4}, "6\nFILL(2)\nPOUR(2, 1) \r\n", `WA line 3: "POUR(2, 1)" has a stray blank; write POUR(2,1)`},
	{pots{3, 5, 4}, "6\nfill pot 2\n", `WA line 2: "fill pot 2" is not an operation`},
	{pots{3, 5, 4}, "1\nPOUR(1,1)", `WA line 2: "POUR(1,1)" is not an operation`},
	{pots{3, 5, 4}, "2\nFILL(2)\nPOUR(2,1)", "WA ends with 3 and 2 litres; neither is 4"},
	{pots{3, 5, 4}, "7\n" + sampleSteps + "DROP(2)", "WA ends with 3 and 0 litres; neither is 4"},
	{pots{3, 5, 4}, "8\n" + otherWay, "WA valid, but 8 steps where 6 suffice"},
	{pots{3, 5, 4}, "6\n" + sampleSteps[8:], "WA says 6 steps, prints 5"},
	{pots{3, 5, 4}, "18446744073709551622\n" + sampleSteps, "WA says 18446744073709551622 steps, prints 6"},
	{pots{3, 5, 4}, "06\n" + sampleSteps, `WA line 1: "06" is neither a number of steps nor impossible`},
	{pots{3, 5, 4}, sampleSteps, `WA line 1: the number of steps is missing before "FILL(2)"`},
	{pots{3, 5, 4}, "impossible", `WA says "impossible", but it can be done in 6 steps`},
	{pots{2, 2, 1}, "Impossible", `WA prints "Impossible", but this problem spells it impossible`},
	{pots{2, 2, 1}, "impossible\n0", `WA line 2: prints "0" after the answer`},

	{sampleBoard, "4", "AC "},
	{impossibleBoard, "Impossible\r\n", "AC "},
	{sampleBoard, "\n4", `PE line 2: "4" belongs on line 1`},
	{sampleBoard, "6", `WA says "6", but the fewest moves are 4`},
	{sampleBoard, "4 4", `WA line 1: prints "4" after the answer`},
	{impossibleBoard, "impossible", `WA prints "impossible", but this problem spells it Impossible`},
	{impossibleBoard, "0", `WA says "0", but no moves make this board one colour`},
	{impossibleBoard, "-1", `WA line 1: "-1" is neither a number of moves nor Impossible`},
}

func scan(output string) *verdict.Scanner { return verdict.Rules{}.Scanner(strings.NewReader(output)) }

func TestLooseCheck(t *testing.T) {
	for _, c := range checks {
		strict, _ := c.in.Check(scan(c.output))
		loose, _ := c.in.Check(verdict.Rules{Loose: true}.Scanner(strings.NewReader(" " + strings.ToLower(c.output))))
		right := strict.Verdict != verdict.WA || strings.Contains(strict.Reason, "spells it")
		if right != (loose.Verdict == verdict.AC) {
			t.Errorf("%q, output %q: %v", c.in, c.output, loose.Outcome)
		}
	}
}

func TestCheck(t *testing.T) {
	for _, c := range checks {
		found, err := c.in.Check(scan(c.output))
		if got := string(found.Verdict) + " " + found.Reason; got != c.want || err != nil {
			t.Errorf("%q, output %q:\n got %s, %v\nwant %s", c.in, c.output, got, err, c.want)
		}
	}
}

func TestBeatingTheReferenceIsTheJudgesFault(t *testing.T) {
	for _, falseBest := range [][][]operation{nil, {make([]operation, 8)}} {
		if found, err := (pots{3, 5, 4}).checkAgainst(falseBest, scan("6\n"+sampleSteps)); err == nil {
			t.Errorf("against %v: %v, and no error", falseBest, found.Outcome)
		}
	}
}

func TestWhichStepsAreDrawn(t *testing.T) {
	in := pots{99, 100, 50}
	right := strings.SplitAfter(in.Answer(), "\n")[1:]
	for _, test := range []struct {
		name  string
		steps []string
		want  string // the first word of each row, with ! after the detour's
	}{
		{"a wrong ending", slices.Concat(right[:40], slices.Repeat([]string{"FILL(2)\n"}, 1000)), "39 40 41! 42 ... 1039 1040"},
		{"one step between", slices.Concat(right[:3], slices.Repeat([]string{"FILL(2)\n"}, 5)), "1 2 3 4! 5 6 7 8"},
		{"stopping short", right[:40], "38 39 40"},
		{"a detour, but a right ending", slices.Concat([]string{"DROP(1)\n"}, right), "1! 2 and"},
	} {
		output := strings.Join(test.steps, "")
		found, _ := in.Check(scan(fmt.Sprintln(strings.Count(output, "\n")) + output))
		var rows []string
		for _, row := range found.Picture[2:] {
			first := strings.Fields(row)[0]
			if strings.HasSuffix(row, "<- first detour") {
				first += "!"
			}
			rows = append(rows, first)
		}
		if got := strings.Join(rows, " "); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

// naivelyRight judges tokens by the statement alone, given the right length.
func naivelyRight(p pots, tokens []string) bool {
	answer := strings.Fields(p.Answer())
	if len(tokens) != len(answer) || tokens[0] != answer[0] {
		return false
	}
	x, y := 0, 0
	for _, token := range tokens[1:] {
		next, ok := map[string][2]int{
			"FILL(1)": {p.a, y}, "FILL(2)": {x, p.b}, "DROP(1)": {0, y}, "DROP(2)": {x, 0},
			"POUR(1,2)": {max(x+y-p.b, 0), min(x+y, p.b)}, "POUR(2,1)": {min(x+y, p.a), max(x+y-p.a, 0)},
		}[token]
		if x, y = next[0], next[1]; !ok {
			return false
		}
	}
	return len(tokens) == 1 || x == p.c || y == p.c
}

func FuzzCheck(f *testing.F) {
	for _, c := range checks {
		f.Add(uint32(c.in.Rank()), c.output)
	}
	token := regexp.MustCompile(`[^ \t\n\r\v\f]+`)
	f.Fuzz(func(t *testing.T, rank uint32, output string) {
		tokens := token.FindAllString(output, -1)
		p, b := potsAt(int(rank%uint32(Pots.Count))).(pots), boardAt(int(rank%boards))
		for in, right := range map[Input]bool{p: naivelyRight(p, tokens), b: fmt.Sprintln(strings.Join(tokens, " ")) == b.Answer()} {
			found, err := in.Check(scan(output))
			shown := found.Reason + strings.Join(found.Picture, "")
			if err != nil || right == (found.Verdict == verdict.WA) || len(found.Reason) > 300 || strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("%q: got %q, %v; the tokens are right: %v", in, found.Outcome, err, right)
			}
		}
	})
}
