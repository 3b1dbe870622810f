package engine

import (
	"bytes"
	"io"
	"os"
)

// A spool holds a text of any size: in memory while it is small, then in a file.
type spool struct {
	tempDir string
	size    int64
	small   []byte
	file    *os.File
}

func (r *Runner) newSpool() *spool { return &spool{tempDir: r.tempDir} }

func (s *spool) Write(p []byte) (n int, err error) {
	const inMemory = 64 << 10
	s.size += int64(len(p))
	if s.size <= inMemory {
		s.small = append(s.small, p...)
		return len(p), nil
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp(s.tempDir, "text"); err != nil {
			return 0, err
		}
		if _, err = s.file.Write(s.small); err != nil {
			return 0, err
		}
	}
	return s.file.Write(p)
}

func (s *spool) reader() *io.SectionReader {
	if s.file == nil {
		return io.NewSectionReader(bytes.NewReader(s.small), 0, s.size)
	}
	return io.NewSectionReader(s.file, 0, s.size)
}

// source is a cases.Source, until the spool is discarded.
func (s *spool) source(use func(io.Reader) error) error { return use(s.reader()) }

func (s *spool) discard() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}
