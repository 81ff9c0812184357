package dev.pregen.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Bytes held in a string. A Go string may hold any bytes, so a policy can decode a binary Secret and hash or encode it
 * again. Here each byte that is not UTF-8 travels as a lone low surrogate, which no valid text holds.
 */
public final class RawText {
    private static final int ESCAPE = 0xDC00;

    private RawText() {}

    public static String of(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPE + (in.get() & 0xFF)));
        }
        return out.flip().toString();
    }

    public static byte[] bytes(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
        int from = 0;
        for (int at = nextRaw(text, 0); at >= 0; at = nextRaw(text, from)) {
            out.writeBytes(text.substring(from, at).getBytes(UTF_8));
            out.write(text.charAt(at) - ESCAPE);
            from = at + 1;
        }
        out.writeBytes(text.substring(from).getBytes(UTF_8));
        return out.toByteArray();
    }

    public static boolean isText(String text) {
        return nextRaw(text, 0) < 0;
    }

    /** The value as Go writes it to JSON, with U+FFFD for each byte that is not UTF-8. */
    public static Node printable(Node value) {
        if (value instanceof Sequence list) {
            return Sequence.of(list.items(), RawText::printable);
        } else if (value instanceof Mapping map) {
            Mapping.Builder copy = Mapping.builder();
            map.forEach((key, entry) -> copy.put(printable(key), printable(entry)));
            return copy.build();
        }
        return value instanceof Text text ? Node.of(printable(text.value())) : value;
    }

    private static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int at = nextRaw(text, 0); at >= 0; at = nextRaw(text, at + 1)) {
            chars[at] = '\uFFFD';
        }
        return new String(chars);
    }

    private static int nextRaw(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            if ((text.charAt(i) & 0xFF80) == ESCAPE + 0x80
                    && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)))) {
                return i;
            }
        }
        return -1;
    }
}
