// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem. A folder's name alone
// would leave out _edge.in, and all: would take in hidden files, such as a Mac's ._sample.in.
// The pattern's end, .[io][nu]*, stands for .in or .out. A wider one would stop the build at
// a folder such as __MACOSX, and a pattern for .out alone would stop it until there are answers.
//
//go:embed pots pots/[^.]*.[io][nu]*
//go:embed flipgame flipgame/[^.]*.[io][nu]*
var Goldens embed.FS
