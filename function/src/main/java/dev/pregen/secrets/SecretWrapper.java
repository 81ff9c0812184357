package dev.pregen.secrets;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An ExternalSecret or a SealedSecret: a resource that is safe in Git, and that a controller turns into a Secret.
 *
 * @param secret the Secret that it produces
 * @param labels the labels of that Secret
 */
public record SecretWrapper(Resource resource, ResourceId secret, Mapping labels) {
    public static final GroupKind EXTERNAL = new GroupKind("external-secrets.io", "ExternalSecret");
    public static final GroupKind SEALED = new GroupKind("bitnami.com", "SealedSecret");

    /** Charts often leave out the namespace of these, and their CRDs are seldom among the inputs. */
    public static final Set<GroupKind> NAMESPACED =
            Set.of(EXTERNAL, SEALED, new GroupKind(EXTERNAL.group(), "SecretStore"));

    public static Optional<SecretWrapper> of(Resource resource) {
        if (resource.type().equals(SEALED)) {
            return Optional.of(producing(
                    resource, resource.name(), resource.body().mapping("spec", "template", "metadata", "labels")));
        }
        if (!resource.type().equals(EXTERNAL)) {
            return Optional.empty();
        }
        Mapping target = resource.body().mapping("spec", "target");
        if (List.of("Merge", "None").contains(target.text("creationPolicy")) || target.has("manifest")) {
            return Optional.empty();
        }
        // Without a template, the Secret inherits the labels of the ExternalSecret.
        return Optional.of(producing(
                resource,
                target.text("name").isEmpty() ? resource.name() : target.text("name"),
                target.has("template") ? target.mapping("template", "metadata", "labels") : resource.labels()));
    }

    private static SecretWrapper producing(Resource resource, String name, Mapping labels) {
        return new SecretWrapper(resource, new ResourceId(GroupKind.SECRET, resource.namespace(), name), labels);
    }
}
