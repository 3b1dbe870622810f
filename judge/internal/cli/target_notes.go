package cli

// This file says what the judge has made of the files of a folder.

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/text"
)

// rivalAnswers names each file that could be the answer to a case, and differs from the
// one that is used. It returns "" if there is none.
func (t target) rivalAnswers(cfg config) string {
	if len(t.found.Rivals) == 0 {
		return ""
	}
	answers := map[string]cases.Source{}
	for _, c := range t.found.Cases {
		answers[c.Name] = c.Answer
	}
	var lines []string
	for _, r := range t.found.Rivals {
		if used, isRun := answers[r.Case]; isRun && cfg.differ(used, cfg.asRead(r.Text)) {
			lines = append(lines, text.Safe(fmt.Sprintf("case %s is judged by %s, and not by %s", r.Case, r.Used, r.Other)))
		}
	}
	if lines == nil {
		return ""
	}
	return "warning: two files could be the answer, and they differ; remove the wrong one\n" + strings.Join(lines, "\n")
}

// differ is false of a text that cannot be read.
func (c config) differ(one, other cases.Source) bool {
	var agree bool
	err := one(func(first io.Reader) error {
		return other(func(second io.Reader) (err error) {
			agree, err = c.rules.Agree(first, second)
			return err
		})
	})
	return err == nil && !agree
}

// notRun names, in one line, the files that could be taken for cases.
func (t target) notRun() string {
	if len(t.found.NotRun) == 0 {
		return ""
	}
	return text.Safe("not taken as cases in "+t.path+": "+someOf(t.found.NotRun)) + unreadableNames(t.found.NotRun)
}

func unreadableNames(names []string) string {
	if utf8.ValidString(strings.Join(names, "/")) {
		return ""
	}
	return "\nSome names are not UTF-8, and may be GBK. If they are cases, unpack or rename them so that they can be read."
}

// noCases is the error for a target without any, and says what it holds instead.
func (t target) noCases() error {
	files := t.found.AllFiles()
	holds := "It holds no files."
	if len(files) > 0 {
		holds = "It holds " + text.Safe(someOf(files)) + "." + unreadableNames(files)
	}
	if i := slices.IndexFunc(files, cases.IsArchive); i >= 0 {
		holds += "\nThe judge does not look inside " + text.Safe(files[i]) + ": unpack it first."
	}
	return fmt.Errorf("%s has no cases: expected pairs such as 1.in and 1.out, or inputs and -fill\n%s", t.path, holds)
}

// someOf lists a few file names, and counts the rest.
func someOf(names []string) string {
	const most = 6
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	listed, rest := names[:most-1], names[most-1:]
	return strings.Join(listed, ", ") + ", and " + text.Count(len(rest), "more file")
}
