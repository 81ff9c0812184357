package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.yaml.Json;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Kubernetes' URL library: an absolute URL or an absolute path, as Go reads it. java.net.URI is stricter. */
record Url(String scheme, String user, String host, String path, String query, String fragment) {
    private static final Type<Url> URL = Type.opaque("kubernetes.URL", Url.class);
    private static final String HOST = "(?:\\[[0-9a-fA-F:.]+(?:%25[^\\]]*)?\\]|[^\\[\\]/?#@ %\\\\^`{|}:]*)(?::[0-9]*)?";
    private static final Pattern PARTS = Pattern.compile(
            "(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?(?://(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");
    private static final Pattern BAD_ESCAPE = Pattern.compile("%(?:.?$|[^0-9a-fA-F]|.[^0-9a-fA-F])");
    private static final String PLAIN_IN_PATH = "-_.~$&+,/:;=@";

    static void addTo(Functions functions) {
        functions.global("url", URL).of(STRING, text -> parse(text).orElseThrow(() -> Fault.invalid("a URL", text)));
        functions.global("isURL", Type.BOOL).of(STRING, text -> parse(text).isPresent());
        functions.method("getScheme", STRING).of(URL, Url::scheme);
        functions.method("getHost", STRING).of(URL, Url::host);
        functions
                .method("getHostname", STRING)
                .of(URL, url -> url.host.substring(0, url.hostEnd()).replaceAll("[\\[\\]]", ""));
        functions
                .method("getPort", STRING)
                .of(URL, url -> url.host.substring(Math.min(url.hostEnd() + 1, url.host.length())));
        functions.method("getEscapedPath", STRING).of(URL, Url::escapedPath);
        functions.method("getQuery", Type.mapOf(Type.listOf(STRING))).of(URL, Url::parameters);
    }

    static Optional<Url> parse(String text) {
        Matcher parts = PARTS.matcher(text);
        if (text.chars().anyMatch(c -> c < ' ' || c == 0x7F) || !parts.matches()) {
            return Optional.empty();
        }
        String[] part = IntStream.rangeClosed(1, 6)
                .mapToObj(i -> Objects.toString(parts.group(i), ""))
                .toArray(String[]::new);
        boolean absolute = !part[0].isEmpty() || text.startsWith("/");
        if (!absolute
                || !Pattern.matches(HOST, part[2])
                || BAD_ESCAPE.matcher(part[3]).find()) {
            return Optional.empty();
        }
        // What follows the scheme of mailto:a@b is no path.
        String path = part[3].startsWith("/") ? part[3] : "";
        return Optional.of(new Url(part[0].toLowerCase(Locale.ROOT), part[1], part[2], path, part[4], part[5]));
    }

    private int hostEnd() {
        int colon = host.lastIndexOf(':');
        return colon > host.lastIndexOf(']') ? colon : host.length();
    }

    /** The path as written if that is a valid escaping; otherwise decoded and escaped afresh. */
    private String escapedPath() {
        if (path.chars().allMatch(c -> isPlain(c) || "!'()*[]%".indexOf(c) >= 0)) {
            return path;
        }
        StringBuilder escaped = new StringBuilder();
        for (byte octet : URLDecoder.decode(path.replace("+", "%2B"), UTF_8).getBytes(UTF_8)) {
            escaped.append(
                    isPlain(octet)
                            ? Character.toString(octet)
                            : "%" + HexFormat.of().withUpperCase().toHexDigits(octet));
        }
        return escaped.toString();
    }

    private static boolean isPlain(int c) {
        return c > 0 && c < 0x80 && (Character.isLetterOrDigit(c) || PLAIN_IN_PATH.indexOf(c) >= 0);
    }

    /** Go drops a malformed parameter, and one with a semicolon. */
    private Map<String, List<String>> parameters() {
        Map<String, List<String>> parameters = new TreeMap<>(Json.KEY_ORDER);
        for (String pair : query.split("&", -1)) {
            if (!pair.isEmpty()
                    && !pair.contains(";")
                    && !BAD_ESCAPE.matcher(pair).find()) {
                String[] sides = pair.split("=", 2);
                parameters
                        .computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), key -> new ArrayList<>())
                        .add(sides.length > 1 ? URLDecoder.decode(sides[1], UTF_8) : "");
            }
        }
        return parameters;
    }
}
