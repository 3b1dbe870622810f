package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// options is the command line. A zero limit stands for the default.
type options struct {
	command string
	words   []string // PROBLEM and what follows it
	argv    []string // after --
	flags   []givenFlag

	cpu, searchFor                 time.Duration
	memoryMiB, workers             int
	tolerance                      float64
	json, exact, failfast, verbose bool
	all, icpc                      bool
	checker, validator, gen, ref   string
	casesDir, saveDir              string
	run                            *regexp.Regexp
}

type givenFlag struct {
	name, commands string
	words          []string
}

func (o *options) flagSet() *flag.FlagSet {
	set := flag.NewFlagSet("judge", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	value := func(name, commands string, parse func(string) error) {
		set.Func(name, "", func(s string) error {
			o.flags = append(o.flags, givenFlag{name, commands, []string{"-" + name, s}})
			return parse(s)
		})
	}
	toggle := func(name, commands string, on *bool) {
		set.BoolFunc(name, "", func(s string) (err error) {
			o.flags = slices.DeleteFunc(o.flags, func(f givenFlag) bool { return f.name == name })
			if *on, err = strconv.ParseBool(s); *on {
				o.flags = append(o.flags, givenFlag{name, commands, []string{"-" + name}})
			}
			return err
		})
	}
	const both = "test and hack"
	value("time", both, duration(&o.cpu))
	value("memory", both, number(&o.memoryMiB, 1<<20))
	value("j", both, number(&o.workers, 1024))
	toggle("json", both, &o.json)
	toggle("exact", both, &o.exact)
	value("tolerance", both, fraction(&o.tolerance))
	value("checker", both, path(&o.checker))
	value("validator", both, path(&o.validator))
	value("cases", "test", path(&o.casesDir))
	value("run", "test", func(s string) (err error) { o.run, err = regexp.Compile(s); return err })
	toggle("failfast", "test", &o.failfast)
	toggle("v", "test", &o.verbose)
	value("for", "hack", duration(&o.searchFor))
	toggle("all", "hack", &o.all)
	value("save", "hack", path(&o.saveDir))
	value("gen", "hack", path(&o.gen))
	value("ref", "hack", path(&o.ref))
	toggle("icpc", "check", &o.icpc)
	return set
}

// parse takes flags from anywhere before --.
func (o *options) parse(args []string) error {
	if i := slices.Index(args, "--"); i >= 0 {
		args, o.argv = args[:i], args[i+1:]
	}
	for set := o.flagSet(); len(args) > 0; {
		if err := set.Parse(args); err != nil {
			return fmt.Errorf("%w; see judge help", err)
		}
		if args = set.Args(); len(args) > 0 && o.command == "" {
			o.command, args = args[0], args[1:]
		} else if len(args) > 0 {
			o.words, args = append(o.words, args[0]), args[1:]
		}
	}
	o.workers = cmp.Or(o.workers, runtime.NumCPU())
	if o.command == "explain" || o.command == "check" {
		o.words, o.argv = append(o.words, o.argv...), nil
	}
	return o.conflict()
}

func (o *options) conflict() error {
	given := map[string]bool{}
	for _, f := range o.flags {
		if given[f.name] = true; !strings.Contains(f.commands, o.command) {
			return fmt.Errorf("-%s is a flag of %s, not of %s", f.name, f.commands, o.command)
		}
	}
	for _, pair := range [][2]string{
		{"checker", "validator"}, {"tolerance", "exact"}, {"tolerance", "checker"}, {"tolerance", "validator"}, {"for", "all"},
	} {
		if given[pair[0]] && given[pair[1]] {
			return fmt.Errorf("give -%s or -%s, not both", pair[0], pair[1])
		}
	}
	switch {
	case o.argv != nil && len(o.argv) == 0:
		return errors.New("no command follows --")
	case o.argv != nil && len(o.words) != 1:
		return errors.New("give a PROBLEM and nothing else before -- COMMAND")
	case len(o.words) > 2 && (o.command == "test" || o.command == "hack"):
		return fmt.Errorf("unexpected %q after the program; to run a command with arguments, put -- before it", o.words[2])
	}
	return nil
}

func duration(d *time.Duration) func(string) error {
	return func(s string) (err error) {
		if *d, err = time.ParseDuration(s); err != nil || *d <= 0 || *d > 1000*time.Hour {
			return errors.New("expected a time with its unit, such as 2s or 500ms")
		}
		return nil
	}
}

func number(n *int, most int) func(string) error {
	return func(s string) (err error) {
		if *n, err = strconv.Atoi(s); err != nil || *n < 1 || *n > most {
			return fmt.Errorf("expected a whole number from 1 to %d", most)
		}
		return nil
	}
}

func fraction(f *float64) func(string) error {
	return func(s string) (err error) {
		if *f, err = strconv.ParseFloat(s, 64); err != nil || *f < 0 || math.IsNaN(*f) || math.IsInf(*f, 0) {
			return errors.New("expected a number that is not negative, such as 1e-6")
		}
		return nil
	}
}

func path(p *string) func(string) error {
	return func(s string) error {
		if *p = s; s == "" {
			return errors.New("expected a path")
		}
		return nil
	}
}
