package dev.pregen.gitops.kustomize;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.List;

/**
 * A chart that kustomize has Helm build.
 *
 * @param globals holds chartHome and configHome
 */
record InflatedChart(Node entry, Node globals) {
    /** Those of a kustomization, or of a generator's configuration. Throws a {@link Problem} for one that is not safe to build. */
    static List<InflatedChart> in(Node document) {
        for (Node old : KustomizeFields.entries(document, "helmChartInflationGenerator")) {
            throw refusal(old, "pregen does not build a helmChartInflationGenerator", "write it as helmCharts");
        }
        List<InflatedChart> charts = document.text("kind").equals("HelmChartInflationGenerator")
                ? List.of(new InflatedChart(document, document))
                : KustomizeFields.entries(document, "helmCharts").stream()
                        .map(entry -> new InflatedChart(entry, KustomizeFields.field(document, "helmGlobals")))
                        .toList();
        for (InflatedChart chart : charts) {
            for (String name : List.of("name", "releaseName")) {
                if (chart.field(name).text().startsWith("-")) {
                    throw refusal(chart.field(name), "Helm would take this " + name + " for a flag", "remove the dash");
                }
            }
        }
        return charts;
    }

    private static Problem refusal(Node node, String message, String hint) {
        return new Problem(InputCode.BUILD_FAILED, node.at(), message, hint);
    }

    private Node field(String name) {
        return KustomizeFields.field(entry, name);
    }

    Node repository() {
        return field("repo");
    }

    /** Where kustomize looks for it, and where it puts it if it is not there. */
    Text folder() {
        String home = KustomizeFields.field(globals, "chartHome").text();
        String name = field("name").text();
        String version = field("version").text();
        return new Text(
                (home.isEmpty() ? "charts" : home)
                        + (version.isEmpty() || repository().text().isEmpty() ? "" : "/" + name + "-" + version)
                        + "/" + name,
                entry.at());
    }

    /** The other folders that it writes to. */
    List<Text> homes() {
        return KustomizeFields.paths(List.of(KustomizeFields.field(globals, "configHome")));
    }

    List<Text> valueFiles() {
        List<Node> files = KustomizeFields.entries(entry, "additionalValuesFiles");
        files.add(field("valuesFile"));
        return KustomizeFields.paths(files);
    }
}
