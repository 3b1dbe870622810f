package problem

import (
	"strings"

	"example.com/poj/judge/internal/verdict"
)

// checkLoneWord judges an output whose first token, where s stands, is the
// whole answer but for its letter case.
func checkLoneWord(s *verdict.Scanner, word string) verdict.Outcome {
	if !s.Is(word) {
		return verdict.Wrong("prints " + s.Quoted() + ", but this problem spells it " + word)
	}
	layout := verdict.Starts(s, 1)
	if s.Scan() {
		return verdict.Surplus(s)
	}
	return layout
}

// isCount reports whether a token is a whole number as printf would write it.
func isCount(token string) bool {
	return token == "0" || token != "" && token[0] != '0' && strings.Trim(token, "0123456789") == ""
}
