package dev.pregen.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Position;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A Kubernetes URL path, taken apart.
 *
 * @param namespace "" if the path names none
 * @param name "" for a list
 */
public record ApiRequest(
        String urlPath,
        String group,
        String version,
        String namespace,
        String plural,
        String name,
        Map<String, String> query,
        Position at) {
    private static final List<String> PARAMETERS = List.of("labelSelector", "fieldSelector", "limit", "continue");
    private static final String FORMS =
            "only objects and lists can be read offline: /api/v1[/namespaces/NS]/PLURAL[/NAME] or"
                    + " /apis/GROUP/VERSION[/namespaces/NS]/PLURAL[/NAME]";

    /** Throws a {@link Problem} if the path names neither an object nor a list. */
    public static ApiRequest parse(String urlPath, Position at) {
        String[] halves = urlPath.split("\\?", 2);
        String path = halves[0].substring(halves[0].startsWith("/") ? 1 : 0);
        List<String> parts = new ArrayList<>();
        for (String part :
                path.substring(0, path.length() - (path.endsWith("/") ? 1 : 0)).split("/", -1)) {
            parts.add(decode(part.replace("+", "%2B"), urlPath, at));
        }
        boolean core = parts.get(0).equals("api");
        int first = core ? 2 : 3;
        if ((!core && !parts.get(0).equals("apis")) || parts.size() <= first) {
            throw cannotAnswer(urlPath, "it names no resource", FORMS, at);
        }
        if (parts.contains("") || parts.contains(".") || parts.contains("..")) {
            throw cannotAnswer(urlPath, "a part of the path is empty or a dot", "check the variables in urlPath", at);
        }
        List<String> rest = parts.subList(first, parts.size());
        String namespace = "";
        if (rest.size() > 2 && rest.get(0).equals("namespaces") && !rest.get(2).equals("status")) {
            namespace = rest.get(1);
            rest = rest.subList(2, rest.size());
        }
        if (rest.size() > 2) {
            throw cannotAnswer(urlPath, "it names a subresource", FORMS, at);
        }
        return new ApiRequest(
                urlPath,
                core ? "" : parts.get(1),
                parts.get(first - 1),
                namespace,
                rest.get(0),
                rest.size() > 1 ? rest.get(1) : "",
                halves.length > 1 ? query(halves[1], urlPath, at) : Map.of(),
                at);
    }

    private static Map<String, String> query(String text, String urlPath, Position at) {
        Map<String, String> query = new HashMap<>();
        for (String pair : text.split("&", -1)) {
            String[] sides = pair.split("=", 2);
            if (!sides[0].isEmpty() && !PARAMETERS.contains(sides[0])) {
                throw cannotAnswer(
                        urlPath,
                        "the parameter " + Sensitive.mark(sides[0]) + " is not supported",
                        "use only " + String.join(", ", PARAMETERS),
                        at);
            }
            query.putIfAbsent(sides[0], sides.length < 2 ? "" : decode(sides[1], urlPath, at));
        }
        return query;
    }

    private static String decode(String text, String urlPath, Position at) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw cannotAnswer(urlPath, "it has a malformed % escape", "write a percent sign as %25", at);
        }
    }

    public String apiVersion() {
        return group.isEmpty() ? version : group + "/" + version;
    }

    /** The value of a query parameter, or "". */
    String parameter(String key) {
        return query.getOrDefault(key, "");
    }

    Problem refused(String why, String hint) {
        return cannotAnswer(urlPath, why, hint, at);
    }

    private static Problem cannotAnswer(String urlPath, String why, String hint, Position at) {
        return new Problem(
                PolicyCode.NEEDS_CLUSTER,
                at,
                "cannot answer GET " + Sensitive.mark(urlPath) + " offline: " + why,
                hint);
    }
}
