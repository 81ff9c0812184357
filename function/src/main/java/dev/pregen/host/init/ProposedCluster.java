package dev.pregen.host.init;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;

/**
 * A cluster that a repository seems to describe.
 *
 * @param nextStep what the user must do so that the output is applied
 */
record ProposedCluster(
        String name, List<String> resources, String out, SortedMap<String, String> variables, String nextStep) {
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
}
