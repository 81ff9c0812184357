package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.krm.Resource;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.stream.Collectors;

/** What was followed for each cluster: each object with its folder and its count of resources, and what is unseen. */
public record TreeReport(List<Cluster> clusters) implements Report {

    /**
     * One cluster.
     *
     * @param name "" for a set without clusters
     * @param listed the paths of its resources
     * @param elsewhere the Applications for other clusters
     */
    public record Cluster(String name, List<String> listed, List<Walk.Visit> visits, List<Resource> elsewhere) {}

    @Override
    public String text(Ansi ink) {
        StringBuilder text = new StringBuilder();
        for (Cluster cluster : clusters) {
            text.append(ink.line(
                    Ansi.Tone.STRONG,
                    (cluster.name().isEmpty() ? "" : cluster.name() + ": ") + String.join(", ", cluster.listed())));
            if (cluster.visits().isEmpty() && cluster.elsewhere().isEmpty()) {
                text.append(ink.line(Ansi.Tone.FAINT, "  nothing to follow"));
            }
            for (Walk.Visit visit : cluster.visits()) {
                Step step = visit.step();
                String margin = "  ".repeat(visit.depth() + 1);
                text.append(ink.line(
                        Ansi.Tone.NORMAL,
                        margin + step.object().id() + ": " + summary(step)
                                + (visit.isHere() ? "" : ", in the cluster that runs Argo CD")));
                for (Unseen unseen : step.unseen()) {
                    if (!isRemoteRelease(step)) {
                        text.append(ink.line(Ansi.Tone.NOTABLE, margin + "  unseen: " + unseen.why()));
                    }
                }
            }
            if (!cluster.elsewhere().isEmpty()) {
                text.append(ink.line(
                        Ansi.Tone.FAINT,
                        "  for other clusters: "
                                + Phrases.count(cluster.elsewhere().size(), "Application")));
            }
        }
        return text.toString();
    }

    /** There are many of these, so each gets just one line. */
    private static boolean isRemoteRelease(Step step) {
        return step.object().type().equals(FluxKinds.HELM_RELEASE)
                && step.readings().isEmpty()
                && step.unseen().stream().anyMatch(unseen -> unseen.cause() == Unseen.Cause.CONTAINED);
    }

    private static String summary(Step step) {
        if (step.readings().isEmpty() && step.manifests().entries().isEmpty()) {
            return FluxKinds.isForAnotherCluster(step.object())
                    ? "for another cluster"
                    : isRemoteRelease(step) ? "its chart is remote, and unseen" : "nothing is read";
        }
        boolean output = step.readings().stream()
                .anyMatch(reading -> !reading.appliedOutputs().isEmpty());
        boolean set = step.object().type().equals(ArgoKinds.APPLICATION_SET);
        return (step.readings().isEmpty() ? "" : folders(step) + ", ")
                + Phrases.count(step.manifests().entries().size(), set ? "Application" : "resource")
                + (output ? " and pregen's output" : "");
    }

    private static String folders(Step step) {
        return step.readings().stream()
                .map(reading -> reading.folder().onDisk().name())
                .collect(Collectors.joining(", "));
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
                                                "elsewhere",
                                                Sequence.of(
                                                        cluster.elsewhere(),
                                                        other -> Node.of(Allowance.nameOf(other.id()))))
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
                .put("folder", folders(step))
                .put("resources", Node.of(step.manifests().entries().size()))
                .put("otherCluster", Node.of(!visit.isHere() || FluxKinds.isForAnotherCluster(step.object())))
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
