// Learner is the program that the tests judge. Its arguments are a problem and
// the name of a solution in package wrong, or else one way to misbehave; if it
// survives that, it prints ok. Under another name it is one of the helpers in helpers.go.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"example.com/poj/judge/testdata/wrong"
)

func main() {
	if helper, ok := helpers[strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")]; ok {
		helper(os.Args[1:])
		return
	}
	behaviour, argument := os.Args[1], os.Args[len(os.Args)-1]
	size, _ := strconv.Atoi(argument)
	switch behaviour {
	case "pots", "flipgame":
		input, _ := io.ReadAll(os.Stdin)
		wrong.Solution{Problem: behaviour, Name: argument}.Solve(string(input), wrong.OnLeaving, os.Stdout)
		return
	case "echo":
		io.Copy(os.Stdout, os.Stdin)
		return
	case "quote":
		input, _ := io.ReadAll(os.Stdin)
		fmt.Printf("%q\n", input)
		return
	case "print":
		fmt.Print(argument)
		return
	case "print-garbage":
		fmt.Print("\xff\xfe")
	case "print-and-sleep":
		fmt.Print(argument)
		time.Sleep(time.Hour)
	case "repeat":
		for many := bytes.Repeat([]byte(argument), 8<<10); ; {
			os.Stdout.Write(many)
		}
	case "spin":
		signal.Ignore(syscall.SIGTERM, os.Interrupt)
		for {
			runtime.Gosched()
		}
	case "sleep":
		time.Sleep(time.Hour)
	case "nap":
		time.Sleep(time.Duration(size) * time.Millisecond)
	case "touch", "hold":
		var held [][]byte
		for range size {
			held = append(held, bytes.Repeat([]byte{1}, 1<<20))
		}
		if behaviour == "hold" { // so only a judge that watches it can end it early
			time.Sleep(time.Hour)
		}
		runtime.KeepAlive(held)
	case "reserve":
		runtime.KeepAlive(make([]byte, size<<20))
	case "flood":
		flood(os.Stdout, size)
	case "flood-slowly":
		flood(os.Stdout, 1)
		for {
			fmt.Println(0)
		}
	case "flood-stderr":
		flood(os.Stderr, size)
	case "crash":
		flood(os.Stderr, 1)
		fmt.Fprintln(os.Stderr, "last words \x1b[2J")
		os.Exit(7)
	case "wrap":
		exec.Command(os.Args[0], os.Args[2:]...).Run()
	case "leave-child", "stay-with-child":
		// The child holds the judge's pipes. The arguments start it, but for the
		// last: a file to which both process ids are added.
		child := exec.Command(os.Args[2], os.Args[3:len(os.Args)-1]...)
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		child.Start()
		time.Sleep(50 * time.Millisecond) // lets setsid take effect
		pids, _ := os.OpenFile(argument, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		fmt.Fprintln(pids, os.Getpid(), child.Process.Pid)
		if behaviour == "stay-with-child" {
			child.Wait()
		}
	}
	fmt.Println("ok")
}

func flood(w io.Writer, mib int) {
	lines := bytes.Repeat([]byte("chatter\n"), 8<<10)
	for range mib * 16 {
		w.Write(lines)
	}
}
