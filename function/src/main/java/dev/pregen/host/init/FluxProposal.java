package dev.pregen.host.init;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes a cluster of each of Flux's entry points. */
record FluxProposal(Survey survey, FluxLayout layout, Trials trials) {
    Proposal of(List<Path> all) {
        List<FirstRender> first = trials.of(clusters(all));
        List<Path> roots = withoutShared(all, first);
        List<ProposedCluster> clusters = clusters(roots);
        List<FirstRender> renders = roots.size() == all.size() ? first : trials.of(clusters);
        trials.report(renders);
        return Proposal.tried(
                clusters, renders, List.of(), i -> nextStep(clusters.get(i).out(), roots.get(i), renders.get(i)));
    }

    private List<ProposedCluster> clusters(List<Path> roots) {
        List<String> names = roots.stream()
                .map(root -> ProposedCluster.nameFrom(root.getFileName()))
                .toList();
        List<ProposedCluster> clusters = new ArrayList<>();
        for (int i = 0; i < roots.size(); i++) {
            String path = survey.name(roots.get(i));
            String name =
                    Collections.frequency(names, names.get(i)) == 1 ? names.get(i) : ProposedCluster.nameFrom(path);
            clusters.add(ProposedCluster.of(name, List.of(Node.of(path)), Mapping.empty(), roots.size() == 1));
        }
        return clusters;
    }

    /** A folder that another cluster reads, such as a base, is a part of that one. */
    private List<Path> withoutShared(List<Path> roots, List<FirstRender> renders) {
        List<Path> own = new ArrayList<>(roots);
        for (int i = 0; i < roots.size(); i++) {
            FirstRender render = renders.get(i);
            Path reader = roots.get(i);
            if (own.contains(reader)) {
                own.removeIf(root -> !root.equals(reader) && !layout.isBootstrapped(root) && render.reads(root));
            }
        }
        return own;
    }

    private String nextStep(String out, Path root, FirstRender render) {
        return "Have Flux apply " + out + " once the Namespaces exist. "
                + (Files.isDirectory(root)
                        ? "Save this as " + survey.name(root.resolve("generated.yaml"))
                        : "Add this to " + survey.name(root) + ", after a line of ---")
                + (survey.kustomizations.containsKey(root) ? ", and list it in the kustomization there" : "")
                + ":\n"
                + new OutputApplierText(render)
                        .kustomization(out, survey.top.real())
                        .indent(2);
    }
}
