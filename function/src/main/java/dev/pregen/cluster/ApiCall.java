package dev.pregen.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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

    private static final String FORMS = "only objects and lists can be read offline:"
            + " /api/v1[/namespaces/NS]/PLURAL[/NAME] or /apis/GROUP/VERSION[/namespaces/NS]/PLURAL[/NAME]";

    private @Nullable Answer last;

    private record Answer(Listing listing, String urlPath, Mapping body) {}

    private record Request(
            String urlPath, String group, String version, String namespace, String plural, String name, Position at) {
        String apiVersion() {
            return group.isEmpty() ? version : group + "/" + version;
        }

        Problem refused(String why, String hint) {
            return cannotAnswer(urlPath, why, hint, at);
        }
    }

    /** Throws a {@link Problem} if the call, which fits {@link #SHAPE}, needs a network or a live API server */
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
        Request request = parse(urlPath, at);
        return request.plural().equals("namespaces") ? request.name() : request.namespace();
    }

    /** The body of the response; empty for a 404. */
    public Optional<Node> get(String urlPath, Lookups lookups, Position at) {
        Request request = parse(urlPath, at);
        Map<String, String> query = query(request);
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
            return Optional.of(list(request, type.get(), query, lookups));
        }
        ResourceId id = new ResourceId(type.get(), request.namespace(), request.name());
        Optional<SecretWrapper> wrapper = lookups.wrapper(id);
        if (wrapper.isPresent()) {
            throw request.refused(
                    "the Secret exists only as " + wrapper.get().resource(),
                    "it can be cloned, but not read; to test for it, ask for the "
                            + wrapper.get().resource().kind());
        }
        return lookups.get(id).map(found -> inVersion(request, found));
    }

    private static Request parse(String urlPath, Position at) {
        int question = urlPath.indexOf('?');
        String path = question < 0 ? urlPath : urlPath.substring(0, question);
        path = path.substring(path.startsWith("/") ? 1 : 0);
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
        String name = rest.size() > 1 ? rest.get(1) : "";
        return new Request(urlPath, core ? "" : parts.get(1), parts.get(first - 1), namespace, rest.get(0), name, at);
    }

    private static Map<String, String> query(Request request) {
        Map<String, String> query = new HashMap<>();
        int question = request.urlPath().indexOf('?');
        if (question < 0) {
            return query;
        }
        for (String pair : request.urlPath().substring(question + 1).split("&", -1)) {
            String[] sides = pair.split("=", 2);
            if (!List.of("labelSelector", "fieldSelector", "limit", "").contains(sides[0])) {
                throw request.refused(
                        "the parameter " + Sensitive.mark(sides[0]) + " is not supported",
                        "use labelSelector, fieldSelector or limit");
            }
            query.putIfAbsent(sides[0], sides.length < 2 ? "" : decode(sides[1], request.urlPath(), request.at()));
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

    /** Without a CRD, a list may be empty or a 404, and an object may be among the inputs under a misguessed plural. */
    private static void requireSurelyAbsent(Request request, Kinds kinds) {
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

    private Mapping list(Request request, GroupKind type, Map<String, String> query, Lookups lookups) {
        Selector labels = Selector.parse(query.getOrDefault("labelSelector", ""), request.at());
        Listing listing = lookups.list(type, request.namespace(), labels);
        Answer known = last;
        if (known != null && isSame(known.listing(), listing) && known.urlPath().equals(request.urlPath())) {
            return known.body();
        }
        List<Predicate<Resource>> fields = fields(request, type, query.getOrDefault("fieldSelector", ""));
        Mapping body = listing.object().with("apiVersion", request.apiVersion());
        if (fields.isEmpty()) {
            listing.resources().forEach(resource -> inVersion(request, resource));
        } else {
            List<Node> items = listing.resources().stream()
                    .filter(fields.stream().reduce(resource -> true, Predicate::and))
                    .map(resource -> inVersion(request, resource))
                    .toList();
            body = body.with("items", Sequence.of(items));
        }
        body = limited(request, body, query.getOrDefault("limit", "0"));
        last = new Answer(listing, request.urlPath(), body);
        return body;
    }

    @SuppressWarnings("ReferenceEquality") // The cluster gives one instance for one request.
    private static boolean isSame(Listing one, Listing other) {
        return one == other;
    }

    private static Mapping limited(Request request, Mapping body, String limit) {
        long most;
        try {
            most = Long.parseLong(limit);
        } catch (NumberFormatException malformed) {
            throw request.refused("its limit is not a number", "remove the limit");
        }
        if (most > 0 && body.list("items").size() > most) {
            throw request.refused("the list is longer than its limit", "pregen does not page lists: remove the limit");
        }
        return body;
    }

    private static List<Predicate<Resource>> fields(Request request, GroupKind type, String selector) {
        List<Predicate<Resource>> tests = new ArrayList<>();
        for (String term : selector.isEmpty() ? new String[0] : selector.split(",", -1)) {
            int equals = term.indexOf('=');
            boolean negated = term.startsWith("!=", equals - 1);
            String field = equals < 0 ? "" : term.substring(0, negated ? equals - 1 : equals);
            String value = term.substring(term.startsWith("==", equals) ? equals + 2 : equals + 1);
            if (field.equals("metadata.name")) {
                tests.add(resource -> resource.name().equals(value) != negated);
            } else if (field.equals("metadata.namespace")) {
                tests.add(resource -> resource.namespace().equals(value) != negated);
            } else if (field.equals("type") && type.equals(GroupKind.SECRET)) {
                tests.add(resource -> secretType(resource).equals(value) != negated);
            } else {
                throw request.refused(
                        "the field selector " + Sensitive.mark(term) + " is not supported",
                        "select by metadata.name, metadata.namespace or a Secret's type, or filter with jmesPath");
            }
        }
        return tests;
    }

    private static String secretType(Resource secret) {
        String type = secret.body().text("type");
        return type.isEmpty() ? "Opaque" : type;
    }

    private static Node inVersion(Request request, Resource found) {
        if (!found.apiVersion().equals(request.apiVersion())) {
            throw request.refused(found + " is written as " + found.apiVersion(), Lookups.VERSION_HINT);
        }
        return found.stored();
    }

    private static Problem cannotAnswer(String urlPath, String why, String hint, Position at) {
        return new Problem(
                PolicyCode.NEEDS_CLUSTER,
                at,
                "cannot answer GET " + Sensitive.mark(urlPath) + " offline: " + why,
                hint);
    }
}
