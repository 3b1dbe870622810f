// Package cases says what a case is, finds the cases in a folder, and saves new
// ones there.
package cases

import (
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/poj/judge/internal/text"
)

// A Case is an input, and the answer to it.
type Case struct {
	Name   string
	Number int // of a case that a search made: its rank, or its seed
	Input  Source
	Answer Source // nil if there is none yet

	InputFile string // if it lies in a folder
}

// A Source hands a text of any size to use: the same text at every call.
type Source func(use func(io.Reader) error) error

// Literal returns the source of a string.
func Literal(s string) Source {
	return func(use func(io.Reader) error) error { return use(strings.NewReader(s)) }
}

// File returns the source of a file on disk.
func File(path string) Source {
	return opening(path, func() (io.ReadCloser, error) { return os.Open(path) })
}

// opening returns a source whose errors have the given name in them.
func opening(name string, open func() (io.ReadCloser, error)) Source {
	return func(use func(io.Reader) error) error {
		r, err := open()
		if err == nil {
			defer r.Close()
			err = use(r)
		}
		if err != nil && !strings.Contains(err.Error(), name+":") {
			return fmt.Errorf("%s: %w", name, err)
		}
		return err
	}
}

// Plain returns s as LF text, however it was saved.
func (s Source) Plain() Source {
	return func(use func(io.Reader) error) error {
		return s(func(r io.Reader) error { return use(text.Plain(r)) })
	}
}

// After returns s, to be read only once prepare has succeeded.
func (s Source) After(prepare func() error) Source {
	return func(use func(io.Reader) error) error {
		if err := prepare(); err != nil {
			return err
		}
		return s(use)
	}
}

// WriteTo copies the text to w.
func (s Source) WriteTo(w io.Writer) (size int64, err error) {
	err = s(func(r io.Reader) error {
		var buffer []byte // most texts are tiny, so none, or less than io.Copy's 32 KiB
		if _, writesItself := r.(io.WriterTo); !writesItself {
			buffer = make([]byte, 4096)
		}
		size, err = io.CopyBuffer(w, r, buffer)
		return err
	})
	return size, err
}

// Head returns at most the first n bytes.
func (s Source) Head(n int64) (head []byte, err error) {
	err = s(func(r io.Reader) error {
		head, err = io.ReadAll(io.LimitReader(r, n))
		return err
	})
	return head, err
}
