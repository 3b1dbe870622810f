package main

import "strings"

// explain draws the answer to each case in its words, or on standard input.
func explain(a *app) (status int, err error) {
	p, err := builtIn(a.words)
	if err != nil {
		return 0, err
	}
	source := a.stdin
	if len(a.words) > 1 {
		source = strings.NewReader(strings.Join(a.words[1:], " "))
	}
	var gap []string
	for in, err := range p.Inputs(source) {
		if err != nil || a.out.Err != nil {
			return 0, err
		}
		a.out.Lines(append(gap, in.Explain()...)...)
		gap = []string{""}
	}
	return exitOK, nil
}
