package dev.pregen.secrets;

import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** What a clone is copied from: the object that a rule names, or the wrapper that produces that Secret. */
public sealed interface CloneSource permits CloneSource.Plain, SecretWrapper {
    Resource resource();

    /**
     * A copy of the resource under another name.
     *
     * @throws Problem if the copy could not work there
     */
    Mapping movedTo(Mapping copy, String namespace, String name, Position at);

    /** The very object that a rule names. */
    record Plain(Resource resource) implements CloneSource {
        @Override
        public Mapping movedTo(Mapping copy, String namespace, String name, Position at) {
            // A SealedSecret is tied to its place, whether a rule names it or its Secret.
            return resource.type().equals(SealedSecret.TYPE)
                    ? new SealedSecret(resource).movedTo(copy, namespace, name, at)
                    : Metadata.moved(copy, namespace, name);
        }
    }
}
