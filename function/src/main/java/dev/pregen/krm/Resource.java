package dev.pregen.krm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ResourceRef;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A manifest with an apiVersion, a kind and a name. Two resources are equal only if they are one instance. */
public final class Resource {
    private static final String NAME_LABEL = "kubernetes.io/metadata.name";

    private final Mapping body;
    private final ResourceId id;
    private final String apiVersion;
    private final @Nullable Viewer viewer;
    private @Nullable Mapping stored;
    private @Nullable Mapping seen;
    private @Nullable String key;

    /** Works out what policies see of a resource. */
    public interface Viewer {
        Mapping view(Resource resource);
    }

    private Resource(Mapping body, ResourceId id, String apiVersion, @Nullable Viewer viewer) {
        this.body = body;
        this.id = id;
        this.apiVersion = apiVersion;
        this.viewer = viewer;
    }

    /**
     * Reads a manifest's identity. One with only a generateName has the name "".
     *
     * @throws Problem if it has no identity
     */
    public static Resource of(Node manifest) {
        if (!(manifest instanceof Mapping body)) {
            throw new Problem(
                    InputCode.INVALID_MANIFEST,
                    manifest.at(),
                    "expected a resource, but found " + manifest.typeName(),
                    "a manifest is a map with apiVersion, kind and metadata.name");
        }
        String apiVersion = required(body, "apiVersion", body.find("apiVersion"));
        String kind = required(body, "kind", body.find("kind"));
        Mapping metadata = body.mapping("metadata");
        boolean nameless = !metadata.has("name") && metadata.has("generateName");
        String name = nameless ? "" : required(body, "metadata.name", metadata.find("name"));
        Node namespace = metadata.find("namespace");
        boolean placed = !(namespace instanceof Null) && !namespace.equals(Node.of(""));
        return new Resource(
                body,
                new ResourceId(
                        GroupKind.of(apiVersion, kind),
                        placed ? required(body, "metadata.namespace", namespace) : "",
                        name),
                apiVersion,
                null);
    }

    /** Nothing if the node has no identity. */
    public static Optional<Resource> tryOf(Node manifest) {
        try {
            return Optional.of(of(manifest));
        } catch (Problem noResource) {
            return Optional.empty();
        }
    }

    private static String required(Mapping body, String field, Node value) {
        if (value instanceof Text text && !text.value().isEmpty()) {
            return text.value();
        }
        if (value instanceof Null || value instanceof Text) {
            throw new Problem(
                    InputCode.INVALID_MANIFEST,
                    body.at(),
                    "this manifest has no " + field,
                    "every resource needs apiVersion, kind and metadata.name");
        }
        throw new Problem(
                InputCode.INVALID_MANIFEST,
                value.at(),
                field + " must be a string, but YAML reads it as " + value.typeName(),
                "put it in quotes");
    }

    /** This resource in the namespace that the API server would give it. */
    public Resource in(String namespace) {
        return namespace.equals(id.namespace())
                ? this
                : new Resource(body, new ResourceId(id.type(), namespace, id.name()), apiVersion, viewer);
    }

    /** Another manifest in the place of this one. If it names no namespace, it is in the one that this was put in. */
    public Resource with(Mapping other) {
        Resource changed = of(other);
        return changed.namespace().isEmpty()
                        && body.text("metadata", "namespace").isEmpty()
                ? changed.in(namespace())
                : changed;
    }

    /** The manifest as it is written. */
    public Mapping body() {
        return body;
    }

    /**
     * The object as an API server would store it, before defaults and mutation: in its namespace, without the
     * annotations of the host, a Namespace with its name as a label, and a Secret's stringData folded into data.
     * Ledgers hold digests of this form, so it must never change.
     */
    public Mapping stored() {
        Mapping view = stored;
        if (view == null) {
            view = stored(body);
            stored = view;
        }
        return view;
    }

    /** As {@link #stored()}, for a changed tree of this resource. */
    public Mapping stored(Mapping tree) {
        Mapping view = tree.with("metadata", storedMetadata(tree));
        return isSecret() ? foldStringData(view) : view;
    }

    /** What selectors, {@code request.object} and lookups see: the stored object, with defaults and mutations. */
    public Mapping seen() {
        Mapping view = seen;
        if (view == null) {
            view = viewer == null ? stored() : viewer.view(this);
            seen = view;
        }
        return view;
    }

    /** A copy whose {@link #seen} tree is worked out when it is first needed. */
    public Resource seenBy(Viewer other) {
        Resource copy = new Resource(body, id, apiVersion, other);
        copy.stored = stored;
        return copy;
    }

    /** A copy that policies see as this tree. Its id, its body and its stored form stay. */
    public Resource seenAs(Mapping view) {
        Resource copy = new Resource(body, id, apiVersion, viewer);
        copy.stored = stored;
        copy.seen = view;
        return copy;
    }

    private Mapping storedMetadata(Mapping tree) {
        Mapping metadata = HostKeys.strip(Metadata.asSpelt(tree.mapping("metadata")));
        if (id.namespace().isEmpty()) {
            metadata = metadata.without("namespace");
        } else if (!id.namespace().equals(metadata.text("namespace"))) {
            metadata = metadata.with("namespace", id.namespace());
        }
        return isNamespace()
                ? metadata.with("labels", metadata.mapping("labels").with(NAME_LABEL, id.name()))
                : metadata;
    }

    private static Mapping foldStringData(Mapping secret) {
        Mapping plain = secret.mapping("stringData");
        if (plain.isEmpty()) {
            return secret;
        }
        Mapping.Builder data = secret.mapping("data").toBuilder();
        plain.forEach((name, value) -> data.put(
                name, Base64.getEncoder().encodeToString(Scalars.spelling(value).getBytes(UTF_8))));
        return secret.without("stringData").with("data", data.build());
    }

    public ResourceId id() {
        return id;
    }

    /** The {@linkplain ResourceId#key key} of its id, which the marks of all its targets share. */
    public String key() {
        String known = key;
        if (known == null) {
            known = id.key();
            key = known;
        }
        return known;
    }

    public GroupKind type() {
        return id.type();
    }

    public String apiVersion() {
        return apiVersion;
    }

    public String kind() {
        return id.kind();
    }

    public String name() {
        return id.name();
    }

    public String namespace() {
        return id.namespace();
    }

    public Position at() {
        return body.at();
    }

    /** The labels that selectors see. */
    public Mapping labels() {
        return seen().mapping("metadata").mapping("labels");
    }

    /** An annotation as it is written, the host's included, or "". */
    public String annotation(String name) {
        Node value = body.find("metadata", "annotations", name);
        return value instanceof Null ? "" : Scalars.spelling(value);
    }

    public boolean isNamespace() {
        return type().equals(GroupKind.NAMESPACE);
    }

    public boolean isSecret() {
        return type().equals(GroupKind.SECRET);
    }

    /** Whether the resource is meant for tools only, and never applied. */
    public boolean isLocalConfig() {
        String value = annotation(HostKeys.LOCAL_CONFIG);
        return !value.isEmpty() && !value.equals("false");
    }

    /** How a message names this resource. */
    public ResourceRef ref() {
        return new ResourceRef(apiVersion, kind(), namespace(), name(), HostKeys.path(body), at());
    }

    /** The id and where it is written: {@code Namespace shop (namespaces.yaml:4)}. */
    @Override
    public String toString() {
        return ref().toString();
    }
}
