package dev.pregen.cluster;

import dev.pregen.cluster.defaults.BuiltInDefaults;
import dev.pregen.cluster.defaults.StoredQuantities;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fills in what the API server would: the defaults of its own kinds, and those of the CRDs among the inputs. */
public final class ServerDefaults implements Resource.Viewer {
    private final List<Resource> resources;
    private final Unfilled unfilled;
    private @Nullable CrdSchemas crds;

    public ServerDefaults(List<Resource> resources) {
        this(resources, Unfilled.NONE);
    }

    public ServerDefaults(List<Resource> resources, Unfilled unfilled) {
        this.resources = resources;
        this.unfilled = unfilled;
    }

    Unfilled unfilled() {
        return unfilled;
    }

    /** The resource, which will get its defaults if a policy ever {@linkplain Resource#seen sees} it. */
    public Resource admit(Resource resource) {
        return resource.seenBy(this);
    }

    @Override
    public Mapping view(Resource resource) {
        // A null in stringData must become the empty string before that map is encoded.
        return RandomValues.hidden(
                resource,
                resource.isSecret() ? applyTo(resource, resource.body()) : complete(resource, resource.stored()));
    }

    /** A changed tree of the resource, as the server would store it. A second application changes nothing. */
    public Mapping applyTo(Resource resource, Mapping tree) {
        return complete(resource, resource.stored(resource.isSecret() ? BuiltInDefaults.decoded(tree) : tree));
    }

    private Mapping complete(Resource resource, Mapping stored) {
        // kpt stamps some objects after the first render, which must not change what the second gives.
        Mapping object = defaulted(resource, HostKeys.unstamped(stored));
        Mapping metadata = object.mapping("metadata");
        boolean counted = !Kinds.isBuiltIn(resource.type()) || BuiltInDefaults.hasGeneration(resource.type());
        Mapping complete = counted && !metadata.has("generation")
                ? object.with("metadata", metadata.with("generation", Node.of(1)))
                : object;
        return ObjectGaps.mark(resource, complete, this);
    }

    /** A tree for comparisons: it has the defaults and one spelling for each quantity, but gets no status or generation. */
    public Mapping on(Resource resource, Mapping tree) {
        Mapping object = defaulted(resource, tree).without("status");
        return Kinds.isBuiltIn(resource.type()) ? StoredQuantities.shortest(resource.kind(), object) : object;
    }

    private Mapping defaulted(Resource resource, Mapping tree) {
        if (Kinds.isBuiltIn(resource.type())) {
            return BuiltInDefaults.apply(resource.type(), tree);
        }
        Optional<Mapping> schema = crds().schema(resource.apiVersion(), resource.kind());
        Mapping object = schema.isEmpty()
                ? tree
                : CrdSchemas.withDefaults(tree, schema.get()).mapping();
        // The metadata of a custom resource is a built-in type, whatever the schema says.
        return object.with("metadata", BuiltInDefaults.decoded(tree.mapping("metadata")));
    }

    CrdSchemas crds() {
        if (crds == null) {
            crds = new CrdSchemas(resources);
        }
        return crds;
    }
}
