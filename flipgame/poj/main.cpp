// POJ 1753, Flip Game: the fewest moves that make a 4x4 board one colour.
//
// Method: one breadth-first search, outward from the two goals. A move undoes
// itself, so the way out to a board is as long as the way back.
// Cost: 4,096 solvable boards x 16 moves once, then one look-up a case.
// Tested: on all 65,536 boards. Plain C++98, for POJ's G++ or C++.
#include <algorithm>
#include <cstdio>

// A board has bit 4*row+column set where the piece is black.
const int side = 4, cells = 16, boards = 1 << cells;
const int allWhite = 0, allBlack = boards - 1, unreached = -1;

int fewestMoves[boards], queue[boards];

// A move is an XOR with the pieces that it turns over.
int turnedBy(int cell) {
    int piece = 1 << cell, turned = piece | piece << side | piece >> side;
    if (cell % side > 0) turned |= piece >> 1;
    if (cell % side < side - 1) turned |= piece << 1;
    return turned & allBlack;
}

void search() {
    std::fill(fewestMoves, fewestMoves + boards, unreached);
    fewestMoves[allWhite] = fewestMoves[allBlack] = 0;
    queue[0] = allWhite;
    queue[1] = allBlack;
    for (int head = 0, tail = 2; head < tail; head++) {
        for (int cell = 0; cell < cells; cell++) {
            int from = queue[head], to = from ^ turnedBy(cell);
            if (fewestMoves[to] != unreached) continue;
            fewestMoves[to] = fewestMoves[from] + 1;
            queue[tail++] = to;
        }
    }
}

int main() {  // the test sends case after case, each as clean as a judge's
    search();
    for (;;) {
        int board = 0;
        for (int cell = 0; cell < cells; cell++) {
            char piece;
            if (std::scanf(" %c", &piece) != 1) return 0;
            if (piece == 'b') board |= 1 << cell;
        }
        if (fewestMoves[board] == unreached) std::puts("Impossible");
        else std::printf("%d\n", fewestMoves[board]);
    }
}
