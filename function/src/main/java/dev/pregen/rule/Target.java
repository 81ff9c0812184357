package dev.pregen.rule;

import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** An object that a rule asks for. The renderer checks it, settles its scope, and adds the marks. */
public sealed interface Target {
    /** The place in the policy that asks for it. */
    Position at();

    /** A whole object, with its apiVersion, kind, name and namespace in place. */
    record Data(Mapping object, Position at) implements Target {
        /**
         * Throws the refusal of a {@link Gap} that a rule has copied into an object. The object's own status and uid do
         * not count, since an API server drops them from what it is sent.
         */
        public static void requireKnown(Mapping object) {
            requireNoOtherKeys(object);
            for (int i = 0; i < object.size(); i++) {
                if (object.key(i).equals("metadata") && object.value(i) instanceof Mapping metadata) {
                    requireNoOtherKeys(metadata);
                    metadata.children().forEach(Gap::requireNone);
                } else {
                    Gap.requireNone(object.value(i));
                }
            }
        }

        private static void requireNoOtherKeys(Mapping map) {
            Gap others = map.gaps().others();
            if (others != null) {
                throw others.refusal();
            }
        }
    }

    /**
     * A copy of an object among the inputs. The renderer looks the source up, cleans the copy, skips a copy onto the
     * source itself, and deals with a source that is missing.
     */
    record Clone(ResourceId source, String namespace, String name, Position at) implements Target {}
}
