package dev.pregen.cluster;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.TreeEdits;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The answers that a test file gives in the place of a cluster or a service. They come before what the inputs hold.
 *
 * @param globalEntries the data of each GlobalContextEntry, by its name
 */
public record TestMocks(List<Response> responses, Map<String, Node> globalEntries) {
    public static final TestMocks NONE = new TestMocks(List.of(), Map.of());

    /** The answer for one URL. Its method is "" if it answers any. */
    public record Response(String method, String url, long status, Mapping body) {}

    public boolean hasResponses() {
        return !responses.isEmpty();
    }

    /**
     * What an apiCall gets. Its method may be "" for GET.
     *
     * @throws Problem for a status outside 2xx. As under kyverno test, the call's default does not cover that
     */
    public Optional<Node> body(String method, String url, Position at) {
        Optional<Response> response = find(method.isEmpty() ? "GET" : method, url);
        if (response.isPresent() && response.get().status() / 100 != 2) {
            throw new Problem(
                    PolicyCode.EVALUATION_FAILED,
                    at,
                    "the test answers " + Sensitive.mark(url) + " with status "
                            + response.get().status(),
                    "expect result: error, or change its statusCode in apiCallResponses");
        }
        return response.map(Response::body);
    }

    /** What CEL's http.Get or http.Post gets: the statusCode and the body, whose fields are also at the top. */
    public Optional<Node> httpResult(String method, String url) {
        return find(method, url)
                .map(response -> TreeEdits.fill(
                        Mapping.of("statusCode", Node.of(response.status())).with("body", response.body()),
                        response.body()));
    }

    private Optional<Response> find(String method, String url) {
        for (String wanted : List.of(method, "")) {
            for (Response response : responses) {
                if (response.method().equals(wanted) && response.url().equals(url)) {
                    return Optional.of(response);
                }
            }
        }
        return Optional.empty();
    }
}
