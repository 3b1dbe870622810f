// Prints the mean of N numbers up to 10^9. Its sum wraps round, on purpose.
#include <cstdio>

int main() {
    unsigned n = 0, sum = 0;
    std::scanf("%u", &n);
    for (unsigned number; std::scanf("%u", &number) == 1;) sum += number;
    std::printf("%.7f\n", double(sum) / n);
}
