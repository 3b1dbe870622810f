package verdict

import (
	"bufio"
	"bytes"
	"fmt"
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

	loose  bool
	blanks uint64 // a hash of the blanks before the token on its line; 0 for none
	piece  bool   // the token continues the one before
	number int    // of the token on its line
	src    *bufio.Reader
	last   text.Position // where the token before ends
	next   text.Position
	err    error
}

// Scanner returns a Scanner that stands before the first token of src.
func (r Rules) Scanner(src io.Reader) *Scanner {
	return &Scanner{loose: r.Loose, src: bufio.NewReader(src), next: text.Position{Line: 1}}
}

// Scan moves to the next token and reports whether there is one.
func (s *Scanner) Scan() bool {
	s.piece = len(s.Token) == maxToken
	s.Token = s.Token[:0]
	s.blanks = 0
	s.last = s.next
	s.At = s.next
	for s.err == nil && len(s.Token) < maxToken {
		var c byte
		if c, s.err = s.src.ReadByte(); s.err != nil {
			break
		}
		switch {
		case c != ' ' && (c < '\t' || c > '\r'):
			s.Token = append(s.Token, c)
			if len(s.Token) == 1 && !s.piece {
				s.number++
			}
			s.next.Offset++
		case len(s.Token) > 0:
			s.src.UnreadByte()
			return true
		case c == '\n':
			s.next = text.Position{Line: s.next.Line + 1}
			s.At = s.next
			s.blanks = 0
			s.piece = false
			s.number = 0
		default:
			const fnvPrime = 1099511628211
			s.next.Offset++
			s.At = s.next
			s.blanks = (s.blanks ^ uint64(c)) * fnvPrime
			s.piece = false
		}
	}
	return len(s.Token) > 0
}

// Is reports whether the token is word, as far as the rules care.
func (s *Scanner) Is(word string) bool {
	if !s.loose || len(word) != len(s.Token) {
		return string(s.Token) == word
	}
	for i, c := range s.Token {
		if s.fold(c) != s.fold(word[i]) {
			return false
		}
	}
	return true
}

// fold knows ASCII alone, as ICPC's validator does.
func (s *Scanner) fold(c byte) byte {
	if s.loose && 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// place returns where to point at s. A text that has ended in the middle of the
// other's line is pointed at there, not on the blank lines after it.
func (s *Scanner) place(other *Scanner) text.Position {
	if len(s.Token) == 0 && s.last.Line == other.At.Line {
		return s.last
	}
	return s.At
}

// Where names the token's line, and on a long line its number there.
func (s *Scanner) Where() string {
	const long = 20
	ahead, _ := s.src.Peek(long)
	rest, _, _ := bytes.Cut(ahead, []byte("\n"))
	shortLine := s.next.Offset+len(rest) < long
	onlyToken := s.number == 1 && len(bytes.TrimSpace(rest)) == 0
	if shortLine || onlyToken {
		return fmt.Sprintf("line %d", s.At.Line)
	}
	return fmt.Sprintf("line %d, token %d", s.At.Line, s.number)
}

// Err returns the read error, if any, that ended the scan.
func (s *Scanner) Err() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

// Quoted returns the token as it may stand in a reason.
func (s *Scanner) Quoted() string { return Quote(string(s.Token)) }

// Shown makes something that a program printed safe and short.
func Shown(printed string) string { return text.Clip(text.Safe(printed), 40) }

// Quote sets something that a program printed apart from the words around it.
func Quote(printed string) string { return `"` + Shown(printed) + `"` }

// RestOfLine returns the token with what follows it on its line, or the start of that.
// It does not move s.
func (s *Scanner) RestOfLine() string {
	const short = 40
	token := string(s.Token)
	ahead, _ := s.src.Peek(short)
	rest, _, _ := bytes.Cut(ahead, []byte("\n"))
	return token + string(bytes.TrimRight(rest, " \t\r"))
}

// AsLongAs returns the size of the start of an output that has as many tokens as an
// answer. It is 0 if the output has fewer.
func AsLongAs(answer io.Reader, output io.ReadSeeker) int64 {
	want, got := Rules{}.Scanner(answer), Rules{}.Scanner(output)
	for want.Scan() {
		if !got.Scan() {
			return 0
		}
	}
	read, err := output.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0
	}
	return read - int64(got.src.Buffered())
}
