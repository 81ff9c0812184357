package dev.pregen.cel;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.MapView;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import java.util.AbstractMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code resource.Get} gives, and each item of {@code resource.List}. Applying one as it is makes a clone. */
sealed interface Fetched {
    ResourceId id();

    /** An object among the inputs. */
    final class Present extends MapView implements Fetched {
        private final ResourceId id;

        /** The id is the one asked for, which under kustomize may be an earlier one of the resource. */
        Present(ResourceId id, Resource resource) {
            super(resource.stored());
            this.id = id;
        }

        @Override
        public ResourceId id() {
            return id;
        }
    }

    /** Stands in for an object that is not there. It can be passed on, but any look into it fails. */
    final class Absent extends AbstractMap<String, Object> implements Fetched {
        private final ResourceId id;

        Absent(ResourceId id) {
            this.id = id;
        }

        @Override
        public ResourceId id() {
            return id;
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            throw read();
        }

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
}
