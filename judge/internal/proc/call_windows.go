package proc

import (
	"runtime"
	"syscall"
)

// call is the one way to a function of a DLL. LazyProc.Call puts its slice of arguments on the
// heap, where Go's runtime (1.23 and 1.26) holds it only by a uintptr, so it could be collected
// before Windows has read it. The directive keeps alive what an argument points to.
//
// As for LazyProc.Call, the error is never nil, and means something only if the result says so.
//
//go:uintptrescapes
func call(function *syscall.LazyProc, args ...uintptr) (result uintptr, lastErr error) {
	result, _, lastErr = function.Call(args...)
	runtime.KeepAlive(args)
	return result, lastErr
}
