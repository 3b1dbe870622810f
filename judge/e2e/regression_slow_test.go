package e2e

// These tests make the C++ for POJ slow or stuck, and see what go test ./judge says. Most
// have to wait for the regression's 20 seconds, but their solvers only sleep.

import "testing"

// runSleeping runs the test of a Pots that has a statement before each case. Its output has
// a buffer as large as a Mac's.
func runSleeping(t *testing.T, statement, timeout string) ending {
	if testing.Short() {
		t.Skip("waits for a solver that sleeps")
	}
	need(t, "g++")
	t.Parallel()
	r := newRegression(t)
	r.source += "static char buffer[16 << 10];\nint buffered = std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);\n"
	r.source = "#include <unistd.h>\n" + r.source
	return r.runBefore(statement, nil, "-test.timeout="+timeout)
}

// No golden is among these three inputs, whose answers all wait in the first buffer.
const silentFor24Seconds = "if (sizeA == 1 && sizeB == 3) sleep(8);"

func TestRegressionStopsASolverThatCannotFinish(t *testing.T) {
	e := runSleeping(t, silentFor24Seconds, "1h")
	e.want(1, "the solver is right on the first ", " of 671,650 inputs, but at this pace all would take about ", "-short", "a longer -timeout")
}

func TestRegressionWaitsForASlowSolverWhileThereIsTime(t *testing.T) {
	runSleeping(t, silentFor24Seconds, "10000h").want(0, "--- PASS: TestFilesForPOJ/pots")
}

func TestRegressionWaitsForASlowSolverWithoutADeadline(t *testing.T) {
	runSleeping(t, silentFor24Seconds, "0").want(0, "--- PASS: TestFilesForPOJ/pots")
}

// At the pace of its first answer, this solver would need 186 hours.
func TestRegressionDoesNotJudgeThePaceTooSoon(t *testing.T) {
	const slowAtFirst = "static int cases; if (++cases == 2) { sleep(1); std::fflush(stdout); sleep(1); }"
	runSleeping(t, slowAtFirst, "100h").want(0, "--- PASS: TestFilesForPOJ/pots")
}

func TestRegressionNamesTheInputOnWhichASolverIsStuck(t *testing.T) {
	runSleeping(t, "if (sizeA == 1 && sizeB == 3) sleep(3600);", "1h").want(1, `input "1 3 1\n": no end within 20s`)
}

func TestRegressionStopsASolverThatIsStuckAfterOtherCases(t *testing.T) {
	e := runSleeping(t, `static int cases; if (++cases == 2) { std::fputs("debugging", stderr); std::fflush(stderr); sleep(3600); }`, "1h")
	e.want(1, `input "1 1 1\n", or one soon after it, though each is right by itself: no answer within 20s`, "debugging", "-short")
}

func TestRegressionStopsASolverThatIsStuckInALine(t *testing.T) {
	const halfALine = `static int cases; if (++cases == 2) { std::printf("half of a line"); std::fflush(stdout); sleep(3600); }`
	runSleeping(t, halfALine, "1h").want(1, `got "half of a line"`)
}

func TestRegressionStopsASolverThatIsStuckAfterItsLastAnswer(t *testing.T) {
	const lingers = `static int cases; if (++cases == 671650) { solve(sizeA, sizeB, wanted); std::fflush(stdout); sleep(3600); }`
	runSleeping(t, lingers, "0").want(1, "one of the legal inputs: no answer within 20s")
}

func TestRegressionStopsASolverThatIsStuckWithItsOutputClosed(t *testing.T) {
	const lingers = `static int cases; if (++cases == 2) { std::fclose(stdout); sleep(3600); }`
	runSleeping(t, lingers, "1h").want(1, "no answer within 20s")
}
