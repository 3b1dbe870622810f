// Does not compile, on purpose, in today's C++ or in POJ's.
#include <cstdio>

int main() { std::puts("impossible") }
