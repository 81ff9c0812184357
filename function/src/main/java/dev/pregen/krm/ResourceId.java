package dev.pregen.krm;

import dev.pregen.diagnostic.ResourceRef;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What makes two manifests the same object in a cluster. The namespace is "" for a cluster-scoped one. */
public record ResourceId(GroupKind type, String namespace, String name) implements Comparable<ResourceId> {
    public static ResourceId ofNamespace(String name) {
        return new ResourceId(GroupKind.NAMESPACE, "", name);
    }

    public static ResourceId of(ResourceRef ref) {
        return new ResourceId(GroupKind.of(ref.apiVersion(), ref.kind()), ref.namespace(), ref.name());
    }

    /** Reads what {@link #key} wrote. */
    public static Optional<ResourceId> fromKey(String key) {
        String[] parts = key.split("/", 3);
        if (parts.length < 2) {
            return Optional.empty();
        }
        String[] type = parts[0].split("\\.", 2);
        return Optional.of(new ResourceId(
                new GroupKind(type.length > 1 ? type[1] : "", type[0]),
                parts.length > 2 ? parts[1] : "",
                parts[parts.length - 1]));
    }

    public String kind() {
        return type.kind();
    }

    /** The form that marks and ledgers hold: {@code Kind[.group]/[namespace/]name}. */
    public String key() {
        return type + (namespace.isEmpty() && name.indexOf('/') < 0 ? "/" : "/" + namespace + "/") + name;
    }

    /** An order that can be applied: Namespaces before their contents, and roles before their bindings. */
    @Override
    public int compareTo(ResourceId other) {
        int order = namespace.compareTo(other.namespace);
        order = order != 0 ? order : kind().compareTo(other.kind());
        order = order != 0 ? order : type.group().compareTo(other.type.group());
        return order != 0 ? order : name.compareTo(other.name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceId that
                && name.equals(that.name)
                && namespace.equals(that.namespace)
                && type.equals(that.type);
    }

    @Override
    public int hashCode() {
        // Names and namespaces often differ only in a number at the end, which a small factor would cancel out.
        return (type.hashCode() * 0x9E3779B1 + namespace.hashCode()) * 0x9E3779B1 + name.hashCode();
    }

    /** The form for people: {@code Secret shop/pull}. */
    @Override
    public String toString() {
        return kind() + " " + (namespace.isEmpty() ? name : namespace + "/" + name);
    }
}
