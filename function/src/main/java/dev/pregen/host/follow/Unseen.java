package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.gitops.kustomize.RemoteParts;
import dev.pregen.host.tool.BuildErrors;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;

/**
 * Something that a cluster gets and that is not read.
 *
 * @param name what an entry of option allow calls it
 * @param why the start of the message, which is the same for all that one cause hides
 */
public record Unseen(Cause cause, String name, String why, String hint) {
    /** What is not read. */
    public enum Cause {
        /** A part that goes to a known namespace, and so is not expected to bring others. */
        CONTAINED,

        /** The applier fails on that too, and keeps what it has applied. It is likely a slip, so it has a code of its own. */
        MISSING_PATH,
        OTHER
    }

    static Unseen of(ResourceId object, String why, String hint) {
        return new Unseen(Cause.OTHER, Allowance.nameOf(object), why, hint);
    }

    static Unseen notRun(ResourceId application, String tool) {
        return of(
                        application,
                        "pregen does not run an Application's " + tool,
                        "if it gives Namespaces, list their manifests under resources")
                .as(Cause.CONTAINED);
    }

    Unseen as(Cause other) {
        return new Unseen(other, name, why, hint);
    }

    /** @param what such as "the folder apps" */
    static Unseen missing(ResourceId object, String what, boolean onDisk) {
        return of(
                        object,
                        object + " needs " + what + ", which its source does not have",
                        onDisk
                                ? "Flux has no links, no empty folders, and nothing that .sourceignore, ignore or sparseCheckout leave out"
                                : "correct the path; if the source is not the top of this repository, give its folder under sources")
                .as(Cause.MISSING_PATH);
    }

    /** Those parts of a build that option offline leaves out. Its charts share the name of their {@code user}. */
    public static List<Unseen> leftOutOf(Buildable build, String user) {
        Unseen charts = new Unseen(
                Cause.CONTAINED,
                user,
                "option offline leaves out a remote chart",
                "copy it into the repository, or leave option offline off");
        if (!build.lacksParts()) {
            return List.of();
        }
        return build instanceof Buildable.Overlay overlay
                ? overlay.graph().remote().stream()
                        .map(entry -> overlay.graph().isChart(entry)
                                ? charts
                                : charts.forPart(RemoteParts.nameOf(entry, overlay.graph())))
                        .distinct()
                        .toList()
                : List.of(charts);
    }

    private Unseen forPart(String part) {
        return new Unseen(Cause.OTHER, part, "option offline leaves out the remote part " + part, hint);
    }

    /** Why a build that has failed says nothing about the applier's, if it was not given all that the applier has. */
    static Optional<Unseen> hindering(Buildable build, Manifests built, ResourceId object) {
        if (built.problems().stream().anyMatch(problem -> problem.details().contains(BuildErrors.PLUGINS))) {
            return Optional.of(of(
                    object,
                    "kustomize needs a plugin for " + object + ", and pregen runs none",
                    "list the manifests of its Namespaces under resources"));
        }
        return build instanceof Buildable.Chart chart
                        && chart.lacksParts()
                        && !built.problems().isEmpty()
                ? Optional.of(of(
                        object,
                        "the chart " + chart.files().folder().onDisk().name()
                                + " does not build without the dependencies that option offline leaves out",
                        "run helm dependency build in its folder, or leave option offline off"))
                : Optional.empty();
    }

    public Diagnostic warning(Position at) {
        return (cause == Cause.MISSING_PATH
                        ? Diagnostic.of(InputCode.PATH_MISSING, at, why, hint)
                        : Diagnostic.of(
                                InputCode.SOURCE_UNSEEN,
                                at,
                                why + ", so rules do not see all that the cluster gets",
                                hint))
                .scopedTo(name);
    }
}
