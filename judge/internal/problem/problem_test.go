package problem

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestInputs(t *testing.T) {
	const sample = "bwwb\nbbwb\nbwwb\nbwww\n"
	for p, tests := range map[*Problem]map[string]string{
		Pots: {
			"\uFEFF03,5，4\u00A01\r\r1\u3000100\x1A": "3 5 4\n1 1 100\n",
			"\xFF\xFE3\x00 \x005\x00 \x004\x00":     "3 5 4\n",
			"3 5 4\x1A \n\x1A\u3000":                "3 5 4\n",
			"3 5 4\n\x1A\n1":                        "3 5 4\nline 3: text after Ctrl-Z, the end-of-file mark",
			" \n":                                   "empty input",
			"3 5 4\n3":                              "3 5 4\nline 2: incomplete case: the input ends before B",
			"3 5 +4":                                `line 1: C is "+4"; expected a number from 1 to 100`,
			"259 5 4":                               `line 1: A is "259"; expected a number from 1 to 100`,
			"\n" + strings.Repeat(" ", 1<<20):       "line 2: too long",
		},
		FlipGame: {
			"B W W B\r\n\r\nbb wb\nbwwb\nbwww\nbwwbbbwbbwwbbwww": sample + sample,
			"bwwb bbwb bwwb bwww":                                sample,
			"bwwb\nbbwb\n":                                       "line 2: incomplete board: the input ends after 2 of 4 rows",
			"bwwb bbwb bwwb":                                     "line 1: this line has 3 of the 4 rows; give one row on a line, or all 4",
			"bwwb\nbwwb bbwb bwwb bwww":                          "line 2: a row must have 4 cells, not 16",
			"bwwbb bwb bwwb bwww":                                "line 1: a row must have 4 cells, not 5",
			"bwxb":                                               "line 1: unexpected 'x'; expected b or w",
		},
	} {
		for typed, want := range tests {
			got := ""
			for in, err := range p.Inputs(strings.NewReader(typed)) {
				if err != nil {
					got += err.Error()
				} else {
					got += in.String()
				}
			}
			if got != want {
				t.Errorf("%.40q: got %q, want %q", typed, got, want)
			}
		}
	}
}

func TestParse(t *testing.T) {
	for file, legal := range map[string]bool{
		"3 5 4": true, "\uFEFF 3\t5  4 \r\n\r\n": true,
		"": false, "3 5 6": false, "3,5,4": false, "3\n5\n4": false, "03 5 4": false, "3\u00A05 4": false,
		"3 5 4\n3 5 4": false, "3 5 4" + strings.Repeat("\n", maxInput) + "x": false,
	} {
		if in, err := Pots.Parse(strings.NewReader(file)); legal != (err == nil) || legal && in != (pots{3, 5, 4}) {
			t.Errorf("%.20q: got %v, %v", file, in, err)
		}
	}
}

func TestRanksGrowWithSize(t *testing.T) {
	size := map[*Problem]func(Input) string{
		Pots:     func(in Input) string { return string(rune(in.(pots).larger())) },
		FlipGame: Input.Answer, // digits sort before Impossible
	}
	for _, p := range All {
		previous := ""
		for rank := range p.Count {
			in := p.At(rank)
			now := size[p](in)
			if in.Rank() != rank || in.illegal() != nil || now < previous {
				t.Fatalf("%s: rank %d is %q", p.Name, rank, in)
			}
			previous = now
		}
	}
}

func TestPotsKinds(t *testing.T) {
	kinds := potsKinds()
	longest, ties := kinds[2], kinds[3]
	if got := fmt.Sprint(potsAt(longest[0]), potsAt(longest[1])); got != "99 100 50\n 100 99 50\n" {
		t.Errorf("the longest answers are for %q", got)
	}
	if len(ties) != 1756 {
		t.Errorf("%d ties, want 1,756", len(ties))
	}
	for _, rank := range ties {
		if p := potsAt(rank).(pots); len(p.shortest()) != 2 || 2*p.c != p.larger() && p != (pots{p.c, p.c, p.c}) {
			t.Errorf("%q is no tie", p)
		}
	}
}

func TestSpreadIsAPermutation(t *testing.T) {
	for n := range 200 {
		if got := slices.Sorted(Spread(n)); !slices.Equal(got, between(0, n)) {
			t.Errorf("Spread(%d) yields %v", n, got)
		}
	}
}

func TestEveryImpossibleBoardHasItsProof(t *testing.T) {
	for rank := solvableBoards; rank < boards; rank++ {
		b := boardAt(rank).(board)
		set := b.oddInvariant()
		holds := (b&set).size()%2 == 1 && set.size()%2 == 0
		for cell := range cells {
			holds = holds && (board(0).after(1<<cell)&set).size()%2 == 0
		}
		if !holds {
			t.Fatalf("the cells\n%vprove nothing about\n%v", set, b)
		}
	}
}

func TestPicturesFit(t *testing.T) {
	const indented = 78 // reports put two blanks before a picture
	for _, p := range All {
		for _, kind := range p.Kinds() {
			for _, rank := range kind[:500] {
				in := p.At(rank)
				replayed, _ := in.Check(scan("2\nDROP(1)\n" + strings.Repeat("x", 99)))
				for _, line := range append(in.Explain(), replayed.Picture...) {
					if len(line) > indented {
						t.Fatalf("%q has the line %q", in, line)
					}
				}
			}
		}
	}
}

func TestBarsLookEmptyOrFullOnlyIfTheyAre(t *testing.T) {
	for larger := 1; larger <= maxLitres; larger++ {
		for capacity := 1; capacity <= larger; capacity++ {
			for _, litres := range []int{0, 1, capacity - 1, capacity} {
				bar := pots{a: larger}.bar(litres, capacity)
				if strings.Contains(bar, "#") != (litres > 0) || strings.Contains(bar, ".") != (litres < capacity) {
					t.Fatalf("%d of %d litres beside a pot of %d: %s", litres, capacity, larger, bar)
				}
			}
		}
	}
}
