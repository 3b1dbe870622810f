package proc

import (
	"runtime"
	"sync/atomic"
	"syscall"
	"testing"
	"unsafe"
)

// forEachLocale calls back into Go, and so lets a test collect garbage in the middle of a call.
// It takes two arguments, and ignores any more.
var forEachLocale = kernel32.NewProc("EnumSystemLocalesW")

const installedLocales = 1

// A block is too large for Go to pack it with others, which would hold back its finalizer.
type block [4]uintptr

// watchedBlock returns a block, and a callback for forEachLocale that fails t if the block is garbage.
func watchedBlock(t *testing.T) (*block, uintptr) {
	var collected, looked atomic.Bool
	watched := new(block)
	runtime.SetFinalizer(watched, func(*block) { collected.Store(true) })
	t.Cleanup(func() {
		if !looked.Load() {
			t.Error("Windows did not call back")
		}
	})
	return watched, syscall.NewCallback(func(uintptr) (goOn uintptr) {
		collectGarbage()
		collectGarbage() // whose finalizer runs after all those of the first
		looked.Store(true)
		if collected.Load() {
			t.Error("the block was collected during the call")
		}
		return 0
	})
}

// collectGarbage returns once finalizers have begun to run.
func collectGarbage() {
	done := make(chan struct{})
	runtime.SetFinalizer(new(block), func(*block) { close(done) })
	runtime.GC()
	<-done
}

func TestCallKeepsItsArguments(t *testing.T) {
	args, callback := watchedBlock(t)
	*args = block{callback, installedLocales}
	call(forEachLocale, args[:]...)
}

func TestCallKeepsWhatAnArgumentPointsTo(t *testing.T) {
	pointee, callback := watchedBlock(t)
	call(forEachLocale, callback, installedLocales, uintptr(unsafe.Pointer(pointee)))
}
