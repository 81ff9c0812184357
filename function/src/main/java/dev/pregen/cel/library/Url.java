package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.GoUrl;
import dev.pregen.yaml.Json;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Kubernetes' URL library: an absolute URL or an absolute path. */
record Url(GoUrl parts) {
    private static final Type<Url> URL = Type.opaque("kubernetes.URL", Url.class);
    private static final String HOST = "(?:\\[[0-9a-fA-F:.]+(?:%25[^\\]]*)?\\]|[^\\[\\]/?#@ %\\\\^`{|}:]*)(?::[0-9]*)?";

    static void addTo(Functions functions) {
        functions.global("url", URL).of(STRING, text -> parse(text).orElseThrow(() -> Fault.invalid("a URL", text)));
        functions.global("isURL", Type.BOOL).of(STRING, text -> parse(text).isPresent());
        functions.method("getScheme", STRING).of(URL, url -> url.parts.scheme());
        functions.method("getHost", STRING).of(URL, Url::host);
        functions
                .method("getHostname", STRING)
                .of(URL, url -> url.host().substring(0, url.hostEnd()).replaceAll("[\\[\\]]", ""));
        functions
                .method("getPort", STRING)
                .of(
                        URL,
                        url -> url.host()
                                .substring(
                                        Math.min(url.hostEnd() + 1, url.host().length())));
        functions.method("getEscapedPath", STRING).of(URL, url -> url.parts.escapedPath());
        functions.method("getQuery", Type.mapOf(Type.listOf(STRING))).of(URL, Url::parameters);
    }

    static Optional<Url> parse(String text) {
        GoUrl url = GoUrl.split(text);
        boolean valid = (!url.scheme().isEmpty() || text.startsWith("/"))
                && text.chars().noneMatch(c -> c < ' ' || c == 0x7F)
                && Pattern.matches(HOST, url.host().orElse(""))
                && GoUrl.unescape(url.path()).isPresent();
        return valid ? Optional.of(new Url(url)) : Optional.empty();
    }

    private String host() {
        return parts.host().orElse("");
    }

    private int hostEnd() {
        String host = host();
        int colon = host.lastIndexOf(':');
        return colon > host.lastIndexOf(']') ? colon : host.length();
    }

    /** Go drops a malformed parameter, and one with a semicolon. */
    private Map<String, List<String>> parameters() {
        Map<String, List<String>> parameters = new TreeMap<>(Json.KEY_ORDER);
        for (String pair : parts.query().orElse("").split("&", -1)) {
            if (!pair.isEmpty() && !pair.contains(";") && GoUrl.unescape(pair).isPresent()) {
                String[] sides = pair.split("=", 2);
                parameters
                        .computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), key -> new ArrayList<>())
                        .add(sides.length > 1 ? URLDecoder.decode(sides[1], UTF_8) : "");
            }
        }
        return parameters;
    }
}
