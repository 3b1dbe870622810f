package proc

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"unsafe"
)

var parseDescriptor = syscall.NewLazyDLL("advapi32.dll").NewProc("ConvertStringSecurityDescriptorToSecurityDescriptorW")

// MkdirForTools makes a private temporary folder. A linker cannot open that of a user with a
// Chinese name, so then it goes into ProgramData, where Windows lets every user make one.
func MkdirForTools(parent string) (string, error) {
	if shared := os.Getenv("ProgramData"); !ToolsTake(parent) && shared != "" {
		dir := filepath.Join(shared, fmt.Sprint("judge", rand.Uint32()))
		if mkdirPrivate(dir) == nil {
			return dir, nil
		}
	}
	return os.MkdirTemp(ForTools(parent), "judge")
}

// mkdirPrivate is needed because os.Mkdir ignores its mode here: the folder would inherit
// every user's right to read it, and to add a header or a DLL.
func mkdirPrivate(dir string) error {
	// Nothing is inherited (P). The system, the administrators and the owner have full access.
	const rights, revision = "D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)", 1
	wideRights, _ := syscall.UTF16PtrFromString(rights)
	wideDir, err := syscall.UTF16PtrFromString(dir)
	if err != nil {
		return err
	}
	var security syscall.SecurityAttributes
	security.Length = uint32(unsafe.Sizeof(security))
	ok, err := call(parseDescriptor, uintptr(unsafe.Pointer(wideRights)), revision, uintptr(unsafe.Pointer(&security.SecurityDescriptor)), 0)
	if ok == 0 {
		return err
	}
	defer syscall.LocalFree(syscall.Handle(security.SecurityDescriptor))
	return syscall.CreateDirectory(wideDir, &security)
}
