// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem. A folder's name alone
// would leave out _edge.in, and all: would take in hidden files, such as a Mac's ._sample.in.
//
//go:embed pots pots/[^.]*.in pots/[^.]*.out
//go:embed flipgame flipgame/[^.]*.in flipgame/[^.]*.out
var Goldens embed.FS
