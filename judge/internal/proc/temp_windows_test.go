package proc

import (
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"unsafe"
)

// rightsOf returns a folder's access list, in the notation that mkdirPrivate uses.
func rightsOf(t *testing.T, dir string) string {
	const accessList, revision = 4, 1
	advapi32 := syscall.NewLazyDLL("advapi32.dll")
	name, _ := syscall.UTF16PtrFromString(dir)
	var descriptor [4096]byte
	var size uint32
	ok, err := call(advapi32.NewProc("GetFileSecurityW"),
		uintptr(unsafe.Pointer(name)), accessList, uintptr(unsafe.Pointer(&descriptor)), uintptr(len(descriptor)), uintptr(unsafe.Pointer(&size)))
	if ok == 0 {
		t.Fatal(err)
	}
	var rights *uint16
	ok, err = call(advapi32.NewProc("ConvertSecurityDescriptorToStringSecurityDescriptorW"),
		uintptr(unsafe.Pointer(&descriptor)), revision, accessList, uintptr(unsafe.Pointer(&rights)), uintptr(unsafe.Pointer(&size)))
	if ok == 0 {
		t.Fatal(err)
	}
	return syscall.UTF16ToString(unsafe.Slice(rights, size))
}

func TestFolderInProgramDataIsPrivate(t *testing.T) {
	dir, err := MkdirForTools(`C:\Users\张三\Temp`)
	if err != nil {
		t.Fatal(err)
	}
	defer syscall.Rmdir(dir)
	otherUsers := regexp.MustCompile(`;(WD|BU|AU)\)`) // everyone, the users, and those who have logged in
	if shared := rightsOf(t, filepath.Dir(dir)); !otherUsers.MatchString(shared) {
		t.Skipf("needs a ProgramData that is open to other users, not %s", shared)
	}
	if rights := rightsOf(t, dir); otherUsers.MatchString(rights) {
		t.Errorf("%s is open to other users: %s", dir, rights)
	}
}
