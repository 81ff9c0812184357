package dev.pregen.support;

import dev.pregen.Trial;
import dev.pregen.yaml.Node;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short ways to write a policy named p, in either dialect, and some resources for it. */
public final class Policies {
    public static final String SHOP = """
            apiVersion: v1
            kind: Namespace
            metadata: {name: shop, labels: {tier: gold, b: "2", a: "1"}}
            ---
            """;
    public static final String SERVICE = """
            apiVersion: v1
            kind: Service
            metadata: {name: web, namespace: shop, labels: {app: web}}
            ---
            """;
    public static final String SECRETS = """
            apiVersion: v1
            kind: Secret
            metadata: {name: pull, namespace: vault, labels: {copy: "yes"}}
            stringData: {token: hunter2}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: other, namespace: vault}
            ---
            """;
    public static final String EVERYTHING =
            "resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*']}]";
    public static final String NAMESPACES =
            "apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [namespaces]";
    public static final String NOTE = "{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': 'note'}}";

    private Policies() {}

    private static String document(String apiVersion, String kind, String spec) {
        return "apiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata: {name: p}\nspec:\n" + spec.indent(2);
    }

    /** A ClusterPolicy. Each argument is entries of a flow map. */
    public static String classic(String settings, String... rules) {
        return document(
                "kyverno.io/v1", "ClusterPolicy", "{rules: [{" + String.join("}, {", rules) + "}], " + settings + "}");
    }

    /** A rule of a ClusterPolicy, for Namespaces. */
    public static String rule(String name, String fields) {
        return "name: " + name + ", " + Trial.MATCH + ", " + Trial.GENERATE + ", " + fields;
    }

    public static String generatingPolicy(String spec) {
        return document("policies.kyverno.io/v1", "GeneratingPolicy", spec);
    }

    /** A GeneratingPolicy that generates nothing. */
    public static String cel(String resourceRule, String settings) {
        return matching("resourceRules: [{" + resourceRule + "}]", "generate: [{expression: 'true'}]\n" + settings);
    }

    public static String matchConditions(String expression) {
        return "matchConditions: [{name: c, expression: " + Node.of(expression) + "}]";
    }

    /** A GeneratingPolicy for every resource. The given part of its spec starts on line 6. */
    public static String policy(String spec) {
        return matching(EVERYTHING, spec);
    }

    public static String matching(String constraints, String spec) {
        return generatingPolicy("matchConstraints: {" + constraints + "}\n" + spec);
    }

    /** Its expressions stand on lines 8, 10 and so on, from column 7. */
    public static String generating(String... expressions) {
        return policy(entries(expressions));
    }

    public static String entries(String... expressions) {
        return "generate:\n"
                + Stream.of(expressions)
                        .map(text -> "- expression: |\n    " + text + "\n")
                        .collect(Collectors.joining());
    }

    /** An entry that generates the ConfigMap "note" with the given data. */
    public static String noteWith(String data) {
        return "generator.Apply('shop', [{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': 'note'}, 'data': "
                + data + "}])";
    }

    public static String inShop(String policy) {
        return policy.replace("kind: GeneratingPolicy", "kind: NamespacedGeneratingPolicy")
                .replace("{name: p}", "{name: p, namespace: shop}");
    }
}
