// Package text moves users' text across the judge's two borders: from a file,
// however it was saved, and to a terminal, whatever it holds.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf16"
	"unicode/utf8"
)

const ctrlZ = 0x1A

// Plain reads r as LF text: it decodes UTF-16 that has a byte-order mark, turns
// CRLF and CR into LF, and drops the mark and a final Ctrl-Z. Other bytes pass
// unchanged, valid UTF-8 or not. A typed line is passed on at once.
func Plain(r io.Reader) io.Reader {
	src := bufio.NewReader(r)
	mark, err := src.Peek(2)
	switch {
	case err != nil:
		// Peek has used the error up, and a terminal would not repeat it.
		src = bufio.NewReader(io.MultiReader(bytes.NewReader(mark), failed{err}))
	case string(mark) == "\xFF\xFE":
		src = bufio.NewReader(&fromUTF16{src: src, order: binary.LittleEndian})
	case string(mark) == "\xFE\xFF":
		src = bufio.NewReader(&fromUTF16{src: src, order: binary.BigEndian})
	case string(mark) != "\xEF\xBB":
		return &plain{src: src}
	}
	if mark, _ = src.Peek(3); string(mark) == "\uFEFF" {
		src.Discard(len(mark))
	}
	return &plain{src: src}
}

// ReadFile returns a whole file as Plain reads it.
func ReadFile(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	content, err = io.ReadAll(Plain(bytes.NewReader(content)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, nil
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }

type plain struct {
	src     *bufio.Reader
	afterCR bool
}

func (p *plain) Read(buf []byte) (n int, err error) {
	for n < len(buf) && (n == 0 || p.src.Buffered() > 0) {
		c, err := p.src.ReadByte()
		if err != nil {
			return n, err
		}
		if c == ctrlZ && p.onlyBlanksLeft() {
			return n, io.EOF
		}
		endsCRLF := c == '\n' && p.afterCR
		p.afterCR = c == '\r'
		if p.afterCR {
			c = '\n'
		}
		if !endsCRLF {
			buf[n] = c
			n++
		}
	}
	return n, nil
}

func (p *plain) onlyBlanksLeft() bool {
	rest, err := p.src.Peek(256) // CP/M padded its last 128-byte record with Ctrl-Z
	if err != io.EOF || len(bytes.Trim(rest, "\x1A\r\n\t ")) > 0 {
		return false
	}
	p.src.Discard(len(rest))
	return true
}

var errBrokenUTF16 = errors.New("broken UTF-16: half a character")

// fromUTF16 sits under a bufio.Reader, whose buffer has room for a character.
type fromUTF16 struct {
	src   *bufio.Reader
	order binary.ByteOrder
	err   error
}

func (u *fromUTF16) Read(buf []byte) (n int, err error) {
	for u.err == nil && n+utf8.UTFMax <= len(buf) && (n == 0 || u.src.Buffered() > 0) {
		c := u.unit()
		if utf16.IsSurrogate(c) {
			if c = utf16.DecodeRune(c, u.unit()); c == utf8.RuneError {
				u.err = errBrokenUTF16
			}
		}
		if u.err == nil {
			n += utf8.EncodeRune(buf[n:], c)
		}
	}
	return n, u.err
}

func (u *fromUTF16) unit() rune {
	pair, err := u.src.Peek(2)
	u.err = err
	if err != nil {
		if len(pair) == 1 && err == io.EOF {
			u.err = errBrokenUTF16
		}
		return 0
	}
	u.src.Discard(len(pair))
	return rune(u.order.Uint16(pair))
}
