package e2e

// These tests break the C++ for POJ, or add a golden, and see what go test ./judge says.

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// regression has the tests of ./judge, and what they read of Pots. Its goldens and C++ are the pinned ones.
type regression struct {
	t           *testing.T
	tests, copy string
	source      string // of the C++, before an edit
}

func newRegression(t *testing.T) regression {
	must(t, sources())
	content := fromCheckout(t, "pots/main.go")
	content["pots/poj/main.cpp"] = pinnedPots(t)
	content["judge/.keep"] = ""
	for name, golden := range pinnedGoldens(t) {
		content["testdata/"+name] = golden
	}
	r := regression{t: t, copy: folder(t, content), source: content["pots/poj/main.cpp"]}
	r.tests = filepath.Join(r.copy, "tests.exe")
	build := exec.Command("go", "test", "-vet=off", "-c", "-o", r.tests, "./judge")
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return r
}

func (r regression) write(name, content string) {
	must(r.t, os.WriteFile(filepath.Join(r.copy, name), []byte(content), 0o666))
}

// addToPots writes a file among the goldens of Pots.
func (r regression) addToPots(name, content string) { r.write("testdata/pots/"+name, content) }

// runBefore puts a statement before each call of solve, and runs the test of that file.
func (r regression) runBefore(statement string, env []string, flags ...string) ending {
	const call = "solve(sizeA, sizeB, wanted);"
	return r.runEdited(call, "{ "+statement+" "+call+" }", env, flags...)
}

func (r regression) runEdited(old, edited string, env []string, flags ...string) ending {
	r.write("pots/poj/main.cpp", edit(r.t, r.source, old, edited))
	return r.run(env, append(flags, "-test.run=TestFilesForPOJ/pots")...)
}

func (r regression) run(env []string, flags ...string) ending {
	return r.runQuietly(env, append(flags, "-test.v")...)
}

// runQuietly shows only what a plain go test does.
func (r regression) runQuietly(env []string, flags ...string) ending {
	cmd := exec.Command(r.tests, flags...)
	cmd.Dir = filepath.Join(r.copy, "judge")
	cmd.Env = append(cmd.Environ(), env...)
	output, _ := cmd.CombinedOutput()
	return ending{t: r.t, stdout: string(output), status: cmd.ProcessState.ExitCode()}
}

func TestRegressionCoversTheFilesForPOJ(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	const answer = `want "1\nFILL(1)\n"`

	const onAGolden = `if (sizeA == 1 && sizeB == 1) std::puts("oops");`
	r.runBefore(onAGolden, nil, "-test.short").want(1, `all-ones.in, input "1 1 1\n"`, answer, `got "oops\n1\nFILL(1)\n"`)

	const onNoGolden = `if (sizeA == 1 && sizeB == 37) std::puts("oops");`
	opened := filepath.Join(r.copy, "opened") // the list by which go test knows that a cached result is stale
	r.runBefore(onNoGolden, nil, "-test.short", "-test.testlogfile="+opened).want(0, "--- PASS: TestFilesForPOJ/pots")
	if !strings.Contains(read(t, opened), filepath.Join("pots", "poj", "main.cpp")) {
		t.Error("go test would not notice an edit of the C++")
	}
	r.runBefore(onNoGolden, nil).want(1, `input "1 37 1\n"`, answer, `got "oops\n1\nFILL(1)\n"`)

	const afterItsAnswer = `if (sizeA == 1 && sizeB == 37) { solve(sizeA, sizeB, wanted); std::puts("oops"); continue; }`
	r.runBefore(afterItsAnswer, nil).want(1, `input "1 37 1\n"`, answer, `got "1\nFILL(1)\noops\n"`)

	const untested = "the C++ files are not tested"
	noCompiler := "PATH=" + t.TempDir()
	r.runBefore("", []string{noCompiler, "CI="}).want(0, "--- SKIP", untested)
	r.runBefore("", []string{noCompiler, "CI=true"}).want(1, untested)
}

func TestRegressionNamesTheSourceThatFails(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	r.write("pots/main.go", "package main\nfunc main() {}")
	r.write("pots/poj/main.cpp", "int main() {}")
	r.runQuietly(nil, "-test.run=TestEveryLegalInput/pots").want(1, "pots/main.go").lacks("main.cpp")
	r.runQuietly(nil, "-test.run=TestFilesForPOJ/pots").want(1, "pots/poj/main.cpp").lacks("main.go")
}

func TestRegressionShowsWholeLinesOfALaterCase(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	for statement, got := range map[string]string{
		`std::puts("impossible");`:    `"impossible\n"`,
		`std::puts("1\nFILL(2)");`:    `"1\nFILL(2)\n"`,
		`std::puts("");`:              `"\n1\nFILL(1)\n"`,
		`return 0;`:                   `""`,
		`for (;;) std::putchar('x');`: `"` + strings.Repeat("x", 210) + `"`,
	} {
		e := r.runBefore("static int cases; if (++cases == 2) { "+statement+" }", nil)
		e.want(1, `not after the inputs before it: input "1 2 1\n"`, `want "1\nFILL(1)\n"`, "got "+got, "state that is left over")
	}
}

func TestRegressionSpeaksOfTiesOnlyWhereOneMayBe(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	const fillsFirst, fillsSecond = `visit("FILL(1)", sizeA, second);`, `visit("FILL(2)", first, sizeB);`
	e := r.runEdited(fillsFirst, fillsSecond+fillsFirst, nil, "-test.short")
	e.want(1, "the output differs", aboutTies+" pots/poj/main.cpp accepts any of them")

	for _, statement := range []string{
		`std::puts("0\nFILL(1)"); continue;`,
		`solve(sizeA, sizeB, wanted); std::puts(""); continue;`,
		`std::puts("1\nFILL(2)"); return 3;`,
		`std::puts("1\nFILL(2)"); std::fputs("debugging", stderr); continue;`,
	} {
		r.runBefore(statement, nil, "-test.short").want(1, "all-hundreds.in").lacks(aboutTies)
	}
}

func TestRegressionFailsOnTheHeaderThatPOJLacks(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	const firstLine, include = "// POJ 3414", "#include <bits/stdc++.h>\n"
	startWith := func(text string) ending { return r.runEdited(firstLine, text+firstLine, nil, "-test.short") }
	startWith(include).want(1, "POJ has no <bits/stdc++.h>")
	startWith("\uFEFF"+include).want(1, "POJ has no <bits/stdc++.h>")
	startWith("/*\n"+include+"*/\n").want(0, "--- PASS: TestFilesForPOJ/pots")
	startWith("#ifdef LOCAL\n"+include+"#endif\n").want(0, "--- PASS: TestFilesForPOJ/pots")
}

func TestRegressionDefinesOnlineJudge(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	const readsAFile = "\n#ifndef ONLINE_JUDGE\n" + `if (!std::freopen("in.txt", "r", stdin)) return 0;` + "\n#endif\n"
	r.runBefore(readsAFile, nil, "-test.short").want(0, "--- PASS: TestFilesForPOJ/pots")
	const strays = "\n#ifdef ONLINE_JUDGE\n" + `std::puts("oops");` + "\n#endif\n"
	r.runBefore(strays, nil, "-test.short").want(1, `got "oops`)
}

// The new golden is saved as PowerShell 5 does it.
func TestRegressionTakesAGoldenInUTF16(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	r.addToPots("new.in", utf16Text(binary.LittleEndian, "3 5 4\r\n"))
	e := r.run(nil, "-update", "-test.short", "-test.run=/pots")
	e.want(0, "--- PASS: TestGoldens/pots/new", "--- PASS: TestGoldensAreRight", "--- PASS: TestFilesForPOJ/pots")
	if answer := read(t, filepath.Join(r.copy, "testdata/pots/new.out")); answer != steps {
		t.Errorf("-update wrote %q", answer)
	}
}

// zoneIdentifier ends the name of the file that Explorer puts beside a download in WSL.
func zoneIdentifier() string {
	if runtime.GOOS == "windows" {
		return "\uF03AZone.Identifier"
	}
	return ":Zone.Identifier"
}

func TestRegressionPassesOverSideFiles(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	for _, golden := range words("sample.in sample.out") {
		r.addToPots("._"+golden, "\x00\x05\x16\x07")
		r.addToPots(golden+zoneIdentifier(), "[ZoneTransfer]\r\n")
	}
	e := r.run(nil, "-update", "-test.short", "-test.run=/pots")
	e.want(0, "--- PASS: TestGoldens/pots/sample", "--- PASS: TestGoldensAreRight", "--- PASS: TestFilesForPOJ/pots")

	r.addToPots("new.ans", steps)
	r.run(nil, "-test.run=TestGoldensAreRight").want(1, "new.ans is neither a .in nor a .out")
}

func TestRegressionNamesEachAnswerWithoutAnInput(t *testing.T) {
	t.Parallel()
	r := newRegression(t)
	r.addToPots("gone.out", steps)
	r.addToPots("renamed.out", steps)
	e := r.run(nil, "-test.run=TestGoldensAreRight")
	e.want(1, "pots/gone.out has no input gone.in; rename or delete it", "pots/renamed.out has no input")
}

func TestRegressionFailsOnStandardError(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	const debugs = `std::fputs("debugging", stderr);`
	const says = "the solver ends well, but writes on standard error:"
	r.runBefore(debugs, nil, "-test.short").want(1, `all-hundreds.in, input "100 100 100\n": `+says, "debugging")

	const onNoGolden = `if (sizeA == 1 && sizeB == 37) { ` + debugs + ` }`
	r.runBefore(onNoGolden, nil).want(1, "one of the legal inputs: "+says, "debugging")

	const andFails = debugs + " return 3;"
	r.runBefore(andFails, nil, "-test.short").want(1, `"100 100 100\n": exit status 3; standard error:`, "debugging")
}

func TestRegressionFailsOnUndefinedBehaviour(t *testing.T) {
	need(t, "g++")
	needThat(t, exec.Command("g++", "-fsanitize-undefined-trap-on-error", "-E", "-x", "c++", os.DevNull).Run() == nil, "a g++ with checks for undefined behaviour")
	t.Parallel()
	r := newRegression(t)
	const cause = "stopped at undefined behaviour, such as a bad index"
	r.runEdited("queue[4 *", "queue[3 *", nil, "-test.short").want(1, `large-primes.in, input "89 97 44\n": `+cause)

	// The answers to the inputs before this one are lost in the program's buffer.
	const onNoGolden = `if (sizeA == 1 && sizeB == 37) { volatile int place = 400; queue[place].steps = 0; }`
	r.runBefore(onNoGolden, nil).want(1, `input "1 37 1\n": `+cause)

	const onTheSecondCase = `static volatile int n = 2147483646; n = n + 1;`
	r.runBefore(onTheSecondCase, nil).want(1, "each is right by itself: "+cause)
}

// The vector has room to spare, so the bad index does no harm that could fail the file otherwise.
func TestRegressionFailsOnABadIndexIntoAVector(t *testing.T) {
	need(t, "g++")
	hasAssertions := exec.Command("g++", "-fsyntax-only", "-x", "c++", "-")
	hasAssertions.Stdin = strings.NewReader("#include <vector>\nint since7 = _GLIBCXX_RELEASE;")
	needThat(t, hasAssertions.Run() == nil, "a g++ with the library of GCC 7 or later")
	t.Parallel()
	r := newRegression(t)
	const start = "void solve(int sizeA, int sizeB, int wanted) {"
	withVectorOf := func(size string) ending {
		const marks = "marks.reserve(200); marks[sizeA] = 1;"
		return r.runEdited(start, "#include <vector>\n"+start+"std::vector<int> marks("+size+");"+marks, nil, "-test.short")
	}
	withVectorOf("101").want(0, "--- PASS: TestFilesForPOJ/pots")
	withVectorOf("100").want(1, `all-hundreds.in, input "100 100 100\n": `)
}

// GCC warns of this write only without its checks, and the checks do not see it.
func TestRegressionFailsOnAWarningThatTheChecksSilence(t *testing.T) {
	const fillsOneTooMany = `static int table[4096];
for (int *p = table; p <= table + 4096; p++) *p = -1;
std::fflush(table[sizeA] ? stdout : stderr);`
	silence := feature{flags: "-O2 -Werror=array-bounds", source: "#include <cstdio>\nvoid fill(int sizeA) {" + fillsOneTooMany + "}"}
	needThat(t, !hasFeature(t, silence), "a g++ that warns of a pointer past an array")
	t.Parallel()
	newRegression(t).runBefore(fillsOneTooMany, nil, "-test.short").want(1, "array-bounds")
}

// GCC 12 warns of this insertion only with its checks.
func TestRegressionPassesAWarningThatOnlyTheChecksGive(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	const start = "int main() {"
	const dashes = `#include <string>
std::string dashes(int count) {
    std::string s;
    for (int i = 0; i < count; i++) s.insert(0, "-");
    return s;
}
`
	newRegression(t).runEdited(start, dashes+start, nil, "-test.short").want(0, "--- PASS: TestFilesForPOJ/pots")
}

// withGCCOfDevCPP returns settings under which g++ has no checks for undefined behaviour, and
// cannot link an object in the temporary folder, as for a user with a Chinese name.
func withGCCOfDevCPP(t testing.TB) []string {
	compiler, err := exec.LookPath("g++")
	must(t, err)
	bin := folder(t, files{executable("g++"): helper})
	return []string{"REAL_GCC=" + compiler, "PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}
}

func TestRegressionWithTheGCCOfDevCPP(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	env := withGCCOfDevCPP(t)
	r.runBefore("", env, "-test.short").want(0, "--- PASS: TestFilesForPOJ/pots", "undefined behaviour is not looked for")
	r.runBefore(`std::puts("oops");`, env, "-test.short").want(1, `got "oops`)
}
