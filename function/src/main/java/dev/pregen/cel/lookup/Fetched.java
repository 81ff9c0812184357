package dev.pregen.cel.lookup;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.MapView;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import org.jspecify.annotations.Nullable;

/** What {@code resource.Get} gives, and each item of {@code resource.List}. Applying one as it is makes a clone. */
public abstract sealed class Fetched extends MapView {
    private final ResourceId id;

    private Fetched(ResourceId id, Mapping known) {
        super(known);
        this.id = id;
    }

    public ResourceId id() {
        return id;
    }

    /** An object among the inputs. */
    static final class Present extends Fetched {
        /** The id is the one asked for, which under kustomize may be an earlier one of the resource. */
        Present(ResourceId id, Resource resource) {
            super(id, resource.seen());
        }
    }

    /** Stands in for an object that is not there. It can be passed on, but any look into it fails. */
    static final class Absent extends Fetched {
        Absent(ResourceId id) {
            super(id, Mapping.empty().withGaps(Gaps.ofAnyKey(Absent::read)));
        }

        /** In Kyverno the Get itself fails, so even a comparison with null must fail. */
        @Override
        public boolean equals(@Nullable Object other) {
            throw read();
        }

        @Override
        public int hashCode() {
            throw read();
        }

        private static Fault read() {
            return new Fault("an absent object is read", "");
        }
    }

    /** A source whose unknown fields can be passed on to a {@linkplain Copies copy}. */
    static final class Relayed extends Fetched {
        private final Fetched source;
        private final Copies copies;

        Relayed(Fetched source, Copies copies) {
            super(source.id(), source.mapping());
            this.source = source;
            this.copies = copies;
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            if (!"metadata".equals(key)) {
                return copies.relay(id(), mapping(), key);
            }
            Mapping metadata = source instanceof Absent ? mapping() : mapping().mapping("metadata");
            return new MapView(metadata) {
                @Override
                public @Nullable Object get(@Nullable Object field) {
                    return copies.relay(id(), metadata, field);
                }

                @Override
                public boolean containsKey(@Nullable Object field) {
                    return get(field) != null;
                }
            };
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return get(key) != null;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return source.equals(other);
        }

        @Override
        public int hashCode() {
            return source.hashCode();
        }
    }

    /** A Secret that a controller will produce. Only its name, namespace and labels are known. */
    static final class Wrapped extends Fetched {
        Wrapped(ResourceId id, SecretWrapper wrapper) {
            super(id, known(id, wrapper));
        }

        private static Mapping known(ResourceId id, SecretWrapper wrapper) {
            Gaps rest = Gaps.ofAnyKey(new Unknown(
                    PolicyCode.ENCRYPTED_VALUE,
                    "this reads " + Sensitive.mark(id.toString()) + ", which exists only as " + wrapper.resource(),
                    "apply it unchanged; only its name, namespace and labels can be read"));
            Mapping metadata = Mapping.of("name", id.name())
                    .with("namespace", id.namespace())
                    .with("labels", wrapper.labels());
            return Mapping.of("apiVersion", "v1")
                    .with("kind", "Secret")
                    .with("metadata", metadata.withGaps(rest))
                    .withGaps(rest);
        }
    }
}
