/* A program for the manual, which crashes on purpose: it prints a line
   up to its first comma, and forgets that there may be none. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[100];
    fgets(line, sizeof line, stdin);
    *strchr(line, ',') = 0;
    puts(line);
}
