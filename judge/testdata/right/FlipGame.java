import java.util.Scanner;

/** Flip Game in Java, the quick way: the first row's moves force all the others. */
public class FlipGame {
    static final int IMPOSSIBLE = 99;

    static int turned(int piece) {
        return (piece | piece << 4 | piece >> 4 | (piece & 0xEEEE) >> 1 | (piece & 0x7777) << 1) & 0xFFFF;
    }

    static int movesToClear(int board, int firstRow) {
        int moves = 0;
        for (int cell = 0; cell < 16; cell++) {
            int wanted = cell < 4 ? firstRow >> cell : board >> (cell - 4);
            if ((wanted & 1) == 1) {
                board ^= turned(1 << cell);
                moves++;
            }
        }
        return board == 0 ? moves : IMPOSSIBLE;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String cells = in.next() + in.next() + in.next() + in.next();
        int board = Integer.parseInt(cells.replace('w', '0').replace('b', '1'), 2);
        int fewest = IMPOSSIBLE;
        for (int firstRow = 0; firstRow < 16; firstRow++) {
            fewest = Math.min(fewest, movesToClear(board, firstRow));
            fewest = Math.min(fewest, movesToClear(board ^ 0xFFFF, firstRow));
        }
        System.out.println(fewest == IMPOSSIBLE ? "Impossible" : String.valueOf(fewest));
    }
}
