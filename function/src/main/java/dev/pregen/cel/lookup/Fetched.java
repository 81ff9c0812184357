package dev.pregen.cel.lookup;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.MapView;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code resource.Get} gives, and each item of {@code resource.List}. Applying one as it is makes a clone. */
public sealed interface Fetched {
    ResourceId id();

    /** An object among the inputs. */
    final class Present extends MapView implements Fetched {
        private final ResourceId id;

        /** The id is the one asked for, which under kustomize may be an earlier one of the resource. */
        Present(ResourceId id, Resource resource) {
            super(resource.seen());
            this.id = id;
        }

        @Override
        public ResourceId id() {
            return id;
        }
    }

    /** Stands in for an object that is not there. It can be passed on, but any look into it fails. */
    final class Absent extends PartialMap implements Fetched {
        private final ResourceId id;

        Absent(ResourceId id) {
            super(Map.of(), () -> {
                throw read();
            });
            this.id = id;
        }

        @Override
        public ResourceId id() {
            return id;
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

    /** A Secret that a controller will produce. Only its name, namespace and labels are known. */
    final class Wrapped extends PartialMap implements Fetched {
        private final ResourceId id;

        Wrapped(ResourceId id, SecretWrapper wrapper) {
            this(id, wrapper.labels(), () -> {
                throw new Halt(
                        PolicyCode.ENCRYPTED_VALUE,
                        "this reads " + Sensitive.mark(id.toString()) + ", which exists only as " + wrapper.resource(),
                        "apply it unchanged; only its name, namespace and labels can be read");
            });
        }

        private Wrapped(ResourceId id, Mapping labels, Runnable refusal) {
            super(
                    Map.of(
                            "apiVersion",
                            "v1",
                            "kind",
                            "Secret",
                            "metadata",
                            new PartialMap(
                                    Map.of(
                                            "name",
                                            id.name(),
                                            "namespace",
                                            id.namespace(),
                                            "labels",
                                            new MapView(labels)),
                                    refusal)),
                    refusal);
            this.id = id;
        }

        @Override
        public ResourceId id() {
            return id;
        }
    }
}
