/* On Windows the linker sends each call of the C library's system here. The commands
   pause and cls do nothing on a judge, but there they would print into the output, or eat
   some of the input. This file is compiled as C or as C++, and is not preprocessed, so that
   the user's -include and -D do not reach it. */
int __real_system(const char *command);

/* No header can be included here, and Clang has no built-in tolower. */
static int lower(char c) { return 'A' <= c && c <= 'Z' ? c - 'A' + 'a' : c; }

/* is passes over blanks and letter case, so "PAUSE > nul" is "pause>nul". */
static int is(const char *command, const char *plain) {
    for (; *command; command++) {
        if (*command == ' ') continue;
        if (lower(*command) != *plain) return 0;
        plain++;
    }
    return *plain == '\0';
}

/* Without the attribute, -flto would drop it. */
__attribute__((used)) int __wrap_system(const char *command) {
    if (!command) return __real_system(command);
    if (is(command, "pause") || is(command, "pause>nul")) return 0;
    if (is(command, "cls") || is(command, "cls>nul")) return 0;
    return __real_system(command);
}
