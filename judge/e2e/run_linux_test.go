package e2e

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestRun(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	dir := folder(t, files{"a.c": edit(t, oneTooSmall, "a[n] = 1;", "puts(\"\\033\"); if (n == 0) __builtin_abort();"), "bad.c": "?", "size.sh": "stat -Lc %s /dev/stdin", "in": "1\r\n"})
	run := func(stdin io.Reader, line string) ending {
		return call{dir: dir, stdin: stdin}.run(t, words("run "+line)...)
	}
	if e := run(strings.NewReader("2"), "a.c").want(0, "ended well", "/2000 ms"); e.stdout != "\x1b\n" {
		t.Errorf("prints %q", e.stdout)
	}
	for line, says := range map[string]string{"a.c": "a.c:6: the program aborts", "bad.c": "CE "} {
		if e := run(strings.NewReader("0"), line).want(1, says); e.stdout != "" {
			t.Errorf("%s: prints %q", line, e.stdout)
		}
	}
	run(strings.NewReader(strings.Repeat("unread", 99_999)), "-time 20ms -- sleep 100").want(1, "TLE ")
	file, err := os.Open(filepath.Join(dir, "in"))
	must(t, err)
	defer file.Close()
	run(file, "size.sh").want(0, "2\n")
	run(strings.NewReader("\xFF\xFE1\x00 "), "-- cat").want(2, "standard input: broken UTF-16")
	run(nil, "").want(2, "usage")
	run(nil, "a.c -- cat").want(2, "not both")
}

// The typist answers only once the program's reply is on the screen, and takes
// longer than the program may sleep.
func TestRunOnATerminal(t *testing.T) {
	need(t, "gcc", "script")
	t.Parallel()
	dir := folder(t, files{"a.c": "#include <stdio.h>\nint main() { for (int n; scanf(\"%d\", &n) == 1 && n;) printf(\"got\\t%d 题\\033[2J\\r\\n\", n); printf(\"end\"); }"})
	cmd := exec.Command("script", "-qec", `"$JUDGE" run a.c -time 300ms`, os.DevNull)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "SHELL=/bin/sh", "JUDGE="+judgeBinary(t))
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	pipe, err := cmd.StdoutPipe()
	must(t, cmp.Or(err, cmd.Start()))
	defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop()
	screen := bufio.NewReader(pipe)
	io.WriteString(keyboard, "7\n")
	if shown, _ := screen.ReadString('J'); !strings.HasSuffix(shown, "got\t7 题\\x1b[2J") {
		t.Errorf("the screen shows %q", shown)
	}
	time.Sleep(2 * time.Second)
	io.WriteString(keyboard, "0\n")
	if rest, _ := io.ReadAll(screen); cmd.Wait() != nil || !strings.HasPrefix(string(rest), "\r\n0\r\nend\r\njudge: ended well") {
		t.Errorf("then it shows %q", rest)
	}
}

// The typist waits for the prompt, and later ends the input, for which the program asks twice.
func TestPromptOnATerminal(t *testing.T) {
	need(t, "gcc", "script")
	t.Parallel()
	const asks = `#include <stdio.h>
#include <unistd.h>
int main() { int n; char c; printf("n? "); scanf("%d", &n); printf("got %d;", n); printf("end %d\n", (int)(read(0, &c, 1) + read(0, &c, 1))); }`
	cmd := exec.Command("script", "-qec", `"$JUDGE" run a.c`, os.DevNull)
	cmd.Dir = folder(t, files{"a.c": asks})
	cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "TERM=dumb", "JUDGE="+judgeBinary(t))
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	pipe, err := cmd.StdoutPipe()
	must(t, cmp.Or(err, cmd.Start()))
	defer time.AfterFunc(5*time.Minute, func() { cmd.Process.Kill() }).Stop()
	screen := bufio.NewReader(pipe)
	if shown, _ := screen.ReadString('?'); shown != "n?" {
		t.Fatalf("the screen shows %q", shown)
	}
	io.WriteString(keyboard, "7\n\x04")
	if rest, _ := io.ReadAll(screen); cmd.Wait() != nil || !strings.HasPrefix(string(rest), " 7\r\ngot 7;end 0\r\n") {
		t.Errorf("then it shows %q", rest)
	}
}

func TestInterruptedDiagnosisKeepsTheVerdict(t *testing.T) {
	need(t, "gcc")
	t.Parallel()
	dir := folder(t, files{"a.c": oneTooSmall, "cc.sh": `case "$*" in *-fsanitize*) echo $$ >pids; exec sleep 100; esac; exec gcc "$@"`})
	process, wait := call{dir: dir, env: []string{"CC=./cc.sh"}}.start(t, words("test pots a.c")...)
	pids := recordedProcesses(t, filepath.Join(dir, "pids"))
	must(t, process.Signal(os.Interrupt))
	wait().want(1, "Input:", "Rerun").lacks("sanitizers")
	wantEnded(t, pids)
}
