package dev.pregen.suite;

import dev.pregen.cluster.TestMocks;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Sequence;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a suite's {@code apiCallResponses} and {@code globalContextEntries}. */
final class SuiteMocks {
    private static final Shape RESPONSE = Shape.fields()
            .with(Shape.TEXT, "url", "urlPath", "method")
            .with(Shape.fields().with(Shape.NUMBER, "statusCode").with(Shape.ANY_MAP, "body"), "response");
    private static final Shape ENTRY = Shape.fields()
            .with(Shape.TEXT, "name", "fieldPath")
            .with(Shape.ANY, "data")
            .with(Shape.listOf(Shape.ANY_MAP), "resources")
            .with(Shape.TEXTS, "resourceFiles")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "path")), "projections");

    private SuiteMocks() {}

    static TestMocks of(Suite suite, Optional<Instant> now) {
        Shape.require(Shape.listOf(RESPONSE), suite.test().find("apiCallResponses"), "apiCallResponses");
        Shape.require(Shape.listOf(ENTRY), suite.test().find("globalContextEntries"), "globalContextEntries");
        List<TestMocks.Response> responses = new ArrayList<>();
        for (Node written : suite.test().list("apiCallResponses")) {
            TestMocks.Response response = response(written);
            require(
                    responses.stream()
                            .noneMatch(other -> other.url().equals(response.url())
                                    && other.method().equals(response.method())),
                    written,
                    "an earlier response has the same URL and method",
                    "keep one of them");
            responses.add(response);
        }
        Map<String, Node> entries = new HashMap<>();
        for (Node entry : suite.test().list("globalContextEntries")) {
            String name = entry.text("name").strip();
            require(!name.isEmpty(), entry, "the entry has no name", "give the name of the GlobalContextEntry");
            require(!entries.containsKey(name), entry, "an earlier entry has the same name", "keep one of them");
            entries.put(name, projected(entry, data(suite, entry), now));
        }
        return new TestMocks(responses, entries);
    }

    private static TestMocks.Response response(Node written) {
        String url = written.text("url").strip();
        String path = written.text("urlPath").strip();
        String method = written.text("method").strip().toUpperCase(Locale.ROOT);
        long status = written.find("response", "statusCode") instanceof Int code ? code.value() : 0;
        require(
                url.isEmpty() != path.isEmpty(),
                written,
                "the response must have either url or urlPath",
                "give url for a service, or urlPath for the Kubernetes API");
        require(
                List.of("", "GET", "POST").contains(method),
                written.find("method"),
                "the method must be GET or POST",
                "leave it out to answer both");
        require(
                written.find("response", "body") instanceof Mapping,
                written,
                "the response has no response.body",
                "give the map that the call returns, or {}");
        return new TestMocks.Response(
                method, url + path, status == 0 ? 200 : status, written.mapping("response", "body"));
    }

    private static Node data(Suite suite, Node entry) {
        require(
                Stream.of("data", "resources", "resourceFiles")
                                .filter(entry::isSet)
                                .count()
                        == 1,
                entry,
                "the entry must have exactly one source",
                "give data, resources or resourceFiles");
        if (entry.find("resourceFiles") instanceof Sequence) {
            return Sequence.of(suite.resources(entry, "resourceFiles").stream()
                    .map(Resource::body)
                    .toList());
        }
        return entry.find(entry.find("resources") instanceof Sequence ? "resources" : "data");
    }

    /** fieldPath narrows the data first. With projections, the entry is then a map from their names to their results. */
    private static Node projected(Node entry, Node data, Optional<Instant> now) {
        Node root = entry.text("fieldPath").isEmpty() ? data : search(entry.find("fieldPath"), data, now);
        if (entry.list("projections").isEmpty()) {
            return root;
        }
        Mapping.Builder results = Mapping.builder();
        for (Node projection : entry.list("projections")) {
            require(
                    !projection.text("name").isEmpty()
                            && !projection.text("path").isEmpty(),
                    projection,
                    "the projection needs a name and a path",
                    "the path is a JMESPath expression over the entry's data");
            results.put(projection.text("name"), search(projection.find("path"), root, now));
        }
        return results.build();
    }

    private static Node search(Node expression, Node data, Optional<Instant> now) {
        try {
            return JmesPath.compile(expression.text()).evaluate(data, now);
        } catch (JmesPathException failure) {
            throw failure.at(expression.at());
        }
    }

    private static void require(boolean holds, Node where, String message, String hint) {
        if (!holds) {
            throw Suite.invalid(where.at(), message, hint);
        }
    }
}
