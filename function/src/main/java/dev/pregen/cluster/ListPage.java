package dev.pregen.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;

/**
 * The part of a list that a request's {@code limit} and {@code continue} ask for.
 *
 * @param metadata that of the response: how to get the rest, if there is more
 */
record ListPage(List<Resource> resources, Mapping metadata) {
    static ListPage of(ApiRequest request, List<Resource> selected) {
        long limit = limit(request);
        String after = request.parameter("continue");
        if (after.isEmpty() && (limit <= 0 || limit >= selected.size())) {
            return new ListPage(selected, Mapping.empty());
        } else if (!after.chars().allMatch(HexFormat::isHexDigit)) {
            throw request.refused("its continue is not from an earlier answer", "use the metadata.continue of a list");
        }
        List<Resource> rest = selected.stream()
                .sorted(Comparator.comparing(ListPage::key))
                .dropWhile(resource -> token(resource).compareTo(after) <= 0)
                .toList();
        if (limit <= 0 || limit >= rest.size()) {
            return new ListPage(rest, Mapping.empty());
        }
        Mapping metadata = Mapping.of("continue", token(rest.get((int) limit - 1)));
        // The server counts keys, not objects, so with a selector it gives no count.
        boolean counted = request.parameter("labelSelector").isEmpty()
                && request.parameter("fieldSelector").isEmpty();
        return new ListPage(
                rest.subList(0, (int) limit),
                counted ? metadata.with("remainingItemCount", Node.of(rest.size() - limit)) : metadata);
    }

    private static long limit(ApiRequest request) {
        try {
            return Long.parseLong(request.query().getOrDefault("limit", "0"));
        } catch (NumberFormatException malformed) {
            throw request.refused("its limit is not a whole number", "give a number, or remove the limit");
        }
    }

    /** The server pages in the order of its storage keys, in which the namespace "a-b" comes before "a". */
    private static String key(Resource resource) {
        return resource.namespace() + "/" + resource.name();
    }

    /** Like the server's, the token is opaque and safe in a URL. Tokens sort as their keys do. */
    private static String token(Resource resource) {
        return HexFormat.of().formatHex(key(resource).getBytes(UTF_8));
    }
}
