// Package cli holds the judge's commands: flags go in, and a report comes out.
package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

const usage = `usage:
  judge test    [PROBLEM [PROGRAM...]]         run programs on the cases
  judge hack    PROBLEM PROGRAM                find a small input that it fails
  judge run     PROGRAM                        run it on standard input
  judge explain PROBLEM [INPUT WORDS...]       draw the answer step by step
  judge check   PROBLEM INPUT OUTPUT [ANSWER]  be another judge's checker

PROBLEM is pots (or 3414), flipgame (or 1753), or a folder or zip of cases, such
as 1.in and 1.out. PROGRAM is a source file (Go, C, C++, Python or Java), a Go
package folder, an executable, or -- COMMAND ARGS...

test, hack and run:
  -time 1s            CPU limit per case (default: the problem's; a folder 2s)
  -memory 64          memory limit in MiB (default: the problem's; a folder 256)
test and hack:
  -j N                cases at once (default: the number of CPUs)
  -json               print JSON Lines
  -exact              compare byte for byte; the CRLF of Windows is then PE
  -loose              ignore layout and letter case
  -tolerance 1e-6     let numbers differ by this much, absolute or relative
  -checker PROGRAM    let a testlib checker decide
  -validator PROGRAM  let an ICPC output validator decide
test:
  -cases DIR          use a built-in problem's rules on the cases in DIR
  -run REGEXP         run only the cases whose names match
  -failfast           stop at the first failure
  -input "3 5 4"      run one input of a built-in problem, in place of its cases
  -v                  list every case, and show the failing one in full
  -fill               write the program's output as each missing answer
hack:
  -for 10s            how long to search
  -all                try every legal input
  -save DIR           write the failing case into DIR as a new pair
  -input INPUT        with -save: save this input as a case, and run nothing
  -gen PROGRAM        for a folder: prints an input, given a seed (1, 2, ...)
  -ref PROGRAM        for a folder: a solution to trust; without one, hack
                      looks only for crashes and broken limits
check:
  -icpc               judge check -icpc PROBLEM INPUT ANSWER FEEDBACK_DIR <OUTPUT

examples:
  judge test pots mine.cpp
  judge test my-cases -time 500ms -- ruby mine.rb
  judge hack flipgame Main.java
  judge hack my-cases mine.cpp -gen gen.py -ref brute.cpp
  judge explain pots 3 5 4

exit status: 0 all is well, 1 the program is rejected, 2 any other trouble`

const (
	exitOK = iota
	exitRejected
	exitTrouble
)

// A console is the judge's own streams.
type console struct {
	in  *os.File
	out *report.Printer
	// takeSignals keeps Ctrl-C from ending the judge at once, for a command that must tidy up.
	takeSignals func()
}

// A command returns its exit status, unless there is an error.
type command func(config, console) (status int, err error)

var commands = map[string]command{"test": test, "hack": hack, "run": run, "explain": explain, "check": check}

// Main runs the command that args name, and returns the exit status.
func Main(args []string) int {
	var cfg config
	parseErr := cfg.parse(args)
	out := report.NewPrinter(os.Stdout, os.Stderr, cfg.json)
	trouble := exitTrouble
	if cfg.command == "check" {
		trouble = verdict.CheckerFailure // 2 would be taken for PE
	}
	status, err := dispatch(cfg, parseErr, console{in: os.Stdin, out: out, takeSignals: exitOnInterrupt(trouble)})
	if err := cmp.Or(out.Err(), err); err != nil {
		out.Note(err.Error())
		return trouble
	}
	return status
}

// dispatch complains of a misspelt command before it complains of its flags.
func dispatch(cfg config, parseErr error, con console) (status int, err error) {
	if errors.Is(parseErr, flag.ErrHelp) || cfg.command == "help" {
		con.out.Lines(strings.Split(usage, "\n")...)
		return exitOK, nil
	}
	if cfg.command == "" && parseErr != nil {
		return 0, parseErr
	}
	run, known := commands[cfg.command]
	if !known {
		return 0, fmt.Errorf("%q is not a command; expected test, hack, run, explain, check or help", cfg.command)
	}
	if parseErr != nil {
		return 0, parseErr
	}
	return run(cfg, con)
}
