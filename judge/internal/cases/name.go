package cases

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

const digits = "0123456789"

func hasDigit(s string) bool { return strings.ContainsAny(s, digits) }

// extension is in small letters. A number, as in a.in.1, is none.
func extension(name string) string {
	ext := foldASCII(path.Ext(name))
	if strings.Trim(ext, "."+digits) == "" {
		return ""
	}
	return ext
}

func stem(name string) string { return name[:len(name)-len(extension(name))] }

// foldASCII leaves every byte at its offset.
func foldASCII(s string) string {
	folded := []byte(s)
	for i, c := range folded {
		if isCapital(c) {
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}

// fold ignores letter case, but keeps names apart that are not UTF-8.
func fold(s string) string {
	if utf8.ValidString(s) {
		return strings.ToLower(s)
	}
	return foldASCII(s)
}

func sortNaturally(all []Case) {
	keys := make(map[string]string, len(all))
	for _, c := range all {
		keys[c.Name] = naturalKey(c.Name)
	}
	slices.SortFunc(all, func(a, b Case) int {
		return cmp.Or(strings.Compare(keys[a.Name], keys[b.Name]), strings.Compare(a.Name, b.Name))
	})
}

// naturalKey sorts t2 before t10, by writing each number after its length. A slash
// sorts first, which keeps a subfolder's cases together.
func naturalKey(name string) string {
	name = strings.ReplaceAll(strings.ToLower(name), "/", "\x00")
	var key []byte
	for name != "" {
		rest := strings.TrimLeft(name, digits)
		if rest == name {
			key = append(key, name[0])
			name = name[1:]
			continue
		}
		number := strings.TrimLeft(strings.TrimSuffix(name, rest), "0")
		key = append(key, '0', byte(len(number)))
		key = append(key, number...)
		name = rest
	}
	return string(key)
}
