//go:build linux || darwin

package proc

import "os"

// ToolsTake reports whether a path reaches a compiler as it is written. Here any does.
func ToolsTake(string) bool { return true }

// ForTools returns a path to the same file that a compiler can open.
func ForTools(path string) string { return path }

// MkdirForTools makes a private temporary folder.
func MkdirForTools(parent string) (string, error) { return os.MkdirTemp(parent, "judge") }

// SettingsFor returns what a compiler needs in its environment, which here is nothing.
func SettingsFor(string) []string { return nil }

// NamedAsProgram is true of any name: here a file's mode says whether it is a program.
func NamedAsProgram(string) bool { return true }
