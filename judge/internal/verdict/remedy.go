package verdict

import (
	"bytes"
	"io"
	"strconv"
)

// Remedy returns the one flag, such as "-loose", with which r would accept an output that
// it rejects. It returns "" if there is none.
func (r Rules) Remedy(answer, output io.ReadSeeker) string {
	if r.Exact {
		return ""
	}
	accepts := func(other Rules) bool {
		if rewind(answer, output) != nil {
			return false
		}
		d, err := other.Compare(answer, output)
		return err == nil && d.Verdict == AC
	}
	if !r.Loose && accepts(Rules{Loose: true, Tolerance: r.Tolerance}) {
		return "-loose"
	}
	// A tolerance that the user has chosen is the problem's, and needs no second guess.
	if r.Tolerance > 0 || rewind(answer, output) != nil || !r.differOnlyInFractions(answer, output) {
		return ""
	}
	for _, usual := range []string{"1e-6", "1e-4", "1e-2"} {
		tolerance, _ := strconv.ParseFloat(usual, 64)
		if accepts(Rules{Loose: r.Loose, Tolerance: tolerance}) {
			return "-tolerance " + usual
		}
	}
	return ""
}

// differOnlyInFractions is false of 1000000007 and 1000000008. A tolerance would accept
// the one for the other, but whole numbers that differ are simply wrong.
func (r Rules) differOnlyInFractions(answer, output io.Reader) bool {
	want, got := r.Scanner(answer), r.Scanner(output)
	for want.Scan() && got.Scan() {
		hasFraction := bytes.ContainsAny(want.Token, ".eE") || bytes.ContainsAny(got.Token, ".eE")
		if !hasFraction && !got.Is(string(want.Token)) {
			return false
		}
	}
	return true
}

func rewind(texts ...io.Seeker) error {
	for _, t := range texts {
		if _, err := t.Seek(0, io.SeekStart); err != nil {
			return err
		}
	}
	return nil
}
