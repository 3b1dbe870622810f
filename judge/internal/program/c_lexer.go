package program

import (
	"iter"
	"strings"
)

// A token is a piece of preprocessed C or C++. The kinds are as fine as rewrite needs.
type token struct {
	kind tokenKind
	text string
}

type tokenKind int

const (
	blank       tokenKind = iota // white space, or a whole line such as # 7 "a.c"
	word                         // main, __int64, or the number 1'000
	stringToken                  // "%d", or several in a row, as a macro leaves them: "%" "I64d"
	opaque                       // a character or a raw string: '{', R"(a "b" c)"
	sign                         // any other single byte: ( or <
)

// tokens yields pieces that together are the whole text.
func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for text != "" {
			kind, length := firstToken(text)
			if !yield(token{kind, text[:length]}) {
				return
			}
			text = text[length:]
		}
	}
}

func firstToken(text string) (kind tokenKind, length int) {
	switch first := text[0]; {
	case first == '#':
		line, _, _ := strings.Cut(text, "\n")
		return blank, len(line)
	case first <= ' ':
		return blank, 1
	case first == '"':
		return stringToken, stringsLength(text)
	case first == '\'':
		return opaque, quotedLength(text)
	case !isWordByte(first):
		return sign, 1
	}
	length = wordLength(text)
	if isRawPrefix(text[:length]) && strings.HasPrefix(text[length:], `"`) {
		return opaque, length + rawLength(text[length:])
	}
	return word, length
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || isDigit(c) || c == '_' || c == '$' || c >= 0x80
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func wordLength(text string) (length int) {
	isNumber := isDigit(text[0])
	for length < len(text) && (isWordByte(text[length]) || isNumber && text[length] == '\'') {
		length++
	}
	return length
}

// quotedLength measures from a quote to the next like it, or else to the line's end.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return i
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

func stringsLength(text string) int {
	length := quotedLength(text)
	for {
		next := strings.TrimLeft(text[length:], " \t")
		if !strings.HasPrefix(next, `"`) {
			return length
		}
		length = len(text) - len(next) + quotedLength(next)
	}
}

func isRawPrefix(word string) bool {
	return word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R"
}

// rawLength measures "x( ... )x", where x is any delimiter.
func rawLength(text string) int {
	delimiter, _, _ := strings.Cut(text[1:], "(")
	closing := ")" + delimiter + `"`
	end := strings.Index(text, closing)
	if end < 0 {
		return quotedLength(text)
	}
	return end + len(closing)
}
