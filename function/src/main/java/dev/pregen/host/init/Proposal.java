package dev.pregen.host.init;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The clusters that init proposes.
 *
 * @param renders the first render of each, if they were tried
 * @param unreached the paths with Namespaces or Applications that none of them reads
 */
record Proposal(List<ProposedCluster> clusters, List<FirstRender> renders, List<String> unreached) {
    /** Gives each cluster the gaps that its render has found, and its next step unless the output is applied already. */
    static Proposal tried(
            List<ProposedCluster> clusters,
            List<FirstRender> renders,
            List<String> unreached,
            IntFunction<String> step) {
        List<ProposedCluster> completed = IntStream.range(0, clusters.size())
                .mapToObj(i -> clusters.get(i)
                        .with(renders.get(i).gaps(), renders.get(i).appliesOutput() ? "" : step.apply(i)))
                .toList();
        return new Proposal(completed, renders, unreached);
    }

    /** Whether Argo CD would take a new file for a manifest. */
    boolean takes(Path file) {
        return renders.stream().anyMatch(render -> render.takes(file));
    }
}
