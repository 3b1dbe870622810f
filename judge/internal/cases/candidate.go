package cases

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A candidate is a file that may be an input or an answer.
type candidate struct {
	file
	words []word
	// skeleton is the name with a gap for each word, so in/t1.txt and out/t1.txt
	// have the same.
	skeleton string

	paired   bool
	beatenBy *pair // whose input it would have answered, if that had no likelier answer
}

const gap = "\x00"

func newCandidate(f file) *candidate {
	words := wordsIn(f.name)
	skeleton := respell(f.name, words, func(int) string { return gap })
	return &candidate{file: f, words: words, skeleton: skeleton}
}

// classic reports whether c is a NAME.in, a NAME.out or a NAME.ans.
func (c *candidate) classic() bool {
	return slices.Contains([]string{".in", ".out", ".ans"}, extension(c.name))
}

// bare reports whether the file's own name is nothing but a word, as input.txt is.
func (c *candidate) bare() bool {
	ownName := stem(path.Base(c.skeleton))
	return strings.Trim(ownName, gap+".") == ""
}

func (c *candidate) numbered() bool { return hasDigit(path.Base(c.name)) }

// A style is what files have in common that are named alike. in/1.txt and in/2.txt
// are of one style; in/notes.txt and out/1.txt are each of another.
type style struct {
	extension string
	numbered  bool
	words     string
}

func (c *candidate) style() style {
	s := style{extension: extension(c.name), numbered: c.numbered()}
	for _, w := range c.words {
		if w.whole && !w.weak {
			s.words += " " + w.text
		}
	}
	return s
}

// lastSureWord returns the word that says best what a file without a partner is:
// for input/1.out that is out.
func (c *candidate) lastSureWord() (w word, ok bool) {
	for _, w := range slices.Backward(c.words) {
		if w.sure() {
			return w, true
		}
	}
	return word{}, false
}

func (c *candidate) says(r role) bool {
	w, ok := c.lastSureWord()
	return ok && w.role == r
}

// IsArchive reports whether a name is that of a packed file, such as 1.in.gz.
var IsArchive = regexp.MustCompile(`(?i)\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$`).MatchString

var codeOrDocument = regexp.MustCompile(`^\.(c|cc|cpp|cxx|h|hpp|go|py|java|class|rs|js|pas|sh|bat|exe|md|tex|pdf|html|png|jpg)$`)

// programStarts are the first bytes of a script, a Linux program, a library and a
// macOS program.
var programStarts = []string{"#!", "\x7FELF", "!<arch>", "\xCF\xFA\xED\xFE"}

// isData tells a case's file from a source, a document or a program. The name is
// not enough where a compiler could have chosen it: a.out may answer a.in.
func (f Folder) isData(c *candidate) bool {
	ext := extension(c.name)
	mayBeProgram := ext == "" || ext == ".a" || ext == ".o" || path.Base(c.name) == "a.out"
	if !mayBeProgram || !c.regular {
		return !codeOrDocument.MatchString(ext)
	}
	head, err := f.source(c.file).Head(8)
	if err != nil {
		return true // so that the error is reported, if it is a case's file
	}
	return !slices.ContainsFunc(programStarts, func(start string) bool { return strings.HasPrefix(string(head), start) })
}
