// Judge gives a program the verdict of a POJ-style judge, finds a small input
// that it fails, and shows why. README.md in this folder teaches it, and
// REFERENCE.md has every rule.
//
// The regression harness for the two solvers is golden_test.go, which needs none
// of this.
package main

import (
	"os"

	"example.com/poj/judge/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args))
}
