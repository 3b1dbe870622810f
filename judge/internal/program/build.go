package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
	// realNames are pairs of a path that the compiler is given, and the one that it stands for.
	realNames []string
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

var compilerLimits = proc.Limits{CPU: 2 * time.Minute, MemoryMiB: 4096, Output: verdict.OutputLimit(0)}

// run returns all that a compiler prints, or a *refusal. After an accident it tries once more.
func (b build) run(args ...string) (string, error) {
	printed, err := b.runOnce(args)
	if errors.Is(err, errAccident) {
		return b.runOnce(args)
	}
	return printed, err
}

func (b build) runOnce(args []string) (string, error) {
	stdin, err := os.Open(os.DevNull)
	if err != nil {
		return "", err
	}
	defer stdin.Close()
	// A compiler that is interrupted leaves its temporary files behind, and its
	// messages are read in English.
	ours := []string{proc.TempVariable + "=" + b.dir, "LANGUAGE=C"}
	env := proc.Environ(slices.Concat(b.env, ours, proc.SettingsFor(args[0]))...)
	var output strings.Builder
	res, err := proc.Run(b.ctx, proc.Command{Args: args, Dir: b.workDir, Env: env, Stdin: stdin, Stdout: &output, Limits: compilerLimits})
	printed := strings.ReplaceAll(output.String(), "\r\n", "\n")
	printed = colour.ReplaceAllString(printed, "")
	printed = strings.NewReplacer(b.realNames...).Replace(printed)
	if err != nil || res.Verdict == verdict.AC {
		return printed, err
	}
	// The folder's name differs from run to run, and means nothing to the user.
	message := strings.ReplaceAll(printed, b.dir+string(filepath.Separator), "")
	if res.ExitCode < 0 || message == "" {
		message = filepath.Base(args[0]) + ": " + res.Reason + "\n" + message
	}
	if line := diskFull.FindString(message); line != "" {
		return "", fmt.Errorf("the compiler has no room to write: free some, or set %s to another folder\n%s", proc.TempVariable, line)
	}
	refused := &refusal{output: message, atLimit: res.Verdict != verdict.RE}
	if !refused.atLimit && isAccident(res.ExitCode, printed) {
		return "", fmt.Errorf("%w: %s", errAccident, strings.Join(refused.firstLines(""), "\n"))
	}
	return "", refused
}

var (
	// diskFull passes over the indented lines in which a compiler quotes the source.
	diskFull = regexp.MustCompile(`(?mi)^\S.*(: '?|\(|\[)(no space left on device|disk quota exceeded|file too large|file size limit exceeded).*`)
	colour   = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)
)

// cached calls compile, which fills outDir, unless the cache has what it would
// make. It remembers a refusal too, if that blames a line. A fatal error may be the disk's.
func (b build) cached(key string, compile func() (string, error)) (output string, err error) {
	printed := filepath.Join(b.outDir(), "printed")
	refused := filepath.Join(b.outDir(), "refused")
	if b.builder.Cache.Fetch(key, b.outDir()) {
		if message, err := os.ReadFile(refused); err == nil {
			return "", &refusal{output: string(message)}
		}
		message, err := os.ReadFile(printed)
		return string(message), err
	}
	remember := func(file, message string) {
		if os.WriteFile(file, []byte(message), 0o600) == nil {
			b.builder.Cache.Put(key, b.outDir())
		}
	}
	output, err = compile()
	if err == nil {
		remember(printed, output)
		return output, nil
	}
	if retryable(err) && len(errorsIn(err.Error())) > 0 && !strings.Contains(err.Error(), "fatal error") {
		remember(refused, err.Error())
	}
	return "", err
}

// anySet reports whether one of the environment variables has a value.
func anySet(variables ...string) bool {
	return slices.ContainsFunc(variables, func(name string) bool { return os.Getenv(name) != "" })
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
