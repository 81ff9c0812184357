package dev.pregen.gitops.argocd;

import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;

/** What the generators of an ApplicationSet may read. */
public interface GeneratorInputs {
    /** The clusters that have a Secret. Their labels include the one that marks such a Secret. */
    List<ArgoCluster> clusters();

    /** Nothing if it is another repository, or another revision. */
    Optional<GitFiles> repository(Node repoUrl, String revision);
}
