package dev.pregen.cluster;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import java.util.List;

/** Stands in for a Namespace that must exist, because a trigger is in it, and that is not among the inputs. */
public final class UnseenNamespace {
    private UnseenNamespace() {}

    /** Its name is known, and so is the label that repeats the name. */
    public static Resource named(String name) {
        Mapping metadata = Mapping.of("name", name)
                .with("labels", unknown("labels", name))
                .with("annotations", unknown("annotations", name));
        return new ServerDefaults(List.of())
                .admit(Resource.of(
                        Mapping.of("apiVersion", "v1").with("kind", "Namespace").with("metadata", metadata)));
    }

    private static Mapping unknown(String field, String name) {
        return Mapping.empty()
                .withGaps(Gaps.ofAnyKey(new Unknown(
                        PolicyCode.NOT_FOUND,
                        "the rule needs the " + field + " of Namespace " + name + ", which is not among the inputs",
                        "add that Namespace to the resources, or with --context")));
    }
}
