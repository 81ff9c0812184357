package dev.pregen.host.follow;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.gitops.kustomize.RemoteParts;
import dev.pregen.host.tool.Buildable;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * Something that a cluster gets and that is not read.
 *
 * @param name what {@code pregen tree} and an entry of option allow call it
 * @param why the start of the message, which is the same for all that one cause hides
 * @param confined whether it goes to a namespace that is known
 */
public record Unseen(String name, String why, String hint, boolean confined) {

    /** Those parts of a build that option offline leaves out. */
    public static List<Unseen> leftOutOf(Buildable.Overlay overlay) {
        return (overlay.offline() ? overlay.graph().remote() : List.<Text>of())
                .stream()
                        .map(entry -> RemoteParts.nameOf(entry, overlay.graph()))
                        .distinct()
                        .map(name -> new Unseen(
                                name,
                                "option offline leaves out the remote part " + name,
                                "copy it into the repository, or leave option offline off",
                                false))
                        .toList();
    }

    public Diagnostic warning(Position at) {
        return Diagnostic.of(InputCode.SOURCE_UNSEEN, at, why + ", so rules do not see all that the cluster gets", hint)
                .scopedTo(name);
    }
}
