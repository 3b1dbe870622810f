// Package testdata carries the golden cases into an installed judge.
package testdata

import "embed"

// Goldens has one folder of NAME.in and NAME.out pairs for each problem.
//
//go:embed pots flipgame
var Goldens embed.FS
