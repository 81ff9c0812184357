package dev.pregen.host.init;

import static dev.pregen.host.init.ProposedCluster.flow;
import static dev.pregen.host.init.ProposedCluster.quoted;

import dev.pregen.config.PolicySet;
import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;

/**
 * The first PolicySet, as a person would write it.
 *
 * @param options in the order in which they are to stand
 * @param others the files of the repository's own generate policies
 * @param source the URL of this repository, if its files do not tell
 * @param unreached the paths with Namespaces or Applications that no cluster reads
 * @param local whether it must keep Flux from applying it
 * @param home the Namespace of Flux or Argo CD, as YAML
 */
record PolicySetText(
        String name,
        Mapping options,
        List<String> others,
        Optional<String> source,
        List<String> unreached,
        boolean local,
        Optional<String> home) {
    static final String LOCAL = "annotations: {" + HostKeys.LOCAL_CONFIG + ": \"true\"}";

    private static final String REQUIRE = """
            # require:  # a render stops if a Namespace lacks these, and pregen audit shows who has them
            # - {name: baseline, except: [SPARED], has: [LimitRange]}
            """;

    /** @param policy the entry of policies */
    String of(List<ProposedCluster> clusters, String policy) {
        ProposedCluster first = clusters.get(0);
        List<Node> shared = first.resources().stream()
                .filter(path -> clusters.stream()
                        .allMatch(cluster -> cluster.resources().contains(path)))
                .toList();
        StringBuilder text = new StringBuilder()
                .append("# What pregen render reads and writes. Paths start at this file.\n")
                .append("apiVersion: " + PolicySet.API_VERSION + "\nkind: PolicySet\n")
                .append("metadata: {name: " + quoted(name) + (local ? ", " + LOCAL : "") + "}\nspec:\n")
                .append(policies(policy).indent(2));
        if (!shared.isEmpty()) {
            text.append("  resources: " + flow(Sequence.of(shared)) + "  # kustomizations and charts are built\n");
        }
        if (!unreached.isEmpty()) {
            text.append(
                    "  # Nothing that is listed leads to these. Add to resources those that a cluster gets in another way.\n");
            unreached.forEach(path -> text.append("  # - " + quoted(path) + "\n"));
        }
        source.ifPresent(url -> text.append("  sources: " + flow(Mapping.of(url, ".")) + "\n"));
        text.append(REQUIRE.replace(
                        "SPARED", "default" + home.map(own -> ", " + own).orElse(""))
                .indent(2));
        if (clusters.size() == 1) {
            return text + (options(options, first.allow()) + "out: " + quoted(first.out())).indent(2);
        }
        text.append("  options: " + flow(options) + "\n  clusters:  # each also gets what is listed above\n");
        for (ProposedCluster cluster : clusters) {
            List<Node> own = cluster.resources().stream()
                    .filter(path -> !shared.contains(path))
                    .toList();
            text.append("  - name: " + quoted(cluster.name()) + "\n")
                    .append(own.isEmpty() ? "" : "    resources: " + flow(Sequence.of(own)) + "\n")
                    .append(
                            cluster.destination().isEmpty()
                                    ? ""
                                    : "    destination: " + flow(cluster.destination()) + "\n")
                    .append("    out: " + quoted(cluster.out()) + "\n")
                    .append(options(Mapping.empty(), cluster.allow()).indent(4));
        }
        return text.toString();
    }

    private String policies(String first) {
        return others.isEmpty()
                ? "policies: [" + first + "]"
                : "policies:\n- " + first
                        + "\n# These generate too. To run one here, list it, and stop applying it to the cluster.\n"
                        + others.stream()
                                .map(path -> "# - " + quoted(path) + "\n")
                                .collect(Collectors.joining());
    }

    private static String options(Mapping options, SortedMap<String, String> allow) {
        if (allow.isEmpty()) {
            return options.isEmpty() ? "" : "options: " + flow(options) + "\n";
        }
        StringBuilder text = new StringBuilder("options:\n");
        options.forEach((key, value) -> text.append("  " + key + ": " + flow(value) + "\n"));
        text.append("  allow:\n");
        allow.forEach((entry, why) -> text.append("  - " + Node.of(entry) + "  # " + why + "\n"));
        return text.toString();
    }
}
