package e2e

// These tests see when hack warns that its reference may be wrong.

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

const doubtsTheAnswer = "so the expected answer may be wrong"

// withCases returns a call in a folder with these files. Its judge does not shrink for long.
func withCases(t *testing.T, content files) call {
	all := files{"gen.exe": helper, "double.exe": helper, "double-mod.exe": helper}
	maps.Copy(all, content)
	return call{judge: judgeShrinkingFor(t, "1ms"), dir: folder(t, all)}
}

// double-mod is wrong from 500 on, and the generator's second input is 50000.
const hackWithAWrongReference = "hack c double.exe -gen gen.exe -ref double-mod.exe -for 1h -time 1m"

func TestHackNamesAReferenceThatFailsASample(t *testing.T) {
	t.Parallel()
	c := withCases(t, files{"c/sample.in": "700", "c/sample.out": "1400"})
	const note = "judge: the reference double-mod.exe gets WA on sample, one of the folder's own cases, " + doubtsTheAnswer + "\n"
	c.run(t, words(hackWithAWrongReference)...).want(1, "WA ", "Save it", note)
	if got := c.run(t, words(hackWithAWrongReference+" -json")...).want(1, note).last(); got.Verdict != "WA" {
		t.Errorf("got %+v", got)
	}
	c.run(t, words(hackWithAWrongReference+" -save kept")...).want(1, "Saved as kept/hack-seed-", note)
	c.run(t, words(hackWithAWrongReference+" -save gen.exe/kept")...).want(2, "cannot save the case", note)
}

func TestHackTriesTheReferenceOnTheCaseThatAReportWouldShow(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		inputs files
		blamed string
	}{
		"a sample":            {files{"a": "1", "sample": "7000", "z": "700"}, "sample"},
		"the shortest sample": {files{"sample1": "7000", "sample2": "700", "sample3": "7000"}, "sample2"},
		"the shortest":        {files{"a": "7000", "b": "700", "c": "800"}, "b"},
		"as a program reads":  {files{"a": "7000", "b": "\uFEFF700"}, "b"},
		"only a sample":       {files{"a": "700", "sample": "0001"}, ""},
		"only the shortest":   {files{"a": "700", "b": "1"}, ""},
		"no case":             {files{}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			answers := files{"1": "2", "0001": "2", "700": "1400", "\uFEFF700": "1400", "800": "1600", "7000": "14000"}
			content := files{"c/.keep": ""}
			for name, input := range test.inputs {
				content["c/"+name+".in"] = input
				content["c/"+name+".out"] = answers[input]
			}
			e := withCases(t, content).run(t, words(hackWithAWrongReference)...).want(1, "is from seed")
			if test.blamed == "" {
				e.lacks("judge: the reference")
			} else {
				e.want(1, "gets WA on "+test.blamed+",")
			}
		})
	}
}

// hackWithScripts has the sample 1, whose answer is "a b", and generates only the input 2.
// The solution and the reference run these statements on the one and on the other.
func hackWithScripts(t *testing.T, solution, reference behaviour, flags string) ending {
	c := withCases(t, files{
		"c/sample.in": "1", "c/sample.out": "a b", "gen.sh": "echo 2",
		"mine.sh": solution.script(), "ref.sh": reference.script(), "learner.exe": helper,
		"any.sh":              `! grep -q wrong "$2"`,
		"breaks.sh":           `! grep -q broken "$2" || exit 9; ! grep -q wrong "$2"`,
		"wants-proof.sh":      `grep -q proof "$2"`,
		"icpc-wants-proof.sh": `grep -q proof && exit 42; exit 43`,
	})
	return c.run(t, words("hack c mine.sh -gen gen.sh -ref ref.sh -j 1 -for 1ms -time 1m "+flags)...)
}

type behaviour struct{ onSample, onGenerated string }

func (b behaviour) script() string {
	return `if [ "$(cat)" = 1 ]; then ` + b.onSample + "; else " + b.onGenerated + "; fi"
}

const printsAB, printsWrong = "echo a b", "echo wrong"

func TestHackDoubtsTheReferenceOnlyAfterAGeneratedAnswerDiffers(t *testing.T) {
	t.Parallel()
	hack := func(solution behaviour) ending {
		return hackWithScripts(t, solution, behaviour{printsWrong, printsAB}, "")
	}
	hack(behaviour{printsAB, printsWrong}).want(1, "WA ", doubtsTheAnswer)
	hack(behaviour{printsAB, "echo a; echo b"}).want(1, "PE ", doubtsTheAnswer)
	hack(behaviour{printsAB, "exit 3"}).want(1, "RE ").lacks(doubtsTheAnswer)
	hack(behaviour{printsWrong, printsAB}).want(1, "is the case sample").lacks(doubtsTheAnswer)
	hack(behaviour{printsAB, printsAB}).want(0).lacks(doubtsTheAnswer)
}

func TestHackSpeaksOnlyOfAWrongOutputOfTheReference(t *testing.T) {
	t.Parallel()
	const wrongAfterTwoSecondsOfCPU = `trap "echo wrong; exit 0" XCPU; ulimit -S -t 2; while :; do :; done`
	for _, test := range []struct{ onSample, flags, says string }{
		{onSample: "echo a; echo b", says: "gets PE on sample"},
		{onSample: printsWrong, flags: "-checker any.sh", says: "gets WA on sample"},
		{onSample: "echo A B", flags: "-loose"},
		{onSample: "echo other", flags: "-checker any.sh"},
		{onSample: "echo a; echo b", flags: "-checker any.sh"},
		{onSample: "echo broken", flags: "-checker breaks.sh"},
		{onSample: "echo wrong; exit 3"},
		// A reference's own limits would allow these two.
		{onSample: "exec ./learner.exe touch 200", flags: "-memory 64"},
		{onSample: wrongAfterTwoSecondsOfCPU, flags: "-time 1s"},
	} {
		e := hackWithScripts(t, behaviour{printsAB, printsWrong}, behaviour{test.onSample, printsAB}, test.flags)
		e.want(1, "is from seed 1", test.says)
		if test.says == "" {
			e.lacks("judge: the reference", "judge: the checker")
		}
	}
}

func TestHackTrustsAReferenceThatPrintsTheStoredAnswer(t *testing.T) {
	t.Parallel()
	solution := behaviour{"echo a b and a proof", printsWrong}
	for _, flags := range []string{"-checker wants-proof.sh", "-validator icpc-wants-proof.sh"} {
		e := hackWithScripts(t, solution, behaviour{printsAB, printsAB}, flags)
		e.want(1, "is from seed 1").lacks(doubtsTheAnswer)
	}
}

// The reference copies what the judge has shown so far, and then interrupts it.
func TestHackShowsAndSavesTheFailureBeforeItTriesTheReference(t *testing.T) {
	t.Parallel()
	const interrupts = `cp report shown; kill -INT $PPID; sleep 100; echo wrong`
	c := withCases(t, files{
		"c/sample.in": "1", "c/sample.out": "a b", "gen.sh": "echo 2",
		"mine.sh":  behaviour{printsAB, printsWrong}.script(),
		"ref.sh":   behaviour{interrupts, printsAB}.script(),
		"judge.sh": `exec "$JUDGE" "$@" >report`,
	})
	c.env = []string{"JUDGE=" + c.judge}
	c.judge = filepath.Join(c.dir, "judge.sh")
	e := c.run(t, words("hack c mine.sh -gen gen.sh -ref ref.sh -j 1 -time 1h -save c")...)
	e.want(1).lacks("judge: the reference", "interrupted")
	if shown := read(t, filepath.Join(c.dir, "shown")); !strings.Contains(shown, "Saved as c/hack-seed-1.in") {
		t.Errorf("it had shown only:\n%s", shown)
	}
}
