package diagnose

import "regexp"

const (
	stackOverflow = "the stack overflows: endless or too deep recursion, or a huge local array"
	noReturn      = "the function ends without returning a value"
)

// sentences puts reports into plain words. The first that matches counts.
var sentences = []struct{ report, sentence string }{
	{`Sanitizer: stack-overflow|^stack overflow|^StackOverflowError`, stackOverflow},
	{`runtime error: .*-(16843010|72340172838076674|1431655766)\b`, "this uses a variable that was never given a value"}, // the compilers' patterns
	{`error: index (-\d+) out of bounds`, "index $1 is before the start of the array"},
	{`error: index (\d+) out of bounds for type '[^[]*\[(\d+)\]`, "index $1 is past the end of an array of $2"},
	{`error: index (\d+) out of bounds`, "index $1 is past the end of the array"},
	{`error: signed integer overflow: (.*) cannot be represented in type '?(.*?)'`, "$1 overflows $2"},
	{`error: execution reached the end`, noReturn},
	{`error: .* null pointer`, "a null pointer is followed"},
	{`error: load of value .*'bool'`, "a bool is used that was never set to true or false"},
	{`runtime error: (.*)`, "$1"},
	{`buffer-\w+flow.*\nREAD`, "this reads outside the bounds of an array"},
	{`buffer-\w+flow.*\nWRITE`, "this writes outside the bounds of an array"},
	{`Sanitizer: (heap|stack)-use-after`, "this uses memory that has been freed, or has gone out of scope"},
	{`Sanitizer: (requested allocation size|(allocator is )?out of memory|calloc parameters overflow)`, "this asks for far too much memory at once"},
	{`Sanitizer: (SEGV|BUS|unknown-crash)`, "this touches memory that is not the program's: a wild index or pointer"},
	{`Sanitizer: FPE`, "a division by zero, or of the least integer by -1"},
	{`Sanitizer: ILL`, "the program reaches code that the compiler took to be unreachable"},
	{`failed: (?:\w+::)?(\w+)(?:\(\))? called on an empty (\w+)`, "$1() is called on an empty $2"}, // libc++
	{`failed: (\w+)(?:\[\]|::operator\[\])? .*out of bounds`, "the index is outside the $1"},
	{` assertion .* failed: (.*)`, "$1"},
	{`uncaught exception of type (\S+): (.*)`, "nothing catches $1: $2"},
	{`uncaught exception of type (.*)`, "nothing catches the $1 that is thrown"},
	{`std::(?:__cxx11::basic_)?(\w+)<[^[]*>::(\w+)\(\).*Assertion '!(this->)?empty`, "$2() is called on an empty $1"},
	{`std::(?:__cxx11::basic_)?(\w+)<[^[]*>::operator\[\].*Assertion '`, "the index is outside the $1"},
	{"Assertion [`'](.*)' failed", "the assertion $1 fails"},
	{`Assertion failed: \((.*)\), function`, "the assertion $1 fails"}, // on a Mac
	{`throwing an instance of '(.*)'\n +what\(\): +(.*)`, "nothing catches $1: $2"},
	{`throwing an instance of '(.*)'`, "nothing catches the $1 that is thrown"},
	{`Sanitizer: ABRT`, "the program aborts"},
	{`ERROR: AddressSanitizer: (?:attempting )?(\S+?):? `, "$1"},
}

// plainly returns a report as it is if it has no sentence: most languages write their own.
func plainly(report string) string {
	for _, s := range sentences {
		pattern := regexp.MustCompile(s.report)
		if at := pattern.FindStringSubmatchIndex(report); at != nil {
			return string(pattern.ExpandString(nil, s.sentence, report, at))
		}
	}
	return report
}
