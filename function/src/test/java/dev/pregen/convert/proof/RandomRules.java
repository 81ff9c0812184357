package dev.pregen.convert.proof;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random generate rules for Widgets, and Widgets whose fields are missing, empty or of any type. */
record RandomRules(Random random) {
    private static final String[] TEXTS = {
        "a", "gold", "a-b", "", "10", "1Gi", "1024Mi", "1h", "true", "g*", "Éa", "a,b"
    };
    private static final String[] VALUES = {
        "null",
        "0",
        "1",
        "10",
        "-3",
        "1.5",
        "21000000",
        "true",
        "false",
        "[]",
        "{}",
        "[a, gold]",
        "[1, a]",
        "{k: a}",
        "[{k: a}, {k: gold}, {}]"
    };
    private static final String[] OPERATORS = {
        "Equals",
        "NotEquals",
        "AnyIn",
        "AllIn",
        "AnyNotIn",
        "AllNotIn",
        "GreaterThan",
        "LessThanOrEquals",
        "DurationGreaterThan"
    };

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String sometimes(int oneIn, Supplier<String> text) {
        return random.nextInt(oneIn) == 0 ? text.get() : "";
    }

    private String some(int most, Supplier<String> item) {
        return Stream.generate(item).limit(1 + random.nextInt(most)).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        return Json.write(Node.of(text));
    }

    private String entries(Supplier<String> value, String... keys) {
        return Stream.of(keys)
                .filter(key -> random.nextInt(5) > 0)
                .map(key -> key + ": " + value.get())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    String triggers(int count) {
        List<String> documents = new ArrayList<>();
        for (String name : List.of("shop", "bank")) {
            documents.add("{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {tier: %s}}}"
                    .formatted(name, name.equals("shop") ? "gold" : "a"));
        }
        Supplier<String> any = () -> random.nextBoolean() ? quoted(pick(TEXTS)) : pick(VALUES);
        for (int i = 0; i < count; i++) {
            documents.add(("{apiVersion: test.dev/v1, kind: Widget, spec: %s,"
                            + " metadata: {name: %s%d, namespace: %s, labels: %s, annotations: %s}}")
                    .formatted(
                            entries(any, "x", "z"),
                            pick("a-", "gold"),
                            i,
                            pick("shop", "bank"),
                            entries(() -> quoted(pick("a", "gold", "", "10", "1Gi", "1h", "true")), "tier", "team"),
                            entries(() -> quoted(pick(TEXTS)), "note")));
        }
        return String.join("\n---\n", documents);
    }

    private String path() {
        return "request.object."
                + pick(
                        "metadata.name",
                        "metadata.labels.tier",
                        "metadata.labels.team",
                        "metadata.annotations.note",
                        "spec.x",
                        "spec.z",
                        "spec.x.k");
    }

    private String expression() {
        String path = path();
        return switch (random.nextInt(20)) {
            case 0, 1, 2 -> path + " || '" + pick("", "a", "10") + "'";
            case 3 -> path + " || " + path();
            case 4 -> path + " == 'gold' && 'a' || 'b'";
            case 5 -> pick("length", "to_string", "to_upper", "base64_encode", "keys") + "(" + path + ")";
            case 6 -> pick("contains", "starts_with", "split") + "(" + path + ", '" + pick("a", "-", ",") + "')";
            case 7 -> path + " | " + pick("[0]", "length(@)", "k");
            case 8 -> "request.object.spec.x" + pick("[?k == 'a']", "[].k", "[*].k", "[-1]");
            case 9 -> path + pick(" != ", " == ", " > ") + pick("`1`", "'a'", "`null`");
            case 10 -> pick("join(',', " + path + ")", "replace_all(" + path + ", 'a', 'b')", "!" + path);
            case 11, 12 -> "v";
            default -> path;
        };
    }

    private String condition() {
        String operator = pick(OPERATORS);
        String value = operator.endsWith("In")
                ? some(3, () -> quoted(pick(TEXTS)))
                : operator.endsWith("Equals") && !operator.startsWith("Less")
                        ? pick(quoted(pick(TEXTS)), quoted(pick(TEXTS)), "10", "true")
                        : pick("1", "10", "1h", "1Gi");
        return "{key: %s, operator: %s, value: %s}".formatted(quoted("{{ " + expression() + " }}"), operator, value);
    }

    private String filter() {
        return "{resources: {kinds: [test.dev/v1/Widget]"
                + sometimes(5, () -> ", names: " + some(2, () -> quoted(pick("a-*", "gold?", "*1", "a-2"))))
                + sometimes(5, () -> ", namespaces: " + some(2, () -> quoted(pick("shop", "b*"))))
                + sometimes(6, () -> ", annotations: {note: " + quoted(pick("a", "?*", "*", "g*")) + "}")
                + sometimes(4, () -> ", selector: " + selector())
                + sometimes(8, () -> ", namespaceSelector: " + selector())
                + "}}";
    }

    private String selector() {
        return pick(
                "{matchLabels: {tier: " + quoted(pick("gold", "*", "?*", "g*", "")) + "}}",
                "{matchExpressions: [{key: tier, operator: " + pick("In", "NotIn") + ", values: [a, gold]}]}",
                "{matchExpressions: [{key: team, operator: " + pick("Exists", "DoesNotExist") + "}]}");
    }

    String policy() {
        boolean loop = random.nextInt(5) == 0;
        String target = "apiVersion: test.dev/v1, kind: Result, namespace: '{{ request.namespace }}', name: "
                + quoted("{{ request.object.metadata.name }}" + (loop ? "-{{ elementIndex }}" : ""))
                + ", data: {spec: {value: "
                + quoted(pick("", "", "x-") + "{{ " + (loop ? pick("element", "element.k") : expression()) + " }}")
                + "}}";
        return """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: p}
                spec:
                  rules:
                  - name: r
                    match: {%s: %s}
                    %s
                    context: [{name: v, variable: {jmesPath: %s%s}}]
                    %s
                    generate: {synchronize: %s, %s}
                """.formatted(
                pick("any", "any", "all"),
                some(2, this::filter),
                sometimes(4, () -> "exclude: {any: [" + filter() + "]}"),
                path(),
                sometimes(2, () -> ", default: " + pick("a", "1", "[]")),
                sometimes(2, () -> "preconditions: {" + pick("all", "any") + ": " + some(2, this::condition) + "}"),
                random.nextBoolean(),
                loop ? "foreach: [{list: request.object.spec.x, " + target + "}]" : target);
    }
}
