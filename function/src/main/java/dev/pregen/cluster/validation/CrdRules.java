package dev.pregen.cluster.validation;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;

/** Runs the CEL rules of CRDs. */
public interface CrdRules {
    /** What came of one rule. */
    sealed interface Answer {}

    /** The rule holds, or is only for updates. */
    record Holds() implements Answer {}

    /** The rule does not hold. The reason is its message, with run-time values marked as sensitive. */
    record Broken(String reason) implements Answer {}

    /** pregen cannot run the rule. */
    record Unsupported(String reason) implements Answer {}

    /**
     * Runs one rule on one value.
     *
     * @param rule an item of the schema's {@code x-kubernetes-validations}
     * @param self a value that fits the schema, with its defaults
     */
    Answer judge(Mapping rule, Mapping schema, Node self);
}
