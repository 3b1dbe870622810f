package referee

import (
	"io"
	"os"
)

// A scratch is a file that is written again for each case. Text goes through
// files so that a case of any size costs no memory, and so that programs and
// checkers never touch the user's own.
type scratch struct {
	file *os.File
	size int64 // truncating is slow, so old bytes may follow the text
	buf  [4096]byte
}

func (s *scratch) reset() { s.size = 0 }

func (s *scratch) Write(p []byte) (int, error) {
	n, err := s.file.WriteAt(p, s.size)
	s.size += int64(n)
	return n, err
}

func (s *scratch) load(r io.Reader) error {
	s.reset()
	_, err := io.CopyBuffer(s, struct{ io.Reader }{r}, s.buf[:]) // hides WriteTo, which would allocate
	return err
}

func (s *scratch) reader() *io.SectionReader { return io.NewSectionReader(s.file, 0, s.size) }

// lend returns the file, cut to its text and rewound, for a process to read.
func (s *scratch) lend() (*os.File, error) {
	end, err := s.file.Seek(0, io.SeekEnd) // the last process may have written to it
	if err == nil && end > s.size {
		err = s.file.Truncate(s.size)
	}
	if err == nil {
		_, err = s.file.Seek(0, io.SeekStart)
	}
	return s.file, err
}
