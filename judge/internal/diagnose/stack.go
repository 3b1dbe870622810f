package diagnose

import "slices"

// A Stack is the user's lines that a program was in when its time ran out.
type Stack struct {
	Calls []Call // from the outermost inward, each line once
	Cut   bool   // the trace did not reach the outermost calls
}

// A Call is a line of a Stack.
type Call struct {
	File  string
	Line  int
	Text  string
	Times int // that the line is on the stack
}

// timeRanOutIn takes frames as a trace gives them, the innermost first.
func timeRanOutIn(frames []Fault, cut bool) *Fault {
	stack := &Stack{Cut: cut}
	for _, frame := range slices.Backward(frames) {
		known := slices.IndexFunc(stack.Calls, func(c Call) bool { return c.File == frame.File && c.Line == frame.Line })
		if known >= 0 {
			stack.Calls[known].Times++
		} else {
			stack.Calls = append(stack.Calls, Call{File: frame.File, Line: frame.Line, Times: 1})
		}
	}
	innermost := frames[0]
	return &Fault{File: innermost.File, Line: innermost.Line, Message: "the program was here when its time ran out", Stack: stack}
}
