package dev.pregen.cel;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short ways to write the policies and resources of these tests. */
final class Policies {
    static final String SHOP = """
            apiVersion: v1
            kind: Namespace
            metadata: {name: shop, labels: {tier: gold, b: "2", a: "1"}}
            ---
            """;
    static final String SERVICE = """
            apiVersion: v1
            kind: Service
            metadata: {name: web, namespace: shop, labels: {app: web}}
            ---
            """;
    static final String SECRETS = """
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
    static final String EVERYTHING =
            "resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*']}]";
    static final String NOTE = "{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': 'note'}}";

    private Policies() {}

    /** A policy for every resource. The given part of its spec starts on line 6. */
    static String policy(String spec) {
        return matching(EVERYTHING, spec);
    }

    static String matching(String constraints, String spec) {
        return """
                apiVersion: policies.kyverno.io/v1
                kind: GeneratingPolicy
                metadata: {name: p}
                spec:
                  matchConstraints: {%s}
                """.formatted(constraints) + spec.indent(2);
    }

    /** Its expressions stand on lines 8, 10 and so on, from column 7. */
    static String generating(String... expressions) {
        return policy(entries(expressions));
    }

    static String entries(String... expressions) {
        return "generate:\n"
                + Stream.of(expressions)
                        .map(text -> "- expression: |\n    " + text + "\n")
                        .collect(Collectors.joining());
    }

    /** An entry that generates the ConfigMap "note" with the given data. */
    static String noteWith(String data) {
        return "generator.Apply('shop', [{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': 'note'}, 'data': "
                + data + "}])";
    }

    static String inShop(String policy) {
        return policy.replace("kind: GeneratingPolicy", "kind: NamespacedGeneratingPolicy")
                .replace("{name: p}", "{name: p, namespace: shop}");
    }
}
