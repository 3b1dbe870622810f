import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Runs a solution once for each request, each time in a new class loader, which gives it
 * new static fields. server.go describes the protocol. The arguments are those that would
 * start the solution: -cp FOLDER CLASS. It is written for Java 8.
 *
 * The JDK's own classes are not loaded anew. So a solution is taken only if it uses no part
 * of the JDK in which something could be left for the next run; see ClassFile.
 */
public class Server {
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            if (!StandIn.exited) giveUp();
        });
        Map<String, byte[]> classes = ClassFile.readAll(Paths.get(args[1]));
        InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        long idleKB = peakKB();
        replies.write("ready\n".getBytes());
        while (requests.read() >= 0) {
            long before = cpuMicroseconds();
            runOnce(classes, args[2]);
            replies.write(("plain " + (cpuMicroseconds() - before) + " " + (peakKB() - idleKB) + "\n").getBytes());
        }
    }

    static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    /** The solution's threads, and those that they start, are in this group. */
    static final ThreadGroup THREADS = new ThreadGroup("main");

    static void runOnce(Map<String, byte[]> classes, String mainClass) throws Exception {
        Method main = new Loader(classes).loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        if (!Modifier.isStatic(main.getModifiers())) giveUp();
        StandIn.openStreams();
        new Thread(THREADS, () -> {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException failure) {
                if (!StandIn.exited) giveUp(); // a JVM would exit with 1, even if a handler took the error
            }
        }, "main").start();

        // A JVM waits for its threads, but cuts a daemon short. That cannot be done here.
        for (Thread[] alive = new Thread[1]; THREADS.enumerate(alive) > 0; ) {
            if (alive[0].isDaemon()) giveUp();
            alive[0].join();
        }
        StandIn.closeStreams();
    }

    /** Returns the most memory that this process has ever held. */
    static long peakKB() throws IOException {
        String status = read("/proc/self/status");
        int start = status.indexOf("VmHWM:") + "VmHWM:".length();
        return Long.parseLong(status.substring(start, status.indexOf("kB", start)).trim());
    }

    /** Returns the time of all threads, from the fields that proc(5) calls utime and stime. */
    static long cpuMicroseconds() throws IOException {
        String stat = read("/proc/self/stat");
        String[] afterName = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
        return (Long.parseLong(afterName[11]) + Long.parseLong(afterName[12])) * 10_000;
    }

    static String read(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), "ISO-8859-1");
    }

    /** Loads the solution's classes, and hides the server's, except for StandIn. */
    static class Loader extends ClassLoader {
        final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(getSystemClassLoader().getParent());
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(StandIn.class.getName())) return StandIn.class;
            byte[] bytes = classes.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Takes the place of System.exit, FileDescriptor.in, .out and .err in the solution's classes. */
    public static class StandIn {
        public static FileDescriptor in, out, err;
        static volatile boolean exited;
        static FileInputStream input;
        static FileOutputStream output, errors;
        static Buffer buffer;

        static class Buffer extends BufferedOutputStream {
            Buffer(OutputStream to) {
                super(to, 8192);
            }

            boolean isEmpty() {
                return count == 0;
            }
        }

        /** Opens the streams anew, since a solution may close them. */
        static void openStreams() throws IOException {
            exited = false;
            input = new FileInputStream("/dev/stdin");
            output = new FileOutputStream("/dev/stdout");
            errors = new FileOutputStream("/dev/stderr");
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            buffer = new Buffer(output);
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(buffer, true, "UTF-8"));
            System.setErr(new PrintStream(errors));
        }

        /** Flushes nothing, as a JVM does not. How much it would lose depends on its version. */
        static synchronized void closeStreams() throws IOException {
            if (!exited && !buffer.isEmpty()) giveUp();
            exited = true;
            input.close();
            output.close();
            errors.close();
        }

        /** Closes the output before it throws, so that no finally block can still print. */
        public static void exit(int status) throws IOException {
            if (!exited && status != 0) giveUp();
            closeStreams();
            throw new Error("the solution has exited");
        }
    }

    /**
     * Checks what a class uses of the JDK, and points it at StandIn. All that it uses is listed
     * in its constant pool; see chapter 4.4 of the JVM's specification.
     */
    static class ClassFile {
        /** These members, written Class.member, leave nothing behind in the JDK. */
        static final Pattern HARMLESS = Pattern.compile(String.join("|",
            "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Enum|Record)\\..*",
            "java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number)\\..*",
            "java/lang/(Comparable|Iterable|Runnable|AutoCloseable|Thread|Throwable|\\w*Exception|\\w*Error)\\..*",
            "java/lang/System\\.(in|out|err|setIn|setOut|setErr|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty|getenv|gc)",
            "java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)",
            "java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)\\..*",
            "java/(io|math|text|nio/charset)/[\\w$]+\\..*",
            "java/util/(?!Timer|ServiceLoader|ResourceBundle)(function/|regex/|stream/|concurrent/atomic/)?[\\w$]+\\..*",
            "java/util/concurrent/\\w*(Queue|Deque|Map)\\..*",
            "\\[.*\\.clone"));

        /** These names, wherever they stand, reach the JDK's state or go round StandIn. */
        static final Pattern HARMFUL = Pattern.compile(
            "setDefault.*|parallel.*|.*Virtual.*|ofPlatform|intern|finalize|deleteOnExit|getThreadGroup|activeCount|/(dev|proc)/.*|java/io/Object.*Stream");

        static final Pattern STOOD_IN = Pattern.compile("java/lang/System\\.exit|java/io/FileDescriptor\\.(in|out|err)");

        static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
        /** The bytes that follow each tag. UTF8's are a length, and then that many more. */
        static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        static final int COUNT_AT = 8;

        static Map<String, byte[]> readAll(Path folder) throws IOException {
            Map<String, byte[]> classes = new HashMap<>();
            for (Path file : (Iterable<Path>) Files.walk(folder)::iterator) {
                String name = folder.relativize(file).toString();
                if (name.endsWith(".class")) {
                    classes.put(name.substring(0, name.lastIndexOf('.')).replace('/', '.'), Files.readAllBytes(file));
                }
            }
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                entry.setValue(new ClassFile(entry.getValue()).adapted(classes.keySet()));
            }
            return classes;
        }

        final byte[] bytes;
        final int[] tagAt; // for each entry of the pool; 0 for one that is not used
        final int poolEnd;

        ClassFile(byte[] bytes) {
            this.bytes = bytes;
            tagAt = new int[number(COUNT_AT)];
            int at = COUNT_AT + 2;
            for (int entry = 1; entry < tagAt.length; entry++) {
                int tag = bytes[at];
                tagAt[entry] = at;
                at += 1 + SIZES[tag] + (tag == UTF8 ? number(at + 1) : 0);
                if (tag == LONG || tag == DOUBLE) entry++; // each takes two entries
            }
            poolEnd = at;
        }

        int number(int at) {
            return (bytes[at] & 0xFF) << 8 | bytes[at + 1] & 0xFF;
        }

        void setNumber(int at, int value) {
            bytes[at] = (byte) (value >> 8);
            bytes[at + 1] = (byte) value;
        }

        String text(int at) throws IOException {
            return new DataInputStream(new ByteArrayInputStream(bytes, at + 1, bytes.length)).readUTF();
        }

        /** Follows the number at some place to a class, or a name and type, and returns that name. */
        String nameFrom(int at) throws IOException {
            int named = tagAt[number(at)];
            return text(tagAt[number(named + 1)]);
        }

        /** Returns the class with two more entries in its pool: StandIn's name, and StandIn. */
        byte[] adapted(Set<String> ownClasses) throws IOException {
            int standInName = tagAt.length;
            int standIn = standInName + 1;
            for (int at : tagAt) {
                int tag = at == 0 ? 0 : bytes[at];
                if (tag == UTF8 && HARMFUL.matcher(text(at)).matches()) giveUp();
                if (tag < FIELD || tag > INTERFACE_METHOD) continue;
                String owner = nameFrom(at + 1);
                String member = owner + "." + nameFrom(at + 3);
                if (STOOD_IN.matcher(member).matches()) {
                    setNumber(at + 1, standIn);
                } else if (!ownClasses.contains(owner.replace('/', '.')) && !HARMLESS.matcher(member).matches()) {
                    giveUp();
                }
            }
            setNumber(COUNT_AT, standIn + 1);

            ByteArrayOutputStream result = new ByteArrayOutputStream();
            DataOutputStream writer = new DataOutputStream(result);
            writer.write(bytes, 0, poolEnd);
            writer.writeByte(UTF8);
            writer.writeUTF(StandIn.class.getName());
            writer.writeByte(CLASS);
            writer.writeShort(standInName);
            writer.write(bytes, poolEnd, bytes.length - poolEnd);
            return result.toByteArray();
        }
    }
}
