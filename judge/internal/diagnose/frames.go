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
		line, _ := strconv.Atoi(m[2])
		if file := userFile(m[1], files); file != "" && line > 0 {
			frames = append(frames, Fault{File: file, Line: line})
		}
	}
	return frames
}

// userFile returns the user's name for a file of a trace, or "" if it is not the user's.
// A Mac's sanitizers leave out the folder, which will do unless two files share the name.
func userFile(traced string, files map[string]string) string {
	abs, _ := filepath.Abs(traced)
	if file := cmp.Or(files[traced], files[abs]); file != "" {
		return file
	}
	var namesakes []string
	for path, file := range files {
		if filepath.Base(path) == traced {
			namesakes = append(namesakes, file)
		}
	}
	if len(namesakes) != 1 {
		return ""
	}
	return namesakes[0]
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
