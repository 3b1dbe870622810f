// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem. A bare folder name
// would leave out _edge.in, and all: would take in hidden files, such as a Mac's ._sample.in.
//
//go:embed pots/[^.]* flipgame/[^.]*
var Goldens embed.FS
