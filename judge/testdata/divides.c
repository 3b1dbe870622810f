/* A program for the manual, which divides by zero on purpose. */
#include <stdio.h>

int main(void) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    printf("%d\n", a / (b - c));
}
