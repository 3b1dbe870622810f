package cli

import (
	"io"
	"strings"
)

// explain draws the answer to each case in its words, or on standard input.
func explain(cfg config, con console) (status int, err error) {
	p, err := namedProblem(cfg.words)
	if err != nil {
		return 0, err
	}
	var source io.Reader = con.in
	if len(cfg.words) > 1 {
		source = strings.NewReader(strings.Join(cfg.words[1:], " "))
	}
	var gap []string
	for in, err := range p.Inputs(source) {
		if err != nil || con.out.Err() != nil {
			return 0, err
		}
		con.out.Lines(append(gap, in.Explain()...)...)
		gap = []string{""}
	}
	return exitOK, nil
}
