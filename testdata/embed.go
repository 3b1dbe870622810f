// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem. A folder's name alone
// would leave out _edge.in, and all: would take in hidden files, such as a Mac's ._sample.in.
// The .* passes over a folder such as __MACOSX, which would stop the build.
//
//go:embed pots pots/[^.]*.*
//go:embed flipgame flipgame/[^.]*.*
var Goldens embed.FS
