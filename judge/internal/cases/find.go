package cases

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"unicode/utf8"
)

// Found is what a folder holds.
type Found struct {
	Cases   []Case            // in natural order
	Missing map[string]string // by case: the path for an answer that is not there yet
	NotRun  []string          // files and folders that could be taken for cases
	Rivals  []Rival
	folder  Folder
	files   []file // of the cases
}

// AllFiles lists the folder's files, whether or not they belong to a case.
func (found Found) AllFiles() (names []string) {
	for _, f := range found.folder.files {
		names = append(names, f.name)
	}
	return names
}

// Close closes the folder.
func (found Found) Close() { found.folder.Close() }

// CheckUnchanged returns an error if a case's file has been written since it was listed.
func (found Found) CheckUnchanged() error { return found.folder.checkUnchanged(found.files...) }

// Find pairs the files of f, in three steps:
//
//  1. It looks in each path for words that say input or answer (word.go).
//  2. It pairs the files whose paths differ only in such words (pair.go).
//  3. It decides what each file that is left over is (leftOver, below).
//
// A file that lacks its partner is an error, except that with unanswered, an input
// alone is a case without an answer.
func (f Folder) Find(unanswered bool) (Found, error) {
	s := &survey{
		Found:      Found{folder: f, Missing: map[string]string{}},
		unanswered: unanswered,
		caseNames:  map[string]bool{},
		notRun:     map[string]bool{},
		examples:   map[style]*pair{},
	}
	data, code := s.sortFiles()
	data, copies := splitCopies(data)
	for _, c := range copies {
		s.notRun[c.name] = true
	}
	pairs, doubtful := dropDoubtful(pairUp(data))
	s.nameAsNotRun(doubtful)
	s.nameAsNotRun(pairUp(code))
	for _, p := range pairs { // the classic ones come first, and so get the short names
		s.addPair(p)
	}
	s.noteLeftOvers(data)
	for _, c := range data {
		if !c.regular {
			return Found{}, fmt.Errorf("%s is not a regular file", f.name(c.name))
		}
		if c.paired {
			continue
		}
		if err := s.leftOver(c); err != nil {
			return Found{}, err
		}
	}
	s.NotRun = slices.Sorted(maps.Keys(s.notRun))
	s.Rivals = s.findRivals(pairs, data)
	sortNaturally(s.Cases)
	return s.Found, nil
}

// A survey is one call of Find, under way.
type survey struct {
	Found
	unanswered bool
	caseNames  map[string]bool
	notRun     map[string]bool
	examples   map[style]*pair // for each style, a pair that has a file of it
	hasClassic bool            // one of the pairs is classic

	strayAnswers map[string]*candidate // by subject: those without an input
	hasPlainCase bool                  // some file is beyond doubt named like a case
}

// invalidFolder holds an ICPC package's tests of its own validators.
var invalidFolder = regexp.MustCompile(`^(.*?/)??invalid_(input|output|answer)s?/`)

// sortFiles tells what may belong to a case from archives, sources, programs and documents.
func (s *survey) sortFiles() (data, code []*candidate) {
	for _, f := range s.folder.files {
		if dir := invalidFolder.FindString(f.name); dir != "" {
			s.notRun[dir] = true
			continue
		}
		if IsArchive(originalOf(f.name)) {
			s.notRun[f.name] = true
			continue
		}
		c := newCandidate(f)
		if !s.folder.isData(c) {
			code = append(code, c)
		} else if c.regular || c.classic() { // a FIFO called 1.in is an error, and any other is ignored
			data = append(data, c)
		}
	}
	return data, code
}

func (s *survey) nameAsNotRun(pairs []*pair) {
	for _, p := range pairs {
		s.notRun[p.input.name] = true
		s.notRun[p.answer.name] = true
	}
}

func (s *survey) addPair(p *pair) {
	p.caseName = s.addCase(p.input, s.folder.source(p.answer.file))
	s.files = append(s.files, p.answer.file)
	s.examples[p.input.style()] = p
	s.examples[p.answer.style()] = p
	if p.classic {
		s.hasClassic = true
	}
}

// addCase calls 1.in's case 1. If there is a 1.input as well, its case keeps the extension.
func (s *survey) addCase(in *candidate, answer Source) (name string) {
	name = stem(in.name)
	if s.caseNames[name] {
		name = in.name
	}
	s.caseNames[name] = true
	s.Cases = append(s.Cases, Case{Name: name, Input: s.folder.source(in.file), Answer: answer, InputFile: s.folder.name(in.name)})
	s.files = append(s.files, in.file)
	return name
}

// leftOver decides what a file without a partner is: nothing, a case to be
// answered, an error, or a file to be named as not run.
func (s *survey) leftOver(c *candidate) error {
	winner := c.beatenBy
	if winner != nil && c.says(output) && winner.answerWord.role == answer {
		s.notRun[c.name] = true // 1.out beside 1.ans is what the user's program printed
		return nil
	}
	needsPartner := s.needsPartner(c)
	if s.looksUnrelated(c) && !needsPartner {
		// A name in GBK or the like may hold words that the judge cannot read.
		if winner != nil || !utf8.ValidString(c.name) {
			s.notRun[c.name] = true
		}
		return nil
	}
	switch {
	case winner != nil && c.classic():
		return fmt.Errorf("%s has two answers, %s and %s: remove one",
			s.folder.name(winner.input.name), path.Base(winner.answer.name), path.Base(c.name))
	case s.isInput(c):
		return s.loneInput(c, needsPartner)
	case needsPartner && winner == nil:
		return fmt.Errorf("%s has no input: add one, or remove it", s.folder.name(c.name))
	}
	s.notRun[c.name] = true
	return nil
}

// looksUnrelated is true of notes.txt, which has no word, and of an input.txt that
// lies at the top of a folder with cases.
func (s *survey) looksUnrelated(c *candidate) bool {
	if _, hasWord := c.lastSureWord(); !hasWord {
		return true
	}
	hasPairs := len(s.examples) > 0
	return hasPairs && c.bare() && path.Dir(c.name) == "."
}

// needsPartner reports whether c alone is half a case, and so an error. A 2.in or a 2.out
// always is. Any other name is only if the folder names its cases that way: in/2.txt is half
// a case beside in/1.txt and out/1.txt. But a folder with a pair such as 1.in and 1.out
// names its cases by those extensions, so there any other file may stand alone.
func (s *survey) needsPartner(c *candidate) bool {
	if c.classic() {
		return true
	}
	if s.hasClassic || s.examples[c.style()] == nil {
		return false
	}
	return c.numbered() || !s.looksUnrelated(c)
}

// isInput goes by c's word, or else by its style: 02 is an input beside 01 and 01.a.
func (s *survey) isInput(c *candidate) bool {
	if w, hasWord := c.lastSureWord(); hasWord {
		return w.role == input
	}
	example := s.examples[c.style()]
	return example != nil && example.input.style() == c.style()
}
