package dev.pregen.formats.x509;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.pregen.formats.Ascii;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The addresses in a certificate, as Go's net.IP, net.IPNet and url.URL appear in JSON. */
public final class GoAddresses {
    private static final Pattern URL =
            Pattern.compile("(?s)(?:(?P<scheme>[a-zA-Z][a-zA-Z0-9+.-]*):)?(?://(?P<user>[^/?#]*@)?(?P<host>[^/?#]*))?"
                    + "(?P<path>[^?#]*)(?:\\?(?P<query>[^#]*))?(?:#(?P<fragment>.*))?");

    private GoAddresses() {}

    public static String ip(byte[] bytes) {
        Der.require(bytes.length == 4 || bytes.length == 16);
        if (bytes.length == 4 || HexFormat.of().formatHex(bytes).startsWith("00000000000000000000ffff")) {
            return IntStream.range(bytes.length - 4, bytes.length)
                    .mapToObj(i -> Integer.toString(bytes[i] & 0xFF))
                    .collect(Collectors.joining("."));
        }
        String groups = ByteBuffer.wrap(bytes)
                .asCharBuffer()
                .chars()
                .mapToObj(Integer::toHexString)
                .collect(Collectors.joining(":", ":", ":"));
        for (int zeros = 8; zeros > 1; zeros--) {
            int run = groups.indexOf(":0".repeat(zeros) + ":");
            if (run >= 0) {
                int after = run + 2 * zeros + 1;
                return groups.substring(Math.min(1, run), run) + "::"
                        + groups.substring(after, Math.max(after, groups.length() - 1));
            }
        }
        return groups.substring(1, groups.length() - 1);
    }

    /** An address followed by its mask. */
    static Node network(byte[] bytes) {
        int half = bytes.length / 2;
        return new GoStruct()
                .set("IP", ip(Arrays.copyOf(bytes, half)))
                .set("Mask", GoStruct.bytes(Arrays.copyOfRange(bytes, half, bytes.length)))
                .build();
    }

    static Node url(String text) {
        Matcher url = URL.matcher(text);
        Der.require(url.matches());
        String scheme = part(url, "scheme").toLowerCase(Locale.ROOT);
        String path = part(url, "path");
        boolean hostless = !scheme.isEmpty() && url.group("host") == null;
        boolean opaque = hostless && !path.startsWith("/");
        GoStruct out = new GoStruct()
                .set("Scheme", scheme)
                .set("Opaque", opaque ? path : "")
                .set("User", url.group("user") == null ? Null.NULL : Mapping.empty())
                .set("Host", part(url, "host"))
                .set("OmitHost", Node.of(hostless && !opaque))
                .set("RawQuery", part(url, "query"))
                .set("ForceQuery", Node.of("".equals(url.group("query"))));
        unescape("Path", opaque ? "" : path, "", out);
        unescape("Fragment", part(url, "fragment"), "?!()*", out);
        return out.build();
    }

    private static String part(Matcher url, String name) {
        return Objects.toString(url.group(name), "");
    }

    /** Go keeps the raw form only where it would not have escaped the text in that very way. */
    private static void unescape(String field, String raw, String alsoBare, GoStruct out) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder usual = new StringBuilder();
        int i = 0;
        while (i < raw.length()) {
            int c = raw.charAt(i++);
            if (c == '%') {
                Der.require(i + 2 <= raw.length()
                        && HexFormat.isHexDigit(raw.charAt(i))
                        && HexFormat.isHexDigit(raw.charAt(i + 1)));
                c = HexFormat.fromHexDigits(raw, i, i + 2);
                i += 2;
            }
            bytes.write(c);
            boolean bare = Ascii.isLetterOrDigit(c) || ("-_.~$&+,/:;=@" + alsoBare).indexOf(c) >= 0;
            usual.append(
                    bare
                            ? Character.toString(c)
                            : "%" + HexFormat.of().withUpperCase().toHexDigits((byte) c));
        }
        out.set(field, bytes.toString(UTF_8)).set("Raw" + field, raw.contentEquals(usual) ? "" : raw);
    }
}
