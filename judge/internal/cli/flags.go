package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/poj/judge/internal/report"
	"example.com/poj/judge/internal/verdict"
)

// A config is the command line. A zero limit stands for the default.
type config struct {
	self    string // how the judge was called
	command string
	words   []string // what is neither the command nor a flag
	argv    []string // after --
	given   []givenFlag

	cpu, searchFor                time.Duration
	memoryMiB, workers            int
	rules                         verdict.Rules
	json, failfast, verbose, fill bool
	all, icpc                     bool
	checker, validator, gen, ref  string
	casesDir, saveDir, input      string
	run                           *regexp.Regexp
}

type givenFlag struct {
	name     string
	commands []string // that take it
	words    []string
}

func (c *config) flagSet() *flag.FlagSet {
	set := flag.NewFlagSet("judge", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	value := func(name string, parse func(string) error, commands ...string) {
		set.Func(name, "", func(s string) error {
			c.given = append(c.given, givenFlag{name, commands, []string{"-" + name, s}})
			return parse(s)
		})
	}
	toggle := func(name string, on *bool, commands ...string) {
		set.BoolFunc(name, "", func(s string) (err error) {
			c.given = slices.DeleteFunc(c.given, func(f givenFlag) bool { return f.name == name })
			*on, err = strconv.ParseBool(s)
			if *on {
				c.given = append(c.given, givenFlag{name, commands, []string{"-" + name}})
			}
			return err
		})
	}
	value("time", duration(&c.cpu), "test", "hack", "run")
	value("memory", number(&c.memoryMiB, 1<<20, "MiB, with no unit"), "test", "hack", "run")
	value("j", number(&c.workers, 1024, "cases"), "test", "hack")
	toggle("json", &c.json, "test", "hack")
	toggle("exact", &c.rules.Exact, "test", "hack")
	toggle("loose", &c.rules.Loose, "test", "hack")
	value("tolerance", fraction(&c.rules.Tolerance), "test", "hack")
	value("checker", path(&c.checker), "test", "hack")
	value("validator", path(&c.validator), "test", "hack")
	value("cases", path(&c.casesDir), "test")
	value("run", pattern(&c.run), "test")
	toggle("failfast", &c.failfast, "test")
	toggle("v", &c.verbose, "test")
	toggle("fill", &c.fill, "test")
	value("for", duration(&c.searchFor), "hack")
	toggle("all", &c.all, "hack")
	value("save", path(&c.saveDir), "hack")
	value("input", nonEmpty(&c.input, "an input"), "test", "hack")
	value("gen", path(&c.gen), "hack")
	value("ref", path(&c.ref), "hack")
	toggle("icpc", &c.icpc, "check")
	return set
}

// parse fills c from the command line, as far as it is right. Flags may stand
// anywhere before --.
func (c *config) parse(osArgs []string) error {
	c.self = osArgs[0]
	c.workers = runtime.NumCPU()
	args := osArgs[1:]
	if len(args) == 0 {
		return flag.ErrHelp
	}
	if i := slices.Index(args, "--"); i >= 0 {
		args, c.argv = args[:i], args[i+1:]
	}
	set := c.flagSet()
	for !c.restIsForeign() {
		if err := set.Parse(args); err != nil { // it stops at the first word that is no flag
			return fmt.Errorf("%w; see judge help", err)
		}
		if set.NArg() == 0 {
			break
		}
		if c.command == "" {
			c.command = set.Arg(0)
		} else {
			c.words = append(c.words, set.Arg(0))
		}
		args = set.Args()[1:]
	}
	if c.command == "explain" || c.command == "check" { // they run no COMMAND
		c.words = append(c.words, c.argv...)
		c.argv = nil
	} else {
		c.words = expandPatterns(c.words)
	}
	return c.conflict()
}

// restIsForeign is true after check -icpc PROBLEM INPUT ANSWER FEEDBACK_DIR. What
// follows is the other judge's flags, and means nothing here.
func (c config) restIsForeign() bool { return c.icpc && len(c.words) >= 4 }

// exclusive lists sets of flags of which only one may be given.
var exclusive = [][]string{
	{"checker", "validator", "tolerance"}, {"checker", "validator", "loose"}, {"exact", "tolerance"}, {"exact", "loose"}, {"for", "all"},
	{"input", "cases"}, {"input", "run"}, {"input", "fill"},
}

func (c config) conflict() error {
	for i, f := range c.given {
		if c.command != "" && !slices.Contains(f.commands, c.command) {
			return fmt.Errorf("-%s is a flag of %s, not of %s", f.name, strings.Join(f.commands, " and "), c.command)
		}
		for _, earlier := range c.given[:i] {
			hasBoth := func(set []string) bool { return slices.Contains(set, f.name) && slices.Contains(set, earlier.name) }
			if f.name != earlier.name && slices.ContainsFunc(exclusive, hasBoth) {
				return fmt.Errorf("give -%s or -%s, not both", earlier.name, f.name)
			}
		}
	}
	switch {
	case c.argv != nil && len(c.argv) == 0:
		return errors.New("no command follows --")
	case c.argv != nil && c.command == "run" && len(c.words) > 0:
		return errors.New("give a PROGRAM or -- COMMAND, not both")
	case c.argv != nil && c.command != "run" && len(c.words) != 1:
		return errors.New("give a PROBLEM and nothing else before -- COMMAND")
	case len(c.words) > 2 && (c.command == "hack" || c.fill):
		return fmt.Errorf("unexpected %q after the program; to run a command with arguments, put -- before it", c.words[2])
	case c.input != "" && c.saveDir == "" && c.command == "hack":
		return errors.New("in hack, -input goes with -save DIR; to judge one input, use judge test")
	}
	return nil
}

// programsNamed returns the names for the words that stand for PROGRAM, or the one name
// "" if there are none.
func (c config) programsNamed(words []string) []string {
	if c.argv != nil {
		return []string{report.CommandLine(c.argv)}
	}
	if len(words) == 0 {
		return []string{""}
	}
	return words
}

// several reports whether more than one program is to be judged.
func (c config) several() bool { return len(c.words) > 2 }

// wideTolerance warns of a slip such as 1e6 for 1e-6, or else returns "".
func (c config) wideTolerance() string {
	if c.rules.Tolerance < 1 {
		return ""
	}
	return "warning: a -tolerance of 1 or more accepts a number that is wrong by 100%; a usual one is 1e-6"
}
