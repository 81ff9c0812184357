package dev.pregen.rule;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The creation of one resource, as admission would present it. All rules share one instance. */
public final class Trigger {
    private final Resource resource;
    private final Optional<Resource> namespaceObject;
    private final Optional<Requester> requester;
    private final Kinds kinds;
    private @Nullable Mapping request;

    public Trigger(Resource resource, Optional<Resource> namespaceObject, Optional<Requester> requester, Kinds kinds) {
        this.resource = resource;
        this.namespaceObject = namespaceObject;
        this.requester = requester;
        this.kinds = kinds;
    }

    public Resource resource() {
        return resource;
    }

    /** The request's namespace: for a Namespace its own name, and "" for other cluster-scoped resources. */
    public String namespace() {
        return resource.isNamespace() ? resource.name() : resource.namespace();
    }

    /** The Namespace that {@link #namespace} names, if the inputs have it. */
    public Optional<Resource> namespaceObject() {
        return namespaceObject;
    }

    public Optional<Requester> requester() {
        return requester;
    }

    /** The AdmissionRequest. It has userInfo, roles and clusterRoles only if there is a requester, and no uid. */
    public Mapping request() {
        Mapping built = request;
        if (built == null) {
            built = buildRequest();
            request = built;
        }
        return built;
    }

    private Mapping buildRequest() {
        Mapping api = Mapping.builder()
                .put("group", resource.type().group())
                .put("version", GroupKind.version(resource.apiVersion()))
                .build();
        Mapping kind = api.with("kind", resource.kind());
        Mapping plural = api.with("resource", kinds.plural(resource.type()));
        Mapping.Builder fields = Mapping.builder()
                .put("object", resource.seen())
                .put("operation", "CREATE")
                .put("name", resource.name())
                .put("namespace", namespace())
                .put("kind", kind)
                .put("resource", plural)
                .put("requestKind", kind)
                .put("requestResource", plural)
                .put("oldObject", Null.NULL)
                .put("dryRun", Bool.FALSE)
                .put(
                        "options",
                        Mapping.builder()
                                .put("apiVersion", "meta.k8s.io/v1")
                                .put("kind", "CreateOptions")
                                .build());
        if (requester.isPresent()) {
            fields.put("userInfo", requester.get().userInfo())
                    .put("roles", Sequence.ofTexts(requester.get().roles()))
                    .put("clusterRoles", Sequence.ofTexts(requester.get().clusterRoles()));
        }
        return fields.build();
    }
}
