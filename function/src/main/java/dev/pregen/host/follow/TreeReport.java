package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;

/** What was followed for each cluster: each object with its folder and its count of resources, and what is unseen. */
public record TreeReport(List<Cluster> clusters) implements Report {

    /**
     * One cluster.
     *
     * @param name "" for a set without clusters
     * @param listed the paths of its resources
     */
    public record Cluster(String name, List<String> listed, List<Walk.Visit> visits) {}

    @Override
    public String text(Ansi ink) {
        StringBuilder text = new StringBuilder();
        for (Cluster cluster : clusters) {
            text.append(ink.line(
                    Ansi.Tone.STRONG,
                    (cluster.name().isEmpty() ? "" : cluster.name() + ": ") + String.join(", ", cluster.listed())));
            if (cluster.visits().isEmpty()) {
                text.append(ink.line(Ansi.Tone.FAINT, "  nothing to follow"));
            }
            for (Walk.Visit visit : cluster.visits()) {
                Step step = visit.step();
                String margin = "  ".repeat(visit.depth() + 1);
                text.append(ink.line(Ansi.Tone.NORMAL, margin + step.object().id() + ": " + summary(step)));
                for (Unseen unseen : step.unseen()) {
                    if (unseen.cause() != Unseen.Cause.REMOTE_CHART) {
                        text.append(ink.line(Ansi.Tone.NOTABLE, margin + "  unseen: " + unseen.why()));
                    }
                }
            }
        }
        return text.toString();
    }

    private static String summary(Step step) {
        if (step.reading().isEmpty() && step.manifests().entries().isEmpty()) {
            return FluxKinds.isForAnotherCluster(step.object())
                    ? "for another cluster"
                    : step.unseen().stream().anyMatch(unseen -> unseen.cause() == Unseen.Cause.REMOTE_CHART)
                            ? "its chart is remote, and unseen"
                            : "nothing is read";
        }
        boolean output =
                step.graph().filter(graph -> !graph.outputs().isEmpty()).isPresent();
        return folder(step).map(name -> name + ", ").orElse("")
                + Phrases.count(step.manifests().entries().size(), "resource")
                + (output ? " and pregen's output" : "");
    }

    private static Optional<String> folder(Step step) {
        return step.reading().map(reading -> reading.folder().onDisk().name());
    }

    @Override
    public Node json() {
        return Mapping.empty()
                .with(
                        "clusters",
                        Sequence.of(clusters.stream()
                                .map(cluster -> Mapping.empty()
                                        .with("name", cluster.name())
                                        .with("listed", Sequence.ofTexts(cluster.listed()))
                                        .with(
                                                "followed",
                                                Sequence.of(cluster.visits().stream()
                                                        .map(TreeReport::json)
                                                        .toList())))
                                .toList()));
    }

    private static Mapping json(Walk.Visit visit) {
        Step step = visit.step();
        return Mapping.builder()
                .put("object", Allowance.nameOf(step.object().id()))
                .put(
                        "parent",
                        visit.parent()
                                .map(above ->
                                        Allowance.nameOf(above.step().object().id()))
                                .orElse(""))
                .put("folder", folder(step).orElse(""))
                .put("resources", Node.of(step.manifests().entries().size()))
                .put("otherCluster", Node.of(FluxKinds.isForAnotherCluster(step.object())))
                .put(
                        "unseen",
                        Sequence.of(step.unseen().stream()
                                .map(unseen -> Mapping.empty()
                                        .with("name", unseen.name())
                                        .with("reason", unseen.why()))
                                .toList()))
                .build();
    }
}
