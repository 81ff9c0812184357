package dev.pregen.cluster;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers a GET of a Kubernetes URL path from the inputs. A request whose answer the inputs cannot tell is a
 * {@link Problem}, and never passes for a 404. An instance remembers its last list, which most triggers ask for again.
 */
public final class ApiCall {
    /** The fields that a context entry's apiCall and a GlobalContextEntry's have in common. */
    public static final Shape.Fields SHAPE = Shape.fields()
            .with(Shape.TEXT, "urlPath")
            .with(Shape.oneOf("GET", "POST"), "method")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "key").with(Shape.ANY, "value")), "data")
            .with(
                    Shape.fields()
                            .with(Shape.TEXT, "url", "caBundle")
                            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "key", "value")), "headers"),
                    "service");

    private @Nullable Answer last;

    private record Answer(Listing listing, String urlPath, Mapping body) {}

    /** Throws a {@link Problem} if the call, which fits {@link #SHAPE}, needs a network or a live API server. */
    public static void requireGet(Node call, Position at) {
        String hint = "pregen opens no connection: put the data in a ConfigMap among the inputs, and read that";
        if (call.find("service") instanceof Mapping) {
            throw new Problem(PolicyCode.NEEDS_CLUSTER, at, "an apiCall to a service cannot be made offline", hint);
        }
        if (call.text("method").equals("POST")) {
            throw new Problem(PolicyCode.NEEDS_CLUSTER, at, "an apiCall with method POST cannot be made offline", hint);
        }
    }

    /** The namespace that a path names, or "". */
    public static String namespaceOf(String urlPath, Position at) {
        ApiRequest request = ApiRequest.parse(urlPath, at);
        return request.plural().equals("namespaces") ? request.name() : request.namespace();
    }

    /** The body of the response; empty for a 404. */
    public Optional<Node> get(String urlPath, Lookups lookups, Position at) {
        try {
            return answer(urlPath, lookups, at);
        } catch (Problem unknown) {
            throw unknown.orAt(at);
        }
    }

    private Optional<Node> answer(String urlPath, Lookups lookups, Position at) {
        Optional<Node> mocked = lookups.mocks().body("GET", urlPath, at);
        if (mocked.isPresent()) {
            return mocked;
        }
        ApiRequest request = ApiRequest.parse(urlPath, at);
        Optional<GroupKind> type = lookups.kinds().byPlural(request.group(), request.plural());
        if (type.isEmpty()) {
            requireSurelyAbsent(request, lookups.kinds());
            return Optional.empty();
        }
        if (lookups.kinds().scope(type.get()) == Kinds.Scope.CLUSTER
                && !request.namespace().isEmpty()) {
            return Optional.empty();
        }
        if (request.name().isEmpty()) {
            return Optional.of(list(request, type.get(), lookups));
        }
        ResourceId id = new ResourceId(type.get(), request.namespace(), request.name());
        Optional<SecretWrapper> wrapper = lookups.wrapper(id);
        if (wrapper.isPresent()) {
            throw request.refused(
                    "the Secret exists only as " + wrapper.get().resource(),
                    "it can be cloned, but not read; to test for it, ask for the "
                            + wrapper.get().resource().kind());
        }
        return lookups.getOrNotFound(id).map(found -> inVersion(request, found));
    }

    /**
     * No known kind has the request's plural. That is a 404 unless the kind may be a custom one: its list could as well
     * be empty, and its object could be among the inputs under a plural that pregen guessed wrongly.
     */
    private static void requireSurelyAbsent(ApiRequest request, Kinds kinds) {
        boolean misguessed = kinds.all().stream()
                .filter(kind -> kind.group().equals(request.group()) && kinds.scope(kind) == Kinds.Scope.UNKNOWN)
                .map(kind -> kind.kind().toLowerCase(Locale.ROOT))
                .anyMatch(kind -> request.plural().startsWith(kind.substring(0, Math.max(1, kind.length() - 2))));
        if (!request.group().isEmpty() && (request.name().isEmpty() || misguessed)) {
            throw request.refused(
                    "no known kind has the plural " + Sensitive.mark(request.plural()),
                    "check the path, or add the kind's CustomResourceDefinition with --context");
        }
    }

    private Mapping list(ApiRequest request, GroupKind type, Lookups lookups) {
        lookups.unfilled().requireFilled(request.parameter("labelSelector"));
        Selector labels = Selector.parse(request.parameter("labelSelector"), request.at());
        Listing listing = lookups.list(type, request.namespace(), labels);
        // The cluster gives one instance of a listing for one request.
        Answer known = last;
        if (known != null && known.listing().equals(listing) && known.urlPath().equals(request.urlPath())) {
            return known.body();
        }
        List<Resource> selected = listing.resources();
        if (!request.parameter("fieldSelector").isEmpty()) {
            List<SelectableField> fields =
                    SelectableField.of(request.apiVersion(), type, lookups.kinds(), lookups.crds());
            selected = FieldSelector.of(request, fields).select(listing, lookups.unfilled());
        }
        ListPage page = ListPage.of(request, selected);
        List<Node> items = page.resources().stream()
                .map(resource -> inVersion(request, resource))
                .toList();
        Mapping body = Mapping.of("apiVersion", request.apiVersion())
                .with("kind", type.kind() + "List")
                .with("metadata", page.metadata())
                .with("items", Sequence.of(items));
        last = new Answer(listing, request.urlPath(), body);
        return body;
    }

    private static Node inVersion(ApiRequest request, Resource found) {
        if (!found.apiVersion().equals(request.apiVersion())) {
            throw request.refused(found + " is written as " + found.apiVersion(), Lookups.VERSION_HINT);
        }
        return found.seen();
    }
}
