// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem. The pattern's end stands
// for .in or out, in one pattern so that it matches before there are answers. It leaves out a Mac's
// ._sample.in, and WSL's sample.in:Zone.Identifier, whose colon would stop the build.
//
//go:embed pots/[^.]*[.o][iu][nt]
//go:embed flipgame/[^.]*[.o][iu][nt]
var Goldens embed.FS
