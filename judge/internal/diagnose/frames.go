package diagnose

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"

	"example.com/poj/judge/internal/text"
)

// userFrames returns the frames of a stack trace that lie in the user's files. The
// pattern has groups for a frame's file and line.
func userFrames(trace string, pattern *regexp.Regexp, files map[string]string) (frames []Fault) {
	for _, m := range pattern.FindAllStringSubmatch(trace, -1) {
		abs, _ := filepath.Abs(m[1])
		line, _ := strconv.Atoi(m[2])
		if file := cmp.Or(files[m[1]], files[abs]); file != "" && line > 0 {
			frames = append(frames, Fault{File: file, Line: line})
		}
	}
	return frames
}

// faultAt puts a report at the innermost of some frames. An overflow of the stack
// may strike anywhere, so it is put at a call from the middle, which is one that repeats.
func faultAt(frames []Fault, report string) Fault {
	message := text.Clip(text.Safe(plainly(report)), 150)
	fault := frames[0]
	if message == stackOverflow {
		fault = frames[len(frames)/2]
	}
	fault.Message = message
	return fault
}

func (f Fault) sameLine(other Fault) bool { return f.File == other.File && f.Line == other.Line }
