package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A PolicySet's variables, which are replaced in the inputs as Flux's postBuild replaces them in a cluster's. */
public record FluxVariables(Map<String, String> values) {
    public static final FluxVariables NONE = new FluxVariables(Map.of());

    static FluxVariables of(Mapping written) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < written.size(); i++) {
            String name = written.key(i);
            Node value = written.value(i);
            if (!name.matches(Envsubst.NAME)) {
                throw new Problem(
                        InputCode.INVALID_CONFIG,
                        value.at(),
                        Node.of(name) + " cannot be the name of a variable",
                        "use letters, digits and _, and do not start with a digit");
            }
            if (value instanceof Mapping || value instanceof Sequence || value instanceof Null) {
                throw new Problem(
                        InputCode.INVALID_CONFIG,
                        value.at(),
                        "variable " + name + " cannot be " + value.typeName(),
                        "put its value in quotes");
            }
            // Flux drops the line breaks of a value.
            values.put(name, Scalars.spelling(value).replace("\n", ""));
        }
        return new FluxVariables(Map.copyOf(values));
    }

    FluxVariables overriddenBy(FluxVariables stronger) {
        Map<String, String> all = new HashMap<>(values);
        all.putAll(stronger.values);
        return new FluxVariables(Map.copyOf(all));
    }

    /** The resource with the variables replaced, or the same instance if it has none of them. */
    public Resource applyTo(Resource resource) {
        return values.isEmpty()
                ? resource
                : Substitution.asWritten(resource, (name, use) -> Optional.ofNullable(values.get(name)));
    }
}
