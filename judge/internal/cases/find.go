package cases

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Found is what a folder holds.
type Found struct {
	Cases   []Case            // in natural order
	Missing map[string]string // by case: the path for an answer that is not there yet
	NotRun  []string          // files and folders that could be taken for cases
	folder  Folder
	files   []file // of the cases
}

// CheckUnchanged returns an error if a case's file has been written since it was listed.
func (found Found) CheckUnchanged() error { return found.folder.checkUnchanged(found.files...) }

// invalidFolder holds an ICPC package's tests of its own validators.
var invalidFolder = regexp.MustCompile(`^(.*?/)??invalid_(input|output|answer)s?/`)

// Find pairs the files of f. Half a pair is an error, except that with
// unanswered, an input alone is a case without an answer.
func (f Folder) Find(unanswered bool) (Found, error) {
	var halves, code []*half
	notRun := map[string]bool{}
	for _, file := range f.files {
		if dir := invalidFolder.FindString(file.name); dir != "" {
			notRun[dir] = true
		} else if h := newHalf(file); !f.isData(h) {
			code = append(code, h)
		} else if h.regular || h.usual() {
			halves = append(halves, h)
		}
	}
	pairs, scratch := withoutScratch(matchUp(halves))
	for _, p := range append(scratch, matchUp(code)...) {
		notRun[p.input.name], notRun[p.answer.name] = true, true
	}
	found := Found{folder: f, Missing: map[string]string{}}
	names := map[string]bool{}
	add := func(c Case, files ...file) string {
		if c.Name = stem(files[0].name); names[c.Name] {
			c.Name = files[0].name
		}
		c.Input, names[c.Name] = f.source(files[0]), true
		found.Cases, found.files = append(found.Cases, c), append(found.files, files...)
		return c.Name
	}
	models, anyUsual := map[string]*pair{}, false
	for _, p := range pairs { // the usual ones come first, and so get the short names
		add(Case{Answer: f.source(p.answer.file)}, p.input.file, p.answer.file)
		models[p.input.naming()], models[p.answer.naming()], anyUsual = p, p, anyUsual || p.usual
	}
	for _, h := range halves {
		model := models[h.naming()]
		says, hasWord := h.lastWord()
		stray := !hasWord || h.bare() && path.Dir(h.name) == "." && len(pairs) > 0
		// Only where a file is named as all the pairs are must it be half of one.
		expected := h.usual() || model != nil && !anyUsual && (!stray || hasDigit(path.Base(h.name)))
		isInput := says.role == input && hasWord || !hasWord && model != nil && h.naming() == model.input.naming()
		switch {
		case !h.regular:
			return found, fmt.Errorf("%s is not a regular file", f.name(h.name))
		case h.taken || !expected && stray:
		case h.rival != nil && h.rival.says.role == answer && says.role == output: // the user's own
		case h.rival != nil && h.usual():
			return found, fmt.Errorf("%s has two answers, %s and %s: remove one", f.name(h.rival.input.name), path.Base(h.rival.answer.name), path.Base(h.name))
		case isInput && unanswered:
			found.Missing[add(Case{}, h.file)] = f.name(h.answerName(model))
		case isInput && expected:
			return found, fmt.Errorf("%s has no answer: add %s, remove it, or have judge test -fill write it", f.name(h.name), h.answerName(model))
		case expected && h.rival == nil:
			return found, fmt.Errorf("%s has no input: add one, or remove it", f.name(h.name))
		default:
			notRun[h.name] = true
		}
	}
	found.NotRun = slices.Sorted(maps.Keys(notRun))
	sortNaturally(found.Cases)
	return found, nil
}

// withoutScratch sets apart the scratch pairs that have other cases beside or
// below them.
func withoutScratch(all []*pair) (pairs, scratch []*pair) {
	holdsCases := map[string]bool{}
	for _, p := range all {
		for dir, own := p.input.name, true; dir != "."; own = false {
			dir = path.Dir(dir)
			holdsCases[dir] = holdsCases[dir] || !own || !p.scratch()
		}
	}
	for _, p := range all {
		if p.scratch() && holdsCases[path.Dir(p.input.name)] {
			scratch = append(scratch, p)
		} else {
			pairs = append(pairs, p)
		}
	}
	return pairs, scratch
}

// lastWord returns the word that says best what a file without a pair is.
func (h *half) lastWord() (word, bool) {
	for _, w := range slices.Backward(h.words) {
		if w.whole && (!w.weak || w.text == "a") {
			return w, true
		}
	}
	return word{}, false
}

// answerName names the answer to h as the model pair does, if there is one.
func (h *half) answerName(model *pair) string {
	if model != nil && len(model.input.words) < len(model.answer.words) {
		tail := model.answer.name[model.says.to:]
		return strings.TrimSuffix(h.name, tail) + model.answer.name[len(model.input.name)-len(tail):]
	}
	last, _ := h.lastWord()
	return respell(h.name, h.words, func(i int) string {
		w := h.words[i]
		spelled := h.name[w.from:w.to]
		switch {
		case model != nil && len(model.input.words) == len(h.words):
			if theirs := model.answer.words[i]; theirs.text != model.input.words[i].text {
				return model.answer.name[theirs.from:theirs.to]
			}
		case w == last && spelled == strings.ToUpper(spelled):
			return strings.ToUpper(counterpart.Replace(w.text))
		case w == last:
			return counterpart.Replace(w.text)
		}
		return spelled
	})
}

var counterpart = strings.NewReplacer("input", "output", "inp", "out", "in", "out", "输入", "输出")

func sortNaturally(all []Case) {
	keys := make(map[string]string, len(all))
	for _, c := range all {
		keys[c.Name] = naturalKey(c.Name)
	}
	slices.SortFunc(all, func(a, b Case) int {
		return cmp.Or(strings.Compare(keys[a.Name], keys[b.Name]), strings.Compare(a.Name, b.Name))
	})
}
