package dev.pregen.cluster;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.formats.Unfilled;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What Kyverno would have cached for a GlobalContextEntry among the inputs. An instance remembers its last
 * projection, so that a reader who keeps one does not project a long list again for each trigger.
 */
public final class GlobalContext {
    private static final GroupKind ENTRY = new GroupKind("kyverno.io", "GlobalContextEntry");
    private static final Shape SPEC = Shape.fields()
            .with(Shape.fields().with(Shape.TEXT, "group", "version", "resource", "namespace"), "kubernetesResource")
            .with(ApiCall.SHAPE.with(Shape.TEXT, "refreshInterval").with(Shape.NUMBER, "retryLimit"), "apiCall")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "jmesPath")), "projections");

    private final ApiCall call = new ApiCall();
    private @Nullable Projected last;

    private record Projected(Node data, String jmesPath, Node result) {}

    /**
     * The entry's data: a plain list of objects for a kubernetesResource, and the body of the response for an apiCall.
     *
     * @param projection the name of one of the entry's projections, or "" for all the data
     * @return empty if no input is a GlobalContextEntry of that name
     * @throws Problem if the entry is invalid, or cannot be filled offline
     */
    public Optional<Node> read(String name, String projection, Lookups lookups, Optional<Instant> now, Position at) {
        Node mocked = lookups.mocks().globalEntries().get(name);
        if (mocked != null) {
            return Optional.of(projection.isEmpty() ? mocked : mockedProjection(name, mocked, projection, at));
        }
        Optional<Resource> entry = lookups.get(new ResourceId(ENTRY, "", name));
        if (entry.isEmpty()) {
            return Optional.empty();
        }
        Node data = data(entry.get(), lookups);
        return Optional.of(
                projection.isEmpty() ? data : project(entry.get(), projection, data, now, lookups.unfilled(), at));
    }

    /** In a test file an entry's projections are the keys of its data. */
    private static Node mockedProjection(String entry, Node data, String projection, Position at) {
        if (!data.mapping().has(projection)) {
            throw new Problem(
                    PolicyCode.EVALUATION_FAILED,
                    at,
                    "the test's entry " + Sensitive.mark(entry) + " has no projection "
                            + Sensitive.mark(Node.of(projection)),
                    "add it to the entry's projections in globalContextEntries");
        }
        return data.find(projection);
    }

    private Node data(Resource entry, Lookups lookups) {
        Shape.require(SPEC, entry.body().find("spec"), "spec");
        Mapping resource = entry.body().mapping("spec", "kubernetesResource");
        Mapping apiCall = entry.body().mapping("spec", "apiCall");
        if (resource.isEmpty() == apiCall.isEmpty()) {
            throw new Problem(
                    PolicyCode.INVALID_POLICY,
                    entry.at(),
                    entry.id() + " must have exactly one source",
                    "give kubernetesResource or apiCall");
        }
        String url = apiCall.mapping("service").isEmpty() ? apiCall.text("urlPath") : apiCall.text("service", "url");
        Optional<Node> mocked = lookups.mocks().body(apiCall.text("method"), url, apiCall.at());
        if (mocked.isPresent()) {
            return mocked.get();
        }
        ApiCall.requireGet(apiCall, apiCall.at());
        String urlPath = resource.isEmpty() ? apiCall.text("urlPath") : urlPath(resource);
        Position at = resource.isEmpty() ? apiCall.at() : resource.at();
        Node body = call.get(urlPath, lookups, at)
                .orElseThrow(() -> new Problem(
                        PolicyCode.NOT_FOUND,
                        at,
                        entry.id() + " has no data: nothing among the inputs is at " + urlPath,
                        "check the path, or add the object with --context"));
        return resource.isEmpty() ? body : body.find("items");
    }

    private static String urlPath(Mapping resource) {
        String group = resource.text("group");
        String namespace = resource.text("namespace");
        return (group.isEmpty() ? "/api/" : "/apis/" + group + "/")
                + resource.text("version")
                + (namespace.isEmpty() ? "/" : "/namespaces/" + namespace + "/")
                + resource.text("resource");
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two lists would cost as much as projecting one.
    private Node project(
            Resource entry, String name, Node data, Optional<Instant> now, Unfilled unfilled, Position at) {
        List<Node> projections = entry.body().list("spec", "projections");
        for (Node projection : projections) {
            if (projection.text("name").equals(name)) {
                String jmesPath = projection.text("jmesPath");
                Projected known = last;
                if (known == null || known.data() != data || !known.jmesPath().equals(jmesPath)) {
                    try {
                        known = new Projected(
                                data, jmesPath, JmesPath.compile(jmesPath).evaluate(data, now, unfilled));
                    } catch (JmesPathException failure) {
                        throw failure.at(projection.find("jmesPath").at());
                    }
                    last = known;
                }
                return known.result();
            }
        }
        List<String> names = projections.stream().map(each -> each.text("name")).toList();
        throw new Problem(
                PolicyCode.NOT_FOUND,
                at,
                entry.id() + " has no projection " + Sensitive.mark(Node.of(name)),
                names.isEmpty() ? "declare it in spec.projections" : Spelling.hint(name, names));
    }
}
