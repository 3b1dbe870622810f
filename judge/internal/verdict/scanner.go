package verdict

import (
	"bufio"
	"io"

	"example.com/poj/judge/internal/text"
)

// maxToken bounds memory: a longer run of non-blanks is scanned in pieces.
const maxToken = 1024

// A Scanner reads the tokens of a text, and how each is laid out.
// Its fields describe the token last scanned, or the end of the text.
type Scanner struct {
	Token []byte // empty at the end
	At    text.Position

	blanks uint64 // a hash of the blanks before the token on its line; 0 for none
	piece  bool   // the token continues the one before
	src    *bufio.Reader
	next   text.Position
	err    error
}

// NewScanner returns a Scanner that stands before the first token of r.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{src: bufio.NewReader(r), next: text.Position{Line: 1}}
}

// Scan moves to the next token and reports whether there is one.
func (s *Scanner) Scan() bool {
	s.piece = len(s.Token) == maxToken
	s.Token, s.blanks = s.Token[:0], 0
	for s.At = s.next; s.err == nil && len(s.Token) < maxToken; {
		var c byte
		if c, s.err = s.src.ReadByte(); s.err != nil {
			break
		}
		switch {
		case c != ' ' && (c < '\t' || c > '\r'):
			s.Token = append(s.Token, c)
			s.next.Offset++
		case len(s.Token) > 0:
			s.src.UnreadByte()
			return true
		case c == '\n':
			s.next = text.Position{Line: s.next.Line + 1}
			s.At, s.blanks, s.piece = s.next, 0, false
		default:
			const fnvPrime = 1099511628211
			s.next.Offset++
			s.At, s.blanks, s.piece = s.next, (s.blanks^uint64(c))*fnvPrime, false
		}
	}
	return len(s.Token) > 0
}

// Err returns the read error, if any, that ended the scan.
func (s *Scanner) Err() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

// Shown returns the token as it may stand in a reason.
func (s *Scanner) Shown() string {
	return text.Clip(text.Safe(string(s.Token)), 40)
}
