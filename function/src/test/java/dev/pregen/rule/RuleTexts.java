package dev.pregen.rule;

import dev.pregen.Trial;
import dev.pregen.yaml.Node;

/** Short policies for Namespaces, in both dialects. */
final class RuleTexts {
    static final String NAMESPACES =
            "apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [namespaces]";

    private RuleTexts() {}

    /** A ClusterPolicy p. Each argument is entries of a flow map. */
    static String classic(String settings, String... rules) {
        return "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p}, spec: {rules: [{"
                + String.join("}, {", rules) + "}], " + settings + "}}";
    }

    static String rule(String name, String fields) {
        return "name: " + name + ", " + Trial.MATCH + ", " + Trial.GENERATE + ", " + fields;
    }

    /** A GeneratingPolicy p that generates nothing. */
    static String cel(String resourceRule, String settings) {
        return "{apiVersion: policies.kyverno.io/v1, kind: GeneratingPolicy, metadata: {name: p}, spec: {"
                + "matchConstraints: {resourceRules: [{" + resourceRule + "}]}, generate: [{expression: 'true'}], "
                + settings + "}}";
    }

    static String matchConditions(String expression) {
        return "matchConditions: [{name: c, expression: " + Node.of(expression) + "}]";
    }
}
