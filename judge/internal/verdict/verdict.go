// Package verdict names the verdicts and compares an output with an answer.
package verdict

// A Verdict is the short name that online judges use.
type Verdict string

const (
	AC  Verdict = "AC"
	PE  Verdict = "PE"
	WA  Verdict = "WA"
	TLE Verdict = "TLE"
	MLE Verdict = "MLE"
	OLE Verdict = "OLE"
	RE  Verdict = "RE"
	CE  Verdict = "CE"
)

// An Outcome is a verdict and why it was given. Reason is one safe line.
type Outcome struct {
	Verdict Verdict
	Reason  string
}

// A Finding is a checker's outcome, and a picture that says why, if it has one.
type Finding struct {
	Outcome
	Picture []string // a title, and then lines of at most 78 columns
}

// Accepted is the outcome that needs no reason.
var Accepted = Outcome{Verdict: AC}

// Silent is the outcome of an output with no token, where the answer has some.
var Silent = Wrong("prints nothing")

// Wrong returns a wrong answer with the given reason.
func Wrong(reason string) Outcome { return Outcome{WA, reason} }

// OutputLimit returns how many bytes are far past an answer of the given size.
// The floor is high so that stray debugging output stays a wrong answer.
func OutputLimit(answerSize int64) int64 { return 32<<20 + 2*answerSize }
