package dev.pregen.cel.lookup;

import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.MapView;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a source that a policy rebuilds under another name, which is the only way that CEL has to rename a clone.
 * Such a copy has all the source's fields unchanged, and its uid, by which Kyverno links the two.
 */
public final class Copies {
    private static final Set<String> NOT_COPIED = Set.of("metadata", "status", "sops");
    private static final List<String> OF_ANY_SECRET = List.of("data", "type");

    private final Map<ResourceId, Fetched> sources = new LinkedHashMap<>();
    private final Set<ResourceId> relayed = new HashSet<>();
    private final Set<ResourceId> copied = new HashSet<>();

    /** A field of a source whose value is not known here. It can be put into a copy, and used for nothing else. */
    private record Unread(ResourceId source, String key) implements Gap {
        @Override
        public RuntimeException refusal() {
            return new Fault("a field that is not known offline is read", "");
        }
    }

    private static final class UnreadValue extends MapView {
        UnreadValue(Unread field) {
            super(Mapping.empty().withGaps(Gaps.ofAnyKey(field)));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            throw new Fault("a field that is not known offline is compared", "");
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    void add(Fetched source) {
        sources.put(source.id(), source);
    }

    /** Whether the policy has asked for any object by name. */
    public boolean anySource() {
        return !sources.isEmpty();
    }

    /** A field of a source or of its metadata, with a stand-in for a value that is unknown or encrypted. */
    @Nullable
    Object relay(ResourceId source, Mapping owner, @Nullable Object key) {
        if (!(key instanceof String name)) {
            return null;
        } else if (isKnown(owner, name)) {
            Node value = owner.get(name);
            return value == null ? null : CelValues.of(value);
        }
        relayed.add(source);
        return new UnreadValue(new Unread(source, name));
    }

    private static boolean isKnown(Mapping owner, String key) {
        try {
            Node value = owner.read(key);
            return value == null || !Ciphertext.isIn(value);
        } catch (Problem | Fault gap) {
            return false;
        }
    }

    /** Whether each source that gave a stand-in was copied. If not, the policy wanted the value itself. */
    boolean allRelayedAreCopied() {
        return copied.containsAll(relayed);
    }

    /** The source of which an object is a copy, whatever its name and namespace. */
    public Optional<ResourceId> sourceOf(Mapping object) {
        if (!object.isSet("metadata", "uid")) {
            return Optional.empty();
        }
        Optional<ResourceId> found = sources.values().stream()
                .filter(source -> isCopy(object, source))
                .map(Fetched::id)
                .findFirst();
        found.ifPresent(copied::add);
        return found;
    }

    private static boolean isCopy(Mapping object, Fetched source) {
        Set<String> fields = new HashSet<>(object.keys());
        fields.addAll(source.mapping().keys());
        fields.addAll(source instanceof Fetched.Wrapped ? OF_ANY_SECRET : List.of());
        fields.removeAll(NOT_COPIED);
        Mapping metadata = object.mapping("metadata");
        Set<String> ofMetadata = new HashSet<>(metadata.keys());
        ofMetadata.addAll(List.of("labels", "annotations"));
        ofMetadata.removeAll(Set.of("name", "namespace"));
        if (source instanceof Fetched.Absent) {
            // Nothing comes of it but the report that the source is missing.
            return isSame(source.id(), source.mapping(), metadata, "uid");
        }
        return !metadata.find("uid").equals(Node.of(""))
                && fields.stream().allMatch(key -> isSame(source.id(), source.mapping(), object, key))
                && ofMetadata.stream()
                        .allMatch(key -> isSame(source.id(), source.mapping().mapping("metadata"), metadata, key));
    }

    private static boolean isSame(ResourceId source, Mapping original, Mapping copy, String key) {
        Node value = copy.find(key);
        if (!isKnown(original, key)) {
            return new Unread(source, key).equals(value.mapping().gaps().others());
        }
        return !(value.mapping().gaps().others() instanceof Unread)
                && (value.equals(original.find(key)) || (isBlank(value) && isBlank(original.find(key))));
    }

    /** What a policy writes for a field that the source may lack, and an API server then drops. */
    private static boolean isBlank(Node value) {
        return value instanceof Null
                || value.equals(Bool.FALSE)
                || value.equals(Node.of(""))
                || (!value.isScalar() && value.children().isEmpty());
    }
}
