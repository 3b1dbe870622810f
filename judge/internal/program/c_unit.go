package program

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/poj/judge/internal/cache"
)

// A unit is a C or C++ source, and the way to read it.
type unit struct {
	compiler    cCompiler
	language    cLanguage
	source      string
	stackMiB    int
	dialect     dialect
	spellings   []string // the old ones to replace
	precompile  bool     // a precompiled header may stand for allHeaders
	includesAll bool     // known once it has been built
}

// A purpose is the flags for one kind of build.
type purpose struct {
	warnings  string   // to turn on
	lastFlags string   // win even over the user's
	linkFlags []string // are tried in turn; with none, nothing is linked
}

var forJudging = purpose{warnings: "-Wreturn-type -Wuninitialized -Wformat -Warray-bounds", linkFlags: staticIfPossible()}

// A binary is what came of building a unit.
type binary struct {
	unit       unit
	executable string
	messages   string            // of the compiler
	files      map[string]string // the source and its local headers, by absolute path
	opensFile  bool

	forgiven    []string // what it took to build old code
	modernError string   // the first that such code gets as it stands, if it gets any
}

// command puts the user's flags after ours, because of two flags the later wins.
func (u unit) command(p purpose, args ...string) []string {
	ours := []string{"-O2 -DONLINE_JUDGE -Wno-narrowing", u.dialect.standard, u.dialect.flags, u.compiler.standardPrintf()}
	if u.compiler.clang {
		ours = append(ours, clangLikeGCC)
	}
	if !slices.Contains(u.compiler.userFlags, "-Werror") { // a warning that only we ask for must not become an error
		ours = append(ours, p.warnings)
	}
	return slices.Concat(u.compiler.command, strings.Fields(strings.Join(ours, " ")), u.compiler.userFlags, strings.Fields(p.lastFlags), args)
}

func (u unit) build(b build, p purpose) (binary, error) {
	text, err := u.preprocess(b, p)
	if err != nil {
		return binary{}, err
	}
	return u.compile(b, p, text)
}

// preprocess returns the text that is both the cache's key and the compiler's input,
// so that neither a changed header nor an edit during the build leaves a stale program.
func (u unit) preprocess(b build, p purpose) (preprocessed, error) {
	if source, ok := u.preprocessAfterPrecompiled(b, p); ok {
		return source, nil
	}
	text, err := u.runPreprocessor(b, p)
	return preprocessed{text: text}, err
}

func (u unit) runPreprocessor(b build, p purpose, flags ...string) (string, error) {
	b, err := b.fresh()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(b.dir)
	headerDir := filepath.ToSlash(filepath.Join(b.dir, "supplied")) // line markers would escape a backslash
	if err := writeSuppliedHeaders(headerDir); err != nil {
		return "", err
	}
	textFile := filepath.Join(b.dir, "text")
	source, err := u.sourceForTools(b)
	if err != nil {
		return "", err
	}
	flags = slices.Concat(flags, source.flags(), []string{"-idirafter", headerDir, "-E", "-o", textFile, "-x", u.language.name, source.path})
	if _, err := source.run(b, u.command(p, flags...)...); err != nil {
		return "", err
	}
	text, err := os.ReadFile(textFile)
	if err != nil {
		return "", err
	}
	withLF := strings.ReplaceAll(string(text), "\r\n", "\n")
	return strings.ReplaceAll(source.withRealName(withLF), headerDir, suppliedDir), nil
}

func (u unit) compile(b build, p purpose, source preprocessed) (binary, error) {
	b, err := b.fresh()
	if err != nil {
		return binary{}, err
	}
	rewritten := rewrite(source.text, u.spellings)
	source.text = rewritten.text
	u.includesAll = source.includesAll()
	built := binary{
		unit:       u,
		executable: b.executable(),
		files:      source.localFiles(u.source),
		forgiven:   rewritten.forgiven,
		opensFile:  opensFile(C, source.afterLastInclude()),
	}
	if u.dialect.forgives != "" {
		built.forgiven = append(built.forgiven, u.dialect.forgives)
	}
	if runtime.GOOS == "linux" && mayStartThread(built.files) && !u.compiler.userDirectsLinking() {
		p.linkFlags = withSharedLibc(p.linkFlags)
	}
	if !u.cacheable(p, source.text) {
		b.builder.Cache = cache.Cache{}
	}
	built.messages, err = b.cached(u.key(p, source, built.files), func() (string, error) { return u.compileAndLink(b, p, source.text) })
	if source.headerStamps != "" && blamesPrecompiled(err) {
		u.precompile = false
		return u.build(b, p)
	}
	if err != nil {
		return binary{}, err
	}
	return built, nil
}

func (u unit) cacheable(p purpose, text string) bool {
	assemblerReadsFiles := strings.Contains(text, ".incbin") || strings.Contains(text, ".include")
	// On macOS a program's line numbers stay in its object file, under that file's path.
	linesStayBehind := runtime.GOOS == "darwin" && slices.Contains(strings.Fields(p.lastFlags), "-g")
	return u.compiler.cacheable() && !assemblerReadsFiles && !linesStayBehind
}

// key has the user's files as well as their preprocessed text, because messages quote
// lines with their comments, and stack traces give absolute paths.
func (u unit) key(p purpose, source preprocessed, files map[string]string) string {
	parts := slices.Concat(u.command(p), p.linkFlags, u.stackFlags())
	parts = append(parts, u.compiler.identity(), u.language.name, noPause, source.headerStamps, source.text)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		parts = append(parts, file, contentOf(file))
	}
	return cache.Key(parts...)
}

// contentOf returns "" for all but a regular file that can be read: a #line may name anything.
func contentOf(file string) string {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return ""
	}
	return string(content)
}

func (u unit) compileAndLink(b build, p purpose, text string) (messages string, err error) {
	textFile := filepath.Join(b.dir, "text")
	object := filepath.Join(b.dir, "program.o")
	source, err := u.sourceForTools(b)
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(textFile, []byte(source.inMarkers(text)), 0o600); err != nil {
		return "", err
	}
	messages, err = source.run(b, u.command(p, "-pipe", "-c", "-o", object, "-x", u.language.preprocessed, textFile)...)
	if err != nil {
		return "", err
	}
	inputs, err := u.noPauseFlags(b, text)
	if err != nil {
		return "", err
	}
	return messages, u.link(b, p, append(inputs, object))
}

// buildSimplest shows whether the compiler can build anything at all for a purpose.
func (u unit) buildSimplest(b build, p purpose) error {
	simplest := unit{compiler: u.compiler, language: u.language, source: filepath.Join(b.dir, "simplest")}
	if err := os.WriteFile(simplest.source, []byte("#include <stdio.h>\nint main(void) { return 0; }\n"), 0o600); err != nil {
		return err
	}
	b.builder.Cache = cache.Cache{}
	_, err := simplest.build(b, p)
	return err
}
