package verdict

// A Protocol is the exit statuses by which a checker gives its verdict.
type Protocol struct{ ac, wa, pe int }

var (
	// Testlib checkers are called with INPUT OUTPUT ANSWER, and write their
	// message on standard error.
	Testlib = &Protocol{ac: 0, wa: 1, pe: 2}
	// ICPC validators are called with INPUT ANSWER FEEDBACK_DIR, read the output
	// on standard input, and write their message in MessageFile. They have no PE.
	ICPC = &Protocol{ac: 42, wa: 43, pe: 43}
)

const (
	// MessageFile is a name in an ICPC validator's feedback folder.
	MessageFile = "judgemessage.txt"
	// CheckerFailure is a status that reports a checker's own failure in both protocols.
	CheckerFailure = 3
)

// Verdict reads an exit status; ok is false if the checker itself failed.
func (p *Protocol) Verdict(status int) (v Verdict, ok bool) {
	for _, v := range []Verdict{AC, WA, PE} {
		if p.Status(v) == status {
			return v, true
		}
	}
	return "", false
}

// Status returns the exit status that gives a verdict.
func (p *Protocol) Status(v Verdict) int {
	switch v {
	case AC:
		return p.ac
	case PE:
		return p.pe
	}
	return p.wa
}
