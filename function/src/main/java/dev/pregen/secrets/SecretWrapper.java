package dev.pregen.secrets;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/** A resource that is safe to keep in Git, and that a controller turns into a Secret. */
public sealed interface SecretWrapper extends CloneSource permits ExternalSecret, SealedSecret {
    List<GroupKind> TYPES = List.of(ExternalSecret.TYPE, SealedSecret.TYPE);

    /** The Secret that it produces. */
    ResourceId secret();

    /** The labels of that Secret. */
    Mapping labels();

    /** The objects that a clone in this namespace refers to, and cannot work without. */
    List<ResourceId> needs(String namespace);

    static Optional<SecretWrapper> of(Resource resource) {
        if (resource.type().equals(SealedSecret.TYPE)) {
            return Optional.of(new SealedSecret(resource));
        }
        return ExternalSecret.producesSecret(resource) ? Optional.of(new ExternalSecret(resource)) : Optional.empty();
    }
}
