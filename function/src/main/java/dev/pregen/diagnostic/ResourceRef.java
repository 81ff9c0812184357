package dev.pregen.diagnostic;

import dev.pregen.yaml.Position;
import org.jspecify.annotations.Nullable;

/**
 * The resource that a message is about.
 *
 * @param path the file that a KRM host says it came from, or ""
 */
public record ResourceRef(String apiVersion, String kind, String namespace, String name, String path, Position at) {
    /** As in {@code Namespace shop (namespaces.yaml:4)}. */
    @Override
    public String toString() {
        return kind + " " + (namespace.isEmpty() ? name : namespace + "/" + name) + (at.known() ? " (" + at + ")" : "");
    }

    // A record's own equals and hashCode are linked at run time, which costs start-up time.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceRef that
                && name.equals(that.name)
                && namespace.equals(that.namespace)
                && kind.equals(that.kind)
                && apiVersion.equals(that.apiVersion)
                && at.offset() == that.at.offset();
    }

    @Override
    public int hashCode() {
        return namespace.hashCode() * 0x9E3779B1 + name.hashCode();
    }
}
