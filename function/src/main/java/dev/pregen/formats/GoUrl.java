package dev.pregen.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * The parts of a URL as Go's net/url splits it, still escaped. java.net.URI refuses much that Go takes.
 *
 * @param scheme in lower case, or ""
 * @param host with its port; absent if the URL has no "//"
 * @param path in a URL such as mailto:a@b, all that follows the scheme
 */
public record GoUrl(
        String scheme,
        Optional<String> user,
        Optional<String> host,
        String path,
        Optional<String> query,
        String fragment) {
    private static final Pattern PARTS = Pattern.compile(
            "(?s)(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?(?://(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");

    /** Any text can be split, and the parts are not checked. */
    public static GoUrl split(String text) {
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches()) {
            throw FormatException.notA("a URL", text);
        }
        return new GoUrl(
                Objects.toString(parts.group(1), "").toLowerCase(Locale.ROOT),
                Optional.ofNullable(parts.group(2)),
                Optional.ofNullable(parts.group(3)),
                parts.group(4),
                Optional.ofNullable(parts.group(5)),
                Objects.toString(parts.group(6), ""));
    }

    /** The bytes that escaped text stands for, unless a percent sign lacks its two hex digits. */
    public static Optional<byte[]> unescape(String escaped) {
        byte[] raw = escaped.getBytes(UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int i = 0;
        while (i < raw.length) {
            if (raw[i] != '%') {
                bytes.write(raw[i++]);
            } else if (i + 2 < raw.length && HexFormat.isHexDigit(raw[i + 1]) && HexFormat.isHexDigit(raw[i + 2])) {
                bytes.write(16 * HexFormat.fromHexDigit(raw[i + 1]) + HexFormat.fromHexDigit(raw[i + 2]));
                i += 3;
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(bytes.toByteArray());
    }

    /** Escapes bytes as Go does in a path, but for the characters that are to stay too. */
    public static String escape(byte[] bytes, String alsoPlain) {
        StringBuilder escaped = new StringBuilder();
        for (byte octet : bytes) {
            escaped.append(
                    isPlain(octet, alsoPlain)
                            ? Character.toString(octet)
                            : "%" + HexFormat.of().withUpperCase().toHexDigits(octet));
        }
        return escaped.toString();
    }

    /** The path as written if that is a valid escaping, and otherwise escaped afresh. mailto:a@b has none. */
    public String escapedPath() {
        if (!path.startsWith("/")) {
            return "";
        }
        return path.chars().allMatch(c -> isPlain(c, "!'()*[]%"))
                ? path
                : escape(unescape(path).orElseThrow(() -> FormatException.notA("an escaped path", path)), "");
    }

    private static boolean isPlain(int c, String alsoPlain) {
        return Ascii.isLetterOrDigit(c) || "-_.~$&+,/:;=@".indexOf(c) >= 0 || alsoPlain.indexOf(c) >= 0;
    }
}
