package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/poj/judge/internal/proc"
	"example.com/poj/judge/internal/verdict"
)

// A build is one compilation.
type build struct {
	ctx     context.Context
	builder Builder
	dir     string // takes all that the compiler writes
	workDir string // where the compiler runs, if not where the judge does
	env     []string
}

func (builder Builder) newBuild(ctx context.Context) (build, error) {
	return build{ctx: ctx, builder: builder}.fresh()
}

// fresh returns b with a new folder.
func (b build) fresh() (_ build, err error) {
	if b.dir, err = os.MkdirTemp(b.builder.TempDir, "build"); err != nil {
		return b, err
	}
	return b, os.Mkdir(b.outDir(), 0o700)
}

// outDir takes what is worth caching.
func (b build) outDir() string { return filepath.Join(b.dir, "out") }

// executable has the suffix that Windows needs.
func (b build) executable() string { return filepath.Join(b.outDir(), "program.exe") }

// A refusal is a compiler's failure, which may be the source's fault or its own.
type refusal struct {
	output  string
	atLimit bool // so running it again would only cost as much again
}

func (r *refusal) Error() string { return r.output }

func refusalIn(err error) (r *refusal) {
	errors.As(err, &r)
	return r
}

// retry reports whether err is a refusal that another way of building may get past.
func retry(err error) bool { return refusalIn(err) != nil && !refusalIn(err).atLimit }

// renamed makes a refusal speak of the original of a source that had to be copied.
func renamed(err error, copied, source string) error {
	if r := refusalIn(err); r != nil {
		return &refusal{strings.ReplaceAll(r.output, copied+":", source+":"), r.atLimit}
	}
	return err
}

var compilerLimits = proc.Limits{CPU: 2 * time.Minute, MemoryMiB: 4096, Output: verdict.OutputLimit(0)}

// run returns all that a compiler prints, or a *refusal.
func (b build) run(args ...string) (string, error) {
	stdin, err := os.Open(os.DevNull)
	if err != nil {
		return "", err
	}
	defer stdin.Close()
	// A compiler that is interrupted leaves its temporary files behind, and its
	// messages are read in English.
	env := proc.Environ(append(b.env, "TMPDIR="+b.dir, "LANGUAGE=C")...)
	var output strings.Builder
	res, err := proc.Run(b.ctx, proc.Command{Args: args, Dir: b.workDir, Env: env, Stdin: stdin, Stdout: &output, Limits: compilerLimits})
	if err != nil || res.Verdict == verdict.AC {
		return output.String(), err
	}
	failure := &refusal{output.String(), res.Verdict != verdict.RE}
	if res.ExitCode < 0 || failure.output == "" {
		failure.output = filepath.Base(args[0]) + ": " + res.Reason + "\n" + failure.output
	}
	return "", failure
}

// cached calls compile, which fills outDir, unless the cache has what it would
// make. It remembers a refusal too, if that can only be the source's fault.
func (b build) cached(key string, compile func() (string, error)) (output string, err error) {
	printed, refused := filepath.Join(b.outDir(), "printed"), filepath.Join(b.outDir(), "refused")
	if b.builder.Cache.Fetch(key, b.outDir()) {
		if message, err := os.ReadFile(refused); err == nil {
			return "", &refusal{output: string(message)}
		}
		message, err := os.ReadFile(printed)
		return string(message), err
	}
	output, err = compile()
	file, message := printed, output
	if r := refusalIn(err); retry(err) && len(errorPlaces(r.output)) > 0 && !accident.MatchString(r.output) {
		file, message = refused, r.output
	} else if err != nil {
		return "", err
	}
	if os.WriteFile(file, []byte(message), 0o600) == nil {
		b.builder.Cache.Put(key, b.outDir())
	}
	return output, err
}

// identify tells one command from another, and from itself once a file that it
// names, such as the compiler, has been replaced.
func identify(command ...string) string {
	words := slices.Clone(command)
	for _, word := range command {
		if path, err := exec.LookPath(word); err == nil {
			word = path
		}
		if info, err := os.Stat(word); err == nil && !info.IsDir() {
			words = append(words, fmt.Sprint(info.Size(), info.ModTime().UnixNano()))
		}
	}
	return strings.Join(words, "\x00")
}
