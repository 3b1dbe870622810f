import java.io.*;
import java.util.*;

/** Does what its input says. Each behaviour is right only if it prints ok and ends well. */
public class Behaves {
    static int runs;
    static long[] kept;

    static void later(String text, boolean daemon) {
        Thread thread = new Thread(() -> {
            try {
                Thread.sleep(daemon ? 500 : 50);
            } catch (InterruptedException e) {
                return;
            }
            System.out.println(text);
        });
        thread.setDaemon(daemon);
        thread.start();
    }

    public static void main(String[] args) throws Exception {
        String behaviour = new BufferedReader(new FileReader(FileDescriptor.in)).readLine();
        if (++runs > 1 || System.getProperty("ONLINE_JUDGE") == null) System.exit(9);
        PrintWriter buffered = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        switch (behaviour) {
            case "thread answers":
                later("ok", false);
                return;
            case "daemon answers":
                later("ok", true);
                return;
            case "closes":
                buffered.print("ok");
                buffered.close();
                System.in.close();
                return;
            case "never flushed":
                buffered.print("ok");
                return;
            case "bytes never flushed":
                System.out.write('o');
                System.out.write('k');
                return;
            case "flushed after exit":
                try {
                    buffered.print("ok");
                    System.exit(0);
                } finally {
                    buffered.flush();
                }
                return;
            case "wrong":
                System.out.println("no");
                return;
        }
        System.out.println("ok");
        switch (behaviour) {
            case "replaces out":
                System.setOut(new PrintStream(new ByteArrayOutputStream()));
                break;
            case "exit 0":
                System.exit(0);
                System.out.println("more");
                break;
            case "exit 3":
                System.exit(3);
                break;
            case "raises":
                throw new IllegalStateException();
            case "raises to a handler":
                Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> {});
                throw new IllegalStateException();
            case "late thread":
                later("more", false);
                break;
            case "endless":
                while (true) runs++;
            case "memory":
                kept = new long[250 << 17];
                Arrays.fill(kept, 1);
                break;
            case "file":
                new FileOutputStream("litter").close();
                break;
        }
    }
}
