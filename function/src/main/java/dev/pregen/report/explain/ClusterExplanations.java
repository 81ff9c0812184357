package dev.pregen.report.explain;

import dev.pregen.diagnostic.Problem;
import dev.pregen.pipeline.Run;
import dev.pregen.report.Ansi;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The explanations of a PolicySet's clusters, by name. Clusters with the same answer share it. */
public record ClusterExplanations(Map<String, Explanation> explanations) implements Report {
    /** Leaves out the clusters that lack the trigger or the rule. Throws a {@link Problem} if all do. */
    public static ClusterExplanations of(Map<String, Run> runs, String trigger, String rule) {
        Map<String, Explanation> explanations = new LinkedHashMap<>();
        List<Problem> absent = new ArrayList<>();
        runs.forEach((name, run) -> {
            try {
                explanations.put(
                        name, new Explanation(run, run.result().rendering().results(), trigger, rule));
            } catch (Problem problem) {
                if (ExplainQuery.isAmbiguous(run, trigger)) {
                    throw problem;
                }
                absent.add(problem);
            }
        });
        if (explanations.isEmpty()) {
            throw absent.stream()
                    .filter(problem -> problem.first().hint().startsWith("did you mean"))
                    .findFirst()
                    .orElse(absent.get(0));
        }
        return new ClusterExplanations(explanations);
    }

    @Override
    public String text(Ansi ink) {
        Map<String, List<String>> clustersByText = new LinkedHashMap<>();
        explanations.forEach((name, explanation) -> clustersByText
                .computeIfAbsent(explanation.text(ink), text -> new ArrayList<>())
                .add(name));
        List<String> parts = new ArrayList<>();
        clustersByText.forEach((text, names) -> parts.add(ink.line(
                        Ansi.Tone.STRONG, (names.size() == 1 ? "# cluster " : "# clusters ") + String.join(", ", names))
                + text));
        return String.join("\n", parts);
    }

    @Override
    public Node json() {
        return Mapping.of(
                "clusters",
                Sequence.of(
                        explanations.entrySet(),
                        cluster -> Mapping.builder()
                                .put("name", cluster.getKey())
                                .putAll(cluster.getValue().json().mapping())
                                .build()));
    }
}
