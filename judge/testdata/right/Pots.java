import java.util.*;

/** Pots, as a student would solve it in Java. */
public class Pots {
    static final String[] NAMES = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
    static boolean[][] seen = new boolean[101][101];

    static class State {
        int x, y, steps;
        String operation;
        State parent;
    }

    static void printPath(State s) {
        if (s.parent == null) return;
        printPath(s.parent);
        System.out.println(s.operation);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();
        in.close();
        Queue<State> open = new ArrayDeque<>();
        open.add(new State());
        seen[0][0] = true;
        while (!open.isEmpty()) {
            State s = open.poll();
            if (s.x == c || s.y == c) {
                System.out.println(s.steps);
                printPath(s);
                return;
            }
            int toY = Math.min(s.x, b - s.y), toX = Math.min(s.y, a - s.x);
            int[] xs = {a, s.x, 0, s.x, s.x - toY, s.x + toX};
            int[] ys = {s.y, b, s.y, 0, s.y + toY, s.y - toX};
            for (int i = 0; i < NAMES.length; i++) {
                if (seen[xs[i]][ys[i]]) continue;
                seen[xs[i]][ys[i]] = true;
                State next = new State();
                next.x = xs[i];
                next.y = ys[i];
                next.steps = s.steps + 1;
                next.operation = NAMES[i];
                next.parent = s;
                open.add(next);
            }
        }
        System.out.println("impossible");
    }
}
