package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.gitops.kustomize.RemoteParts;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * Something that a cluster gets and that is not read.
 *
 * @param name what an entry of option allow calls it
 * @param why the start of the message, which is the same for all that one cause hides
 */
public record Unseen(Cause cause, String name, String why, String hint) {

    /** Why it is not read. */
    public enum Cause {
        /** It goes to a namespace that is known. */
        REMOTE_CHART,
        /** Flux fails on that too, and keeps what it has applied. It is likely a slip, so it has a code of its own. */
        MISSING_PATH,
        OTHER
    }

    static Unseen of(ResourceId object, String why, String hint) {
        return new Unseen(Cause.OTHER, Allowance.nameOf(object), why, hint);
    }

    /** @param what such as "the folder apps" */
    static Unseen missing(ResourceId object, String what, boolean onDisk) {
        return new Unseen(
                Cause.MISSING_PATH,
                Allowance.nameOf(object),
                object + " needs " + what + ", which its source does not have",
                onDisk
                        ? "Flux has no links, no empty folders, and nothing that .sourceignore or the source's ignore lists"
                        : "correct the path; if the source is not the top of this repository, give its folder under sources");
    }

    /** Those parts of a build that option offline leaves out. */
    public static List<Unseen> leftOutOf(Buildable.Overlay overlay) {
        List<Text> remote = overlay.offline() ? overlay.graph().remote() : List.of();
        return remote.stream()
                .map(entry -> RemoteParts.nameOf(entry, overlay.graph()))
                .distinct()
                .map(name -> new Unseen(
                        Cause.OTHER,
                        name,
                        "option offline leaves out the remote part " + name,
                        "copy it into the repository, or leave option offline off"))
                .toList();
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
