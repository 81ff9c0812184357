package dev.pregen.suite;

import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The values with which a suite stands in for a cluster. */
final class SuiteValues {
    private static final Shape NAMED = Shape.fields().with(Shape.TEXT, "name").with(Shape.ANY_MAP, "values");
    private static final Shape RULE =
            Shape.fields().with(Shape.TEXT, "name").with(Shape.ANY_MAP, "values", "foreachValues");
    private static final Shape SHAPE = Shape.fields()
            .with(Shape.ANY, "apiVersion", "kind", "metadata", "subresources")
            .with(Shape.ANY_MAP, "globalValues")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.TEXT, "name")
                            .with(Shape.listOf(RULE), "rules")
                            .with(Shape.listOf(NAMED), "resources")),
                    "policies")
            .with(
                    Shape.listOf(Shape.fields().with(Shape.TEXT, "name").with(Shape.TEXT_MAP, "labels")),
                    "namespaceSelector")
            .with(Shape.listOf(Shape.ANY_MAP), "namespaces");

    private final Node values;

    SuiteValues(Suite suite) {
        this.values = suite.test().find("values") instanceof Mapping inline ? inline : suite.document("variables");
        Shape.require(SHAPE, values, "");
    }

    List<Resource> namespaces() {
        Mapping type = Mapping.of("apiVersion", "v1").with("kind", "Namespace");
        return Stream.concat(
                        values.list("namespaces").stream().map(object -> TreeEdits.fill(object.mapping(), type)),
                        values.list("namespaceSelector").stream().map(metadata -> type.with("metadata", metadata)))
                .map(Resource::of)
                .toList();
    }

    /** The variables for one evaluation. The rule's values beat the resource's, and those the global ones. */
    Mapping variables(Resource policy, String rule, Resource trigger) {
        List<Mapping> layers = new ArrayList<>(List.of(values.mapping("globalValues")));
        for (Node ofPolicy : named(values, "policies", policy.name())) {
            named(ofPolicy, "resources", trigger.name()).forEach(entry -> layers.add(entry.mapping("values")));
            for (Node entry : named(ofPolicy, "rules", rule)) {
                if (!entry.mapping("foreachValues").isEmpty()) {
                    throw Suite.invalid(
                            entry.find("foreachValues").at(),
                            "pregen test does not support foreachValues",
                            "put the objects that the loop looks up in the suite's resources");
                }
                layers.add(entry.mapping("values"));
            }
        }
        Mapping variables = Mapping.empty();
        for (Mapping layer : layers) {
            for (int i = 0; i < layer.size(); i++) {
                variables = set(variables, path(layer.key(i)), layer.value(i));
            }
        }
        requireCreation(variables.find("request", "operation"));
        return variables;
    }

    /** The requester that variables spell out, for a suite without a userinfo file. */
    static Optional<Requester> requester(Mapping variables) {
        Mapping user = variables
                .mapping("request")
                .without(field -> !Set.of("userInfo", "roles", "clusterRoles").contains(field));
        return user.isEmpty() ? Optional.empty() : Optional.of(Requester.of(user));
    }

    static void requireCreation(Node operation) {
        if (!operation.text().isEmpty() && !operation.text().equals("CREATE")) {
            throw Suite.invalid(
                    operation.at(),
                    "pregen cannot test the operation " + operation.text(),
                    "it sees each resource as being created; leave this result to kyverno test");
        }
    }

    private static List<Node> named(Node parent, String list, String name) {
        return parent.list(list).stream()
                .filter(entry -> entry.text("name").equals(name))
                .toList();
    }

    /** Splits a key at the dots that are not in double quotes. */
    private static List<String> path(String key) {
        return Stream.of(key.split("\\.(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1))
                .map(step -> step.replace("\"", ""))
                .toList();
    }

    private static Mapping set(Mapping map, List<String> path, Node value) {
        String key = path.get(0);
        if (path.size() > 1) {
            return map.with(key, set(map.mapping(key), path.subList(1, path.size()), value));
        } else if (value instanceof Mapping added && map.get(key) instanceof Mapping base) {
            Mapping merged = base;
            for (int i = 0; i < added.size(); i++) {
                merged = set(merged, List.of(added.key(i)), added.value(i));
            }
            return map.with(key, merged);
        }
        return map.with(key, value);
    }
}
