package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// helpers are for where the judge takes a file and no arguments, as for a checker. A copy
// of the learner called double.exe does what double does here.
var helpers = map[string]func(args []string){
	// Solutions
	"cat":         func([]string) { io.Copy(os.Stdout, os.Stdin) },
	"says-no":     func([]string) { fmt.Println("no") },
	"double":      func([]string) { fmt.Println(2 * number(input())) },
	"double-mod":  func([]string) { fmt.Println(2 * number(input()) % 1000) },
	"double-near": func([]string) { fmt.Printf("%d.0001\n", 2*number(input())) },
	"fails":       func([]string) { exit(9, "out of luck") },
	"needs-input": func([]string) {
		if input() == "" {
			exit(9, "nothing to read")
		}
		fmt.Println(2)
	},
	"fails-on-3": func([]string) {
		text := input()
		fmt.Println(text)
		if text == "3" {
			os.Exit(1)
		}
	},
	"chatters": func([]string) {
		text := input()
		fmt.Println(text)
		exit(0, strings.Repeat("chatter ", 99)+"end of "+text)
	},
	"fails-once": func([]string) { // and from then on is the program that SOLVER names
		if os.Mkdir(besideMe("failed"), 0o777) != nil {
			become(os.Getenv("SOLVER"))
		}
	},
	"spoils": func([]string) {
		os.WriteFile(besideMe("2.out"), []byte("0"), 0o666)
		fmt.Println(0)
	},
	"scribbles": func([]string) {
		if _, err := os.Stdin.WriteString("X"); err != nil {
			io.Copy(os.Stdout, os.Stdin)
		}
	},

	// Generators
	"gen": func(args []string) { fmt.Print(generated(args[0])) },
	"gen-dies": func(args []string) {
		if number(args[0]) >= 9 {
			os.Exit(5)
		}
		fmt.Print(generated(args[0]))
	},
	"gen-silent": func([]string) {},
	"gen-fickle": func([]string) { fmt.Printf("50%d\n", os.Getpid()) },
	"gen-seed":   func(args []string) { fmt.Println(args[0]) },
	"gen-long":   func(args []string) { fmt.Print(strings.Repeat("y\n", 550_000+number(args[0]))) },

	// Checkers, which get INPUT OUTPUT ANSWER
	"accepts": func(args []string) {
		if content(args[0])+content(args[1])+content(args[2]) != "in\noutans\n" {
			os.Exit(1)
		}
	},
	"wa":           func([]string) { exit(1, "too \x1b[2Jfar") },
	"pe":           func([]string) { os.Exit(2) },
	"no-points":    func([]string) { exit(0, "partially correct (0) nothing is right") },
	"points":       func([]string) { exit(40, "partially correct (40) half") },
	"exits-square": func(args []string) { os.Exit(number(content(args[0])) * number(content(args[0]))) },
	"our-checker":  func(args []string) { become(os.Getenv("JUDGE"), append([]string{"check", "pots"}, args...)...) },

	// Validators, which get INPUT ANSWER FEEDBACK_DIR
	"valid": func(args []string) {
		if content(args[0])+input()+content(args[1]) == "in\noutans\n" {
			os.Exit(42)
		}
	},
	"invalid": func(args []string) {
		os.WriteFile(args[2]+"judgemessage.txt", []byte("too near"), 0o666)
		os.Exit(43)
	},
	"our-validator": func(args []string) {
		become(os.Getenv("JUDGE"), append([]string{"check", "-icpc", "pots"}, args...)...)
	},

	// Compilers
	"notes-compiling": func(args []string) {
		if slices.Contains(args, "-c") {
			os.WriteFile(besideMe("compiled"), nil, 0o666)
		}
		become("g++", args...)
	},
	"dies-of-pch": func(args []string) {
		if slices.Contains(args, "-c") && strings.Contains(content(args[len(args)-1]), "pch_preprocess") {
			os.WriteFile(besideMe("died"), nil, 0o666)
			exit(4, "g++: internal compiler error: Segmentation fault (program cc1plus)")
		}
		become("g++", args...)
	},
	"full-disk": func(args []string) {
		if slices.Contains(args, "-c") {
			exit(1, "a.c:1:1: fatal error: error writing to a.s: No space left on device")
		}
		become("gcc", args...)
	},
	"floods": func(args []string) {
		if !slices.Contains(args, os.DevNull) { // with which the judge only asks about it
			os.WriteFile(besideMe("runs"), []byte(content(besideMe("runs"))+"run\n"), 0o666)
			flood(os.Stdout, 100_000)
		}
	},
	"gcc-6.3": func(args []string) { // MinGW.org's
		if slices.Contains(args, "-pthread") {
			exit(1, "ld.exe: cannot find -lpthread\ncollect2.exe: error: ld returned 1 exit status")
		}
		become("gcc", args...)
	},
	"gcc-recent": func(args []string) { // on a Chinese Windows, where a short name keeps its Chinese
		paths := strings.Join(append(args, os.Getenv("TMP")), " ")
		if slices.Contains(args, "-lm") && strings.ContainsAny(paths, "~临") {
			exit(1, "ld.exe: cannot open output file\ncollect2.exe: error: ld returned 1 exit status")
		}
		become("gcc", args...)
	},
	"g++": func(args []string) { // Dev-C++'s, for a user with a Chinese name
		if slices.Contains(args, "-fsanitize-undefined-trap-on-error") {
			exit(1, "g++: error: unrecognized command line option '-fsanitize-undefined-trap-on-error'")
		}
		if slices.Contains(args, "main.cpp") && !slices.Contains(args, "-c") {
			exit(1, "ld.exe: cannot find the temporary object\ncollect2.exe: error: ld returned 1 exit status")
		}
		become(os.Getenv("REAL_GCC"), args...)
	},
	"g++-10":  func(args []string) { become("g++", append([]string{"-std=gnu++14"}, args...)...) },
	"gcc-4.9": func(args []string) { becomeGCC49("gcc", "-std=gnu90", args) },
	"g++-4.9": func(args []string) { becomeGCC49("g++", "-std=gnu++98", args) },
	"python3": func([]string) { exit(49, "Python was not found") },            // as the stub of Windows
	"javac":   func([]string) { exit(1, "Unable to locate a Java Runtime.") }, // as the stub of a Mac
	"java":    func([]string) { exit(1, "java.lang.UnsupportedClassVersionError") },
}

func becomeGCC49(compiler, defaultStandard string, args []string) {
	for _, flag := range []string{"-std=gnu17", "-std=gnu++17", "-std=gnu++2a"} {
		if slices.Contains(args, flag) {
			exit(1, compiler+": error: unrecognized command line option '"+flag+"'")
		}
	}
	become(compiler, append([]string{defaultStandard}, args...)...)
}

func generated(seed string) string {
	switch seed {
	case "2":
		return "50000\n"
	case "3":
		return "500\r\n"
	case "4":
		return "600\n"
	}
	return "7\n"
}

func input() string {
	text, _ := io.ReadAll(os.Stdin)
	return strings.TrimSpace(string(text))
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func content(file string) string {
	text, _ := os.ReadFile(file)
	return string(text)
}

func besideMe(name string) string {
	me, _ := os.Executable()
	return filepath.Join(filepath.Dir(me), name)
}

func exit(status int, message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(status)
}

// become runs another program on the same streams, and ends as that does.
func become(program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Run()
	os.Exit(cmd.ProcessState.ExitCode())
}
