package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const stackTitle = "\nWhere it was when its time ran out, from the outermost call inward:\n"

// wantStack judges a program that never ends, and compares the rows of its stack with
// the wanted ones. Of each it keeps the line's number and what follows that, up to the bar.
func wantStack(t *testing.T, tool, name, source, want string) {
	need(t, tool)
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
