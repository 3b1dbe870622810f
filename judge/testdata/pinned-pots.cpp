// POJ 3414, Pots: a shortest sequence of operations that leaves C litres in a pot.
//
// The tests in judge/e2e break this copy by replacing parts of its text. It need not
// match pots/poj/main.cpp, so that file can be rewritten freely.
#include <algorithm>
#include <cstdio>
#include <cstring>

const int maxLitres = 100;

// The litres in each pot, and how the search first came to them.
struct State {
    int first, second;
    const char *operation;
    int parent, steps;  // the parent is a place in the queue
};

State queue[4 * maxLitres];
int head, tail;
bool seen[maxLitres + 1][maxLitres + 1];

void visit(const char *operation, int first, int second) {
    if (seen[first][second]) return;
    seen[first][second] = true;
    State next = {first, second, operation, head, queue[head].steps + 1};
    queue[tail++] = next;
}

void printPath(int place) {
    if (place == 0) return;
    printPath(queue[place].parent);
    std::puts(queue[place].operation);
}

void solve(int sizeA, int sizeB, int wanted) {
    std::memset(seen, 0, sizeof seen);
    seen[0][0] = true;  // queue[0] always holds the two empty pots
    for (head = 0, tail = 1; head < tail; head++) {
        int first = queue[head].first, second = queue[head].second;
        if (first == wanted || second == wanted) {
            std::printf("%d\n", queue[head].steps);
            printPath(head);
            return;
        }
        int toSecond = std::min(first, sizeB - second), toFirst = std::min(second, sizeA - first);
        visit("FILL(1)", sizeA, second);
        visit("FILL(2)", first, sizeB);
        visit("DROP(1)", 0, second);
        visit("DROP(2)", first, 0);
        visit("POUR(1,2)", first - toSecond, second + toSecond);
        visit("POUR(2,1)", first + toFirst, second - toFirst);
    }
    std::puts("impossible");
}

int main() {  // the test sends case after case, each as clean as a judge's
    int sizeA, sizeB, wanted;
    while (std::scanf("%d %d %d", &sizeA, &sizeB, &wanted) == 3) solve(sizeA, sizeB, wanted);
    return 0;
}
