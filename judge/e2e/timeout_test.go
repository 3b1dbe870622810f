package e2e

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"example.com/poj/judge/internal/proc"
)

const stackTitle = "\nWhere it was when its time ran out, from the outermost call inward:\n"

// wantStack judges a program that never ends, and compares the rows of its stack with
// the wanted ones. Of each it keeps the line's number and what follows that, up to the bar.
func wantStack(t *testing.T, tool, name, source, want string) {
	need(t, tool)
	needDumps(t)
	if tool == "gcc" || tool == "g++" {
		needFeature(t, sanitizers)
	}
	t.Parallel()
	dir := folder(t, files{"c/1.in": "100", "c/1.out": "right", name: source})
	e := call{dir: dir}.run(t, "test", "c", name, "-time", "2s").want(1, stackTitle).lacks("cause")
	_, stack, _ := strings.Cut(e.stdout, stackTitle)
	stack, _, _ = strings.Cut(stack, "\n\n")
	var got []string
	for _, row := range strings.Split(stack, "\n") {
		row, _, _ = strings.Cut(strings.TrimSpace(row), "|")
		got = append(got, strings.TrimPrefix(row, name+":"))
	}
	if !regexp.MustCompile("^" + want + "$").MatchString(strings.Join(got, ", ")) {
		t.Errorf("want %s in:\n%s", want, e.stdout)
	}
}

// In each of these, line 4 calls a function that recurses on line 3, and spins on line 2.
const deepStack = `4, 3 \(recursion\), 2`

func recursesInC(depth int) string {
	return "volatile int v;\n" +
		"__attribute__((noinline)) void spin(void) { while (!v); }\n" +
		"__attribute__((noinline)) void down(int n) { n ? down(n - 1) : spin(); v = n; }\n" +
		fmt.Sprintf("int main() { down(v + %d); return v; }\n", depth)
}

func TestStackOfATimeoutInC(t *testing.T) {
	wantStack(t, "gcc", "a.c", recursesInC(50), deepStack)
}

func TestStackThatIsCutSaysSoInC(t *testing.T) {
	wantStack(t, "g++", "a.cpp", recursesInC(5000), `\.\.\. the stack is too deep .*, 3 \(recursion\), 2`)
}

func TestTimeoutAfterABadIndexKeepsItsStackInC(t *testing.T) {
	needDumps(t)
	needFeature(t, sanitizers)
	t.Parallel()
	source := inC("volatile int a[100], v;", "v = a[n] * 0;\nwhile (!v);")
	c := call{dir: folder(t, files{"c/1.in": "100", "c/1.out": "right", "a.c": source})}
	const lead = "A lead, which may be unrelated:\n  a.c:6: index 100"
	c.run(t, words("test c a.c -time 2s")...).want(1, stackTitle+"  a.c:7| ", lead).lacks("Where it stopped")
	c.run(t, words("test c a.c -time 2s -json")...).want(1, `"diagnosis":{"file":"a.c","line":7,`, `"earlier":{"file":"a.c","line":6,`)
}

func TestStackOfATimeoutInGo(t *testing.T) {
	wantStack(t, "go", "a.go", `package main; var v int
func spin() { for v >= 0 { v ^= 1 } }
func down(n int) { if n > 0 { down(n - 1) } else { spin() } }
func main() { down(5000) }`, deepStack)
}

func TestStackOfATimeoutInPython(t *testing.T) {
	wantStack(t, "python3", "a.py", `import itertools
def spin(): return all(True for _ in itertools.count())
def down(n): down(n - 1) if n else spin()
down(500)`, deepStack)
}

func TestStackInsideABuiltInFunctionInPython(t *testing.T) {
	wantStack(t, "python3", "é求.py", "def total():\n  return sum(range(10**15))\ntotal()", "3, 2")
}

func TestStackOfAThreadInPython(t *testing.T) {
	wantStack(t, "python3", "a.py", `import threading
def total(): return sum(range(10**15))
def work(): total()
threading.Thread(target=work).start()`, "3, 2")
}

func TestStackOfARecursionThroughABuiltInFunctionInPython(t *testing.T) {
	wantStack(t, "python3", "a.py", `import itertools
def spin(): return all(True for _ in itertools.count())
def down(n): return sum(map(down, [n - 1])) if n else spin()
down(150)`, deepStack)
}

func TestStackOfATimeoutInJava(t *testing.T) {
	wantStack(t, "javac", "a.java", `class A { static volatile boolean v;
static void spin() { while (!v); }
static void down(int n) { if (n > 0) down(n - 1); else spin(); }
public static void main(String[] a) { down(5000); } }`, deepStack)
}

func TestLongStackIsKeptShortInPython(t *testing.T) {
	source := "def f0(): return sum(range(10**15))\n"
	for i := 1; i <= 20; i++ {
		source += fmt.Sprintf("def f%d(): f%d()\n", i, i-1)
	}
	wantStack(t, "python3", "a.py", source+"f20()", `22, 21, 20, 19, \.\.\. 15 more lines, 3, 2, 1`)
}

const (
	overran      = "prints the whole right answer, but then "
	missesTheEnd = "Does it stop at the end of the input, and stop searching after the answer?"
)

func TestRightAnswerBeforeALimitIsSaidFirst(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, behaviour, printed string
		right                    bool
	}{
		{name: "time", behaviour: "print-and-sleep", printed: "1\nFILL(1)", right: true},
		{name: "output", behaviour: "repeat", printed: "1\nFILL(1)\n", right: true},
		{name: "the other tie", behaviour: "repeat", printed: "1\nFILL(2)\n", right: true},
		{name: "wrong", behaviour: "repeat", printed: "1\nDROP(1)\n"},
		{name: "half", behaviour: "print-and-sleep", printed: "1\n"},
		{name: "only the start of a token", behaviour: "repeat", printed: "1\nFILL(1)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			args := []string{"test", "pots", "-input", "1 1 1", "-time", "5s"}
			e := call{}.run(t, append(args, learner(t, test.behaviour, test.printed)...)...).want(1, "LE 1 1 1: ")
			if test.right {
				e.want(1, "LE 1 1 1: "+overran, missesTheEnd)
			} else {
				e.lacks(overran, missesTheEnd)
			}
		})
	}
}

// Each round takes so long that the answers never fill the buffer of printf.
func TestRightAnswerInTheBufferIsSeenInC(t *testing.T) {
	needThat(t, proc.HasTerminals, "a pseudo-terminal")
	need(t, "gcc")
	t.Parallel()
	source := inC("#include <unistd.h>", `do { printf("%d\n", n); usleep(100000); } while (scanf("%d", &n));`)
	c := call{dir: folder(t, files{"right/1.in": "7\n", "right/1.out": "7\n", "wrong/1.in": "7\n", "wrong/1.out": "8\n", "a.c": source})}
	c.run(t, words("test right a.c -time 500ms")...).want(1, "TLE 1: "+overran, missesTheEnd, "buffer")
	c.run(t, words("test wrong a.c -time 500ms")...).want(1, "TLE ").lacks(overran)
}

// The first two print their answer only when most of their time has gone.
func TestSlowProgramGetsAPlainTLEInC(t *testing.T) {
	needThat(t, runtime.GOOS != "windows", "a clock() that gives the CPU time")
	need(t, "gcc")
	t.Parallel()
	const until = "#include <time.h>\nvoid until(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC); }"
	c := call{dir: folder(t, files{"c/1.in": "7\n", "c/1.out": "7\n",
		"ends.c":    inC(until, `until(1.001); printf("%d\n", n);`),
		"tidies.c":  inC(until, `until(0.7); printf("%d\n", n); fflush(stdout); until(9);`),
		"runs-on.c": inC(until, `printf("%d\n", n); fflush(stdout); until(9);`),
	})}
	c.run(t, words("test c ends.c -time 1s")...).want(1, "TLE 1: uses more than 1s").lacks(missesTheEnd)
	c.run(t, words("test c tidies.c -time 1s")...).want(1, "TLE 1: uses more than 1s").lacks(missesTheEnd)
	c.run(t, words("test c runs-on.c -time 1s -exact")...).want(1, "TLE 1: "+overran, missesTheEnd)
}

// Optimised code may do anything at the end of say, so this program never lets it get there.
func TestMissingReturnGetsNoHintOfTheInputsEndInC(t *testing.T) {
	need(t, "g++")
	t.Parallel()
	source := inC(`int say(int n) { for (volatile int i = 0; i < n; i = i + 0) printf("%d\n", n); }`, "say(n);")
	c := call{dir: folder(t, files{"c/1.in": "7\n", "c/1.out": "7\n", "a.cpp": source})}
	c.run(t, words("test c a.cpp -time 2s")...).want(1, overran, "return").lacks(missesTheEnd)
}
