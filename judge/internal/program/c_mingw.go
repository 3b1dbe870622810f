package program

// This file makes GCC on Windows give the verdicts that it gives on Linux.

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/poj/judge/internal/proc"
)

// standardPrintf replaces the printf and scanf of Windows, which know neither %zu nor %Lf.
// The GCC of Code::Blocks 13 to 17 goes without, since its replacement takes %lf for %Lf.
func (cc cCompiler) standardPrintf() string {
	misreadsLF := strings.Contains(cc.description, "\nTarget: mingw32\n") && beforeGCC6.MatchString(cc.description)
	if !cc.minGW || misreadsLF {
		return ""
	}
	return "-D__USE_MINGW_ANSI_STDIO=1"
}

var beforeGCC6 = regexp.MustCompile(`#define __GNUC__ [1-5]\n`)

// stackFlags let the stack grow past the 2 MiB that it would have. A 32-bit program
// has room for no more than mostMiB.
func (u unit) stackFlags() []string {
	const mostMiB = 1024
	if !u.compiler.minGW || u.stackMiB == 0 {
		return nil
	}
	return []string{fmt.Sprint("-Wl,--stack,", min(u.stackMiB, mostMiB)<<20)}
}

var (
	//go:embed headers/no_pause.c
	noPause string
	// mayPause only spares other programs the cost of compiling noPause.
	mayPause = regexp.MustCompile(`" *(?i:pause|cls)`)
)

// noPauseFlags make system("pause") do nothing. That is left to the linker, since only it
// can tell the C library's function from a member or a function of the program's own.
func (u unit) noPauseFlags(b build, text string) ([]string, error) {
	if !u.compiler.minGW || !mayPause.MatchString(text) {
		return nil, nil
	}
	code := noPause
	if u.language.isCPP() {
		code = `extern "C" {` + code + `}`
	}
	file := filepath.Join(b.dir, "no_pause")
	flags := []string{"-Wl,--wrap=system", "-w", "-x", u.language.preprocessed, file, "-x", "none"}
	return flags, os.WriteFile(file, []byte(code), 0o600)
}

// A toolSource is a source under a path that the compiler can open. For 求和.c on Windows
// that is a copy, and the user must never see its name. Otherwise it is the source itself.
type toolSource struct{ path, original string }

func (u unit) sourceForTools(b build) (toolSource, error) {
	if proc.ToolsTake(u.source) {
		return toolSource{path: u.source, original: u.source}, nil
	}
	content, err := os.ReadFile(u.source)
	if err != nil {
		return toolSource{}, err
	}
	dir := filepath.Join(b.dir, "copy") // its own, since #include "..." looks there first
	if err := os.Mkdir(dir, 0o700); err != nil {
		return toolSource{}, err
	}
	path := filepath.ToSlash(filepath.Join(dir, "source")) // line markers would escape a backslash
	return toolSource{path: path, original: u.source}, os.WriteFile(path, content, 0o600)
}

func (s toolSource) isCopy() bool { return s.path != s.original }

// flags let a copy find the headers that lie beside the source.
func (s toolSource) flags() []string {
	if !s.isCopy() {
		return nil
	}
	return []string{"-iquote", s.headerFolder()}
}

func (s toolSource) headerFolder() string { return proc.ForTools(filepath.Dir(s.original)) }

// run is b.run, with messages that name the source and its folder as the user does.
func (s toolSource) run(b build, args ...string) (string, error) {
	if s.isCopy() {
		b.realNames = []string{s.path, s.original}
	}
	if folder := filepath.Dir(s.original); s.headerFolder() != folder {
		b.realNames = append(b.realNames, s.headerFolder(), folder)
	}
	return b.run(args...)
}

// withRealName takes the copy's name out of a preprocessed text, which is the cache's key.
func (s toolSource) withRealName(text string) string {
	if !s.isCopy() {
		return text
	}
	return strings.ReplaceAll(text, `"`+s.path+`"`, strconv.Quote(s.original))
}

// inMarkers puts it back into the line markers, so that a message can quote a line.
func (s toolSource) inMarkers(text string) string {
	if !s.isCopy() {
		return text
	}
	marker := regexp.MustCompile(`(?m)^# \d+ ` + regexp.QuoteMeta(strconv.Quote(s.original)))
	return marker.ReplaceAllStringFunc(text, func(found string) string {
		return strings.Replace(found, strconv.Quote(s.original), `"`+s.path+`"`, 1)
	})
}
