package program

import "debug/elf"

// globalsSize returns the bytes that an executable's global variables take if all
// are used. It is 0 where that cannot be told, as for any format but Linux's.
func globalsSize(executable string) (size int64) {
	file, err := elf.Open(executable)
	if err != nil {
		return 0
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD && segment.Flags&elf.PF_W != 0 {
			size += int64(segment.Memsz)
		}
	}
	return size
}
