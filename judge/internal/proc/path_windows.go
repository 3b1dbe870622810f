package proc

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode"
)

// ToolsTake reports whether a path reaches a compiler as it is written. GCC, Java and any
// C program get their arguments in the code page, and code pages agree only on ASCII.
func ToolsTake(path string) bool {
	return !strings.ContainsFunc(path, func(char rune) bool { return char > unicode.MaxASCII })
}

// ForTools returns a file's short name, such as C:\Users\5F20~1, which the code page can
// spell. That serves the preprocessor, but not a recent linker: on a Chinese Windows it is
// not ASCII. On a disk that keeps no short names, ForTools returns the path as it is.
func ForTools(path string) string {
	if ToolsTake(path) {
		return path
	}
	long, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return path
	}
	short := make([]uint16, syscall.MAX_LONG_PATH)
	if _, err := syscall.GetShortPathName(long, &short[0], uint32(len(short))); err != nil {
		return path
	}
	return syscall.UTF16ToString(short)
}

// SettingsFor puts a compiler's folder first on PATH. The parts of GCC look there for their
// DLLs, and neither Dev-C++ nor Code::Blocks adds it.
func SettingsFor(compiler string) []string {
	return []string{"PATH=" + filepath.Dir(compiler) + ";" + os.Getenv("PATH")}
}

// NamedAsProgram is needed because exec.LookPath takes a file with any extension for one.
func NamedAsProgram(path string) bool {
	return slices.Contains([]string{".exe", ".com", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path)))
}
