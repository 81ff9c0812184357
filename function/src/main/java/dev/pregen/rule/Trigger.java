package dev.pregen.rule;

import dev.pregen.cluster.UnseenNamespace;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The creation of one resource, as admission would present it. All rules share one instance. */
public final class Trigger {
    private static final Gaps OF_ANY_REQUEST = Gaps.NONE.and(
            "uid",
            new Unknown(
                    PolicyCode.NEEDS_CLUSTER,
                    "request.uid is not known offline",
                    "it differs for each request: remove its use"));
    private static final Gaps WITHOUT_REQUESTER = OF_ANY_REQUEST
            .and("userInfo", Requester.gap("request.userInfo"))
            .and("roles", Requester.gap("request.roles"))
            .and("clusterRoles", Requester.gap("request.clusterRoles"));

    private final Resource resource;
    private final Optional<Resource> namespaceObject;
    private final Optional<Requester> requester;
    private final Kinds kinds;
    private @Nullable Mapping request;

    /** @param namespaceObject the Namespace that the resource is in, if the inputs have it */
    public Trigger(Resource resource, Optional<Resource> namespaceObject, Optional<Requester> requester, Kinds kinds) {
        this.resource = resource;
        this.namespaceObject = namespaceObject;
        this.requester = requester;
        this.kinds = kinds;
    }

    public Resource resource() {
        return resource;
    }

    /** The same request, for another object in the same Namespace. */
    public Trigger with(Resource other) {
        return new Trigger(other, namespaceObject, requester, kinds);
    }

    /** The request's namespace: for a Namespace its own name, and "" for other cluster-scoped resources. */
    public String namespace() {
        return resource.isNamespace() ? resource.name() : resource.namespace();
    }

    /** The Namespace of that name as a rule sees it, with gaps if the inputs lack it. Null for a trigger that is in none. */
    public Node namespaceSeen() {
        if (resource.isNamespace()) {
            return resource.seen();
        } else if (namespaceObject.isPresent()) {
            return namespaceObject.get().seen();
        }
        return namespace().isEmpty()
                ? Null.NULL
                : UnseenNamespace.named(namespace()).seen();
    }

    public Mapping namespaceLabels() {
        return namespaceSeen().mapping("metadata", "labels");
    }

    public Optional<Requester> requester() {
        return requester;
    }

    /** The AdmissionRequest. Its uid is a gap, and so are userInfo, roles and clusterRoles without a requester. */
    public Mapping request() {
        if (request == null) {
            request = buildRequest();
        }
        return request;
    }

    private Mapping buildRequest() {
        Mapping api =
                Mapping.of("group", resource.type().group()).with("version", GroupKind.version(resource.apiVersion()));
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
                .put("options", Mapping.of("apiVersion", "meta.k8s.io/v1").with("kind", "CreateOptions"));
        if (requester.isPresent()) {
            fields.put("userInfo", requester.get().userInfo())
                    .put("roles", Sequence.ofTexts(requester.get().roles()))
                    .put("clusterRoles", Sequence.ofTexts(requester.get().clusterRoles()));
        }
        return fields.build().withGaps(requester.isPresent() ? OF_ANY_REQUEST : WITHOUT_REQUESTER);
    }
}
