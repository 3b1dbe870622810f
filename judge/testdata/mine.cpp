// A learner's Pots for the examples. It has one mistake on purpose.
#include <cstdio>
#include <queue>
#include <string>

struct State {
    int x, y, steps;
    std::string path;
};

bool seen[101][100];

int main() {
    int a, b, c;
    if (std::scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    std::queue<State> open;
    open.push({0, 0, 0, ""});
    seen[0][0] = true;
    for (; !open.empty(); open.pop()) {
        const State &s = open.front();
        if (s.x == c || s.y == c) {
            std::printf("%d\n%s", s.steps, s.path.c_str());
            return 0;
        }
        auto visit = [&](int x, int y, const char *operation) {
            if (seen[x][y]) return;
            seen[x][y] = true;
            open.push({x, y, s.steps + 1, s.path + operation + "\n"});
        };
        int toY = std::min(s.x, b - s.y), toX = std::min(s.y, a - s.x);
        visit(a, s.y, "FILL(1)");
        visit(s.x, b, "FILL(2)");
        visit(0, s.y, "DROP(1)");
        visit(s.x, 0, "DROP(2)");
        visit(s.x - toY, s.y + toY, "POUR(1,2)");
        visit(s.x + toX, s.y - toX, "POUR(2,1)");
    }
    std::puts("impossible");
}
