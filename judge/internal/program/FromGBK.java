import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * Copies the file named first to the one named second, from GBK to UTF-8, and fails if
 * it is not GBK. Go's standard library has no table for that, and every JDK has.
 */
public class FromGBK {
    public static void main(String[] files) throws Exception {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(Paths.get(files[0])));
        String text = Charset.forName("GB18030").newDecoder().decode(bytes).toString();
        Files.write(Paths.get(files[1]), text.getBytes("UTF-8"));
    }
}
