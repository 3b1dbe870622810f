//go:build !linux

package proc

import (
	"errors"
	"os"
)

// CanServe is false: only on Linux can the judge see all that a Server leaves behind.
func CanServe() bool { return false }

// A Server never exists on this system.
type Server struct{}

func Serve(Command, ...*os.File) (*Server, error) { return nil, errors.ErrUnsupported }

func (*Server) Printed() ([]byte, error) { return nil, errors.ErrUnsupported }
func (*Server) MemoryKB() int64          { return 0 }
func (*Server) HasStrays() bool          { return false }
func (*Server) End()                     {}
