package e2e

// These tests hold the judge to how it links a program that may start a thread.

import (
	"runtime"
	"testing"
)

func TestThreadsStartInC(t *testing.T) {
	needFeature(t, threads)
	t.Parallel()
	const seven = `[] { printf("7"); }`
	c := call{dir: folder(t, files{
		"c/1.in": "", "c/1.out": "7",
		"joins.cpp": inCWithoutInput("#include <thread>", "std::thread("+seven+").join();"),
		"waits.cpp": inCWithoutInput("#include <future>", "std::async(std::launch::async, "+seven+").get();"),
	})}
	c.run(t, words("test c joins.cpp waits.cpp")...).want(0)
}

// printsItsLibraries prints "dynamic" if it has loaded the C library, and a word for each of GCC's own.
const printsItsLibraries = `#include <bits/stdc++.h>
#include "own.h"
int main() {
	std::string maps;
	std::ifstream file("/proc/self/maps");
	std::getline(file, maps, '\0');
	std::cout << (std::strstr(maps.c_str(), "/libc") ? "dynamic" : "static");
	if (std::strstr(maps.c_str(), "/libstdc++")) std::cout << " libstdc++";
	if (std::strstr(maps.c_str(), "/libgcc")) std::cout << " libgcc";
}`

func TestOnlyASourceThatNamesThreadsIsDynamic(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc/self/maps")
	}
	needFeature(t, staticLinking)
	t.Parallel()
	c := call{dir: folder(t, files{
		"static/1.in": "", "static/1.out": "static", "dynamic/1.in": "", "dynamic/1.out": "dynamic",
		"flags":      "-lm",
		"own.h":      "",
		"plain.cpp":  printsItsLibraries,
		"thread.cpp": printsItsLibraries + "// thread",
		"async.cpp":  printsItsLibraries + "// async",
		"sub/a.cpp":  printsItsLibraries, "sub/own.h": "// thread",
	})}
	c.run(t, words("test dynamic thread.cpp async.cpp sub/a.cpp")...).want(0)
	c.run(t, words("test static thread.cpp plain.cpp")...).want(1, "WA  thread.cpp", "AC  plain.cpp")

	c.env = []string{withFlags("CXX", "-O1 -Wall -L. -finline-limit=100 -lm -lpthread")}
	c.run(t, words("test dynamic thread.cpp")...).want(0)
	for _, flag := range words("-ldl -lmcheck -Wl,-lm @flags -static-pie --static-pie", "-Xlinker --library=m") {
		c.env = []string{withFlags("CXX", flag)}
		c.run(t, words("test static thread.cpp")...).want(0)
	}
}

// Old code keeps a pointer in 32 bits, which works while the globals lie at low addresses.
func TestNamingThreadsLeavesTheGlobalsInPlace(t *testing.T) {
	needThat(t, runtime.GOOS == "linux", "the addresses that Linux gives to a static program")
	needFeature(t, staticLinking)
	t.Parallel()
	source := inCWithoutInput("int seven = 7;", `volatile unsigned place = (size_t)&seven; printf("%d", *(int *)(size_t)place);`)
	c := call{dir: folder(t, files{"c/1.in": "", "c/1.out": "7", "plain.cpp": source, "thread.cpp": source + "// one thread"})}
	c.run(t, words("test c plain.cpp thread.cpp")...).want(0)
}

func TestNamingThreadsLeavesTheSanitizerItsLines(t *testing.T) {
	needThat(t, runtime.GOOS == "linux", "a sanitizer that names lines as GCC's does on Linux")
	needFeature(t, sanitizers)
	t.Parallel()
	source := inCWithoutInput("int *volatile null; // one thread", "*null = 7;")
	c := call{env: []string{withFlags("CXX", "-g -fsanitize=address")}, dir: folder(t, files{"a.cpp": source})}
	c.run(t, words("run a.cpp -time 1m -memory 1024")...).want(1, "a.cpp:3 in main")
}
