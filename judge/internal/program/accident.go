package program

// This file tells a compiler's accident from its refusal of a source.
//
// An accident needs evidence: a signal, or the compiler's own words for having been killed,
// having crashed, or having run out of memory or processes. It says nothing of the source, so it
// must lead neither to CE nor to an older dialect, in which the source may mean something else.
// Every other failure is a refusal. The rule cannot be the other way round, because a refusal has
// no fixed form: the user's flags can make it JSON, and a file's name can be anything.

import (
	"errors"
	"regexp"
	"runtime"
)

var errAccident = errors.New("the compiler was killed, crashed or ran out of memory or processes, twice running")

const (
	// onlyNames matches a start of a line such as "g++: fatal error: ". After a place such as
	// "a.c:1:2: error: ", or in a quoted line, a phrase may be the source's.
	onlyNames = `([^\s:"#][^:"#|\n]*: )*`

	accidentPhrase = `(` +
		`[\w ]+ signal terminated program|\w+ terminated with signal|internal compiler error|(virtual )?memory exhausted|` + // GCC
		`\w+ command failed due to signal|clang frontend command failed|` + // Clang
		`signal: |out of memory|[Cc]annot allocate memory|[Rr]esource temporarily unavailable|` + // Go, and any other
		`# There is insufficient memory|(Exception in thread "\w+" )?java\.lang\.OutOfMemoryError|` + // Java
		`An exception has occurred in the compiler` + // javac
		`)`

	// crashAtAPlace is GCC's own all the same: the source's words would follow "error: ".
	crashAtAPlace = `[^:\n]+(:\d+)+: internal compiler error: `
)

// ownWords finds a line in which the compiler itself tells of an accident. It may start with a drive, such as C:.
var ownWords = regexp.MustCompile(`(?m)^([A-Za-z]:)?(` + onlyNames + accidentPhrase + `|` + crashAtAPlace + `)`)

// isAccident is given the exit status of a compiler that has failed, or -1 for a signal.
func isAccident(exitStatus int, printed string) bool {
	const firstWindowsCrash = 0xC0000000
	signalled := uint32(exitStatus) >= firstWindowsCrash // as is -1
	signalledInScript := 128 < exitStatus && exitStatus < 160
	killedOnWindows := runtime.GOOS == "windows" && printed == "" // which leaves no other trace
	return signalled || signalledInScript || killedOnWindows || ownWords.MatchString(printed)
}
