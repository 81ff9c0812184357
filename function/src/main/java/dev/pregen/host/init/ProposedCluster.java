package dev.pregen.host.init;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A cluster that a repository seems to describe.
 *
 * @param resources paths, and charts with their values
 * @param destination empty if it needs none
 * @param allow its entries of that option, each with a comment
 * @param nextStep what the user must do so that the output is applied
 */
record ProposedCluster(
        String name,
        List<Node> resources,
        Mapping destination,
        String out,
        SortedMap<String, String> allow,
        String nextStep) {
    /** @param alone whether it is the only cluster */
    static ProposedCluster of(String name, List<Node> resources, Mapping destination, boolean alone) {
        return new ProposedCluster(
                name, resources, destination, alone ? "generated" : "generated/" + name, new TreeMap<>(), "");
    }

    ProposedCluster with(SortedMap<String, String> gaps, String step) {
        return new ProposedCluster(name, resources, destination, out, gaps, step);
    }

    /** A folder's name as that of a cluster or a set. */
    static String nameFrom(Object folder) {
        String name = String.valueOf(folder)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? "main" : name;
    }

    /** A string as it can stand between YAML's brackets. */
    static String quoted(String text) {
        return text.matches("[\\w.][\\w./-]*") && Yaml.parse(text).equals(Node.of(text))
                ? text
                : Node.of(text).toString();
    }

    /** A value on one line. */
    static String flow(Node value) {
        if (value instanceof Mapping map) {
            return map.keys().stream()
                    .map(key -> quoted(key) + ": " + flow(map.find(key)))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value instanceof Sequence list
                ? list.items().stream().map(ProposedCluster::flow).collect(Collectors.joining(", ", "[", "]"))
                : value instanceof Text text ? quoted(text.value()) : value.toString();
    }
}
