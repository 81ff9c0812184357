package dev.pregen.gitops.flux;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ConfigMaps and Secrets that Flux reads from its cluster, as far as the inputs tell. */
public interface StoredValues {
    /**
     * The data of one.
     *
     * @param hidden the keys whose values are encrypted or random, or are a Secret's and could reach the output or a message
     */
    record Data(Map<String, String> values, Set<String> hidden) {
        public static Data of(Resource object) {
            Map<String, String> values = new HashMap<>();
            Set<String> hidden = new HashSet<>();
            object.stored().mapping("data").forEach((key, value) -> {
                if (object.isSecret()
                        || Ciphertext.isIn(value)
                        || RandomValues.isAt(object.body().mapping("data"), key)) {
                    hidden.add(key);
                } else {
                    values.put(key, Scalars.spelling(value));
                }
            });
            return new Data(values, hidden);
        }
    }

    /** Nothing if it is not among the inputs. */
    Optional<Data> get(ResourceId id);

    /** Whether an input has a controller make it. */
    boolean isMade(ResourceId id);

    /** The object that an entry of substituteFrom or valuesFrom names. */
    static ResourceId idOf(Node reference, Resource holder) {
        return new ResourceId(new GroupKind("", reference.text("kind")), holder.namespace(), reference.text("name"));
    }

    /** Whether the cluster is sure to have the object of an entry, which is not among the inputs. */
    default boolean mustExist(Node reference, Resource holder) {
        return !reference.find("optional").isTrue() || isMade(idOf(reference, holder));
    }
}
