package engine

import (
	"io"
	"os"

	"example.com/poj/judge/internal/cases"
)

// An InputFile is a standard input that serves one case after another. A program
// cannot write to it, and it is a copy, so the user's file is safe even if it could.
type InputFile struct {
	Stdin  *os.File // read-only
	writer *os.File
}

// NewInputFile makes an empty one in dir.
func NewInputFile(dir string) (*InputFile, error) {
	writer, err := os.CreateTemp(dir, "input")
	if err != nil {
		return nil, err
	}
	stdin, err := os.Open(writer.Name())
	if err != nil {
		writer.Close()
		return nil, err
	}
	return &InputFile{Stdin: stdin, writer: writer}, nil
}

// Load replaces the content, and goes back to its start.
func (f *InputFile) Load(input cases.Source) (size int64, err error) {
	size, err = input.WriteTo(io.NewOffsetWriter(f.writer, 0))
	if err != nil {
		return 0, err
	}
	end, err := f.Stdin.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	if end > size { // truncating is slow, and seldom needed
		if err := f.writer.Truncate(size); err != nil {
			return 0, err
		}
	}
	_, err = f.Stdin.Seek(0, io.SeekStart)
	return size, err
}

// untouched reports whether nothing has been read since Load.
func (f *InputFile) untouched() bool {
	offset, err := f.Stdin.Seek(0, io.SeekCurrent)
	return err == nil && offset == 0
}

// Remove closes and deletes the file.
func (f *InputFile) Remove() {
	f.writer.Close()
	f.Stdin.Close()
	os.Remove(f.writer.Name())
}
