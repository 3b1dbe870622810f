package cli

// Each function here returns a parser that stores one kind of flag value.

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"time"
)

func duration(into *time.Duration) func(string) error {
	return func(s string) error {
		d, err := time.ParseDuration(s)
		if err != nil || d <= 0 || d > 1000*time.Hour {
			return errors.New("expected a time with its unit, such as 2s or 500ms")
		}
		*into = d
		return nil
	}
}

func number(into *int, most int, unit string) func(string) error {
	return func(s string) error {
		n, err := strconv.Atoi(s)
		if err != nil || n < 1 || n > most {
			return fmt.Errorf("expected a whole number from 1 to %d (%s)", most, unit)
		}
		*into = n
		return nil
	}
}

func fraction(into *float64) func(string) error {
	return func(s string) error {
		f, err := strconv.ParseFloat(s, 64)
		if err != nil || f < 0 || math.IsNaN(f) || math.IsInf(f, 0) {
			return errors.New("expected a number that is not negative, such as 1e-6")
		}
		*into = f
		return nil
	}
}

func pattern(into **regexp.Regexp) func(string) error {
	return func(s string) (err error) {
		*into, err = regexp.Compile(s)
		return err
	}
}

func nonEmpty(into *string, what string) func(string) error {
	return func(s string) error {
		if s == "" {
			return errors.New("expected " + what)
		}
		*into = s
		return nil
	}
}

func path(into *string) func(string) error { return nonEmpty(into, "a path") }
