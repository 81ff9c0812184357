package dev.pregen.host.init;

import static dev.pregen.host.init.ProposedCluster.quoted;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.tree.Boundary;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds a Flux repository's clusters, and for each the folders that its Flux Kustomizations apply. */
final class FluxLayout {
    private final Survey survey;
    private final SortedMap<Path, List<Node>> syncs;

    FluxLayout(Survey survey) {
        this.survey = survey;
        this.syncs = survey.documentsOf("kustomize.toolkit.fluxcd.io");
        syncs.values().removeIf(List::isEmpty);
    }

    /** Flux's paths start at the top of the repository, so from a subfolder the proposal would miss what they lead to. */
    void requireTop() {
        Path here = survey.top.real();
        Path top = DiskTree.DISK.repository(here).map(Boundary::root).orElse(here);
        for (Node sync : syncs.values().stream().flatMap(List::stream).toList()) {
            if (folderOf(sync, here).isEmpty() && folderOf(sync, top).isPresent()) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        sync.at(),
                        "this Flux Kustomization's path starts at the top of the repository, and init runs in a subfolder",
                        "run pregen init in " + here.relativize(top));
            }
        }
    }

    /** A cluster is a folder that was bootstrapped, a subfolder of {@code clusters}, or else an entry point. */
    List<ProposedCluster> clusters() {
        NavigableSet<Path> roots = new TreeSet<>();
        syncs.forEach((file, documents) -> documents.stream()
                .filter(sync -> sync.text("metadata", "name").equals("flux-system"))
                .forEach(sync -> folderOf(sync).filter(file::startsWith).ifPresent(roots::add)));
        for (Path file : syncs.keySet()) {
            for (Path folder = file.getParent();
                    folder != null
                            && folder.startsWith(survey.top.real())
                            && roots.stream().noneMatch(file::startsWith);
                    folder = folder.getParent()) {
                if (folder.getParent() != null && folder.getParent().endsWith("clusters")) {
                    roots.add(folder);
                }
            }
        }
        if (roots.isEmpty()) {
            roots.addAll(entryPoints());
        }
        return roots.stream().map(root -> cluster(root, roots)).toList();
    }

    /** The folders of Flux Kustomizations that apply a folder here, and that no other one applies. */
    private List<Path> entryPoints() {
        Set<Path> applied = new HashSet<>();
        NavigableSet<Path> files = new TreeSet<>();
        syncs.forEach((file, documents) -> documents.forEach(sync -> folderOf(sync)
                .filter(folder -> isFollowed(sync, folder))
                .ifPresent(folder -> {
                    files.add(file);
                    applied.addAll(survey.filesOf(folder));
                })));
        return files.stream()
                .filter(file -> !applied.contains(file))
                .map(file -> file.resolveSibling(".").normalize())
                .filter(folder -> !folder.equals(survey.top.real()))
                .toList();
    }

    private ProposedCluster cluster(Path root, NavigableSet<Path> roots) {
        List<Path> folders = new ArrayList<>(List.of(root));
        SortedMap<String, String> variables = new TreeMap<>();
        Set<String> disputed = new HashSet<>();
        NavigableSet<String> before = new TreeSet<>();
        for (int i = 0; i < folders.size(); i++) {
            for (Node sync : syncsIn(folders.get(i))) {
                Optional<Path> applied = folderOf(sync).filter(folder -> isFollowed(sync, folder));
                if (applied.isEmpty() || folders.contains(applied.get()) || roots.contains(applied.get())) {
                    continue;
                }
                folders.add(applied.get());
                if (!givesNamespace(applied.get())) {
                    continue;
                }
                sync.mapping("spec", "postBuild", "substitute").forEach((name, value) -> {
                    String text = Scalars.spelling(value);
                    if (!variables.computeIfAbsent(name, key -> text).equals(text)) {
                        disputed.add(name);
                    }
                });
                if (List.of("", "flux-system").contains(sync.text("metadata", "namespace"))) {
                    before.add(sync.text("metadata", "name"));
                }
            }
        }
        // A variable holds for the whole cluster, so one that differs between its folders is left to Flux.
        variables.keySet().removeAll(disputed);
        boolean unique = roots.stream()
                        .filter(other -> other.endsWith(String.valueOf(root.getFileName())))
                        .count()
                == 1;
        String name = ProposedCluster.nameFrom(unique ? root.getFileName() : survey.name(root));
        String out = roots.size() == 1 ? "generated" : "generated/" + name;
        return new ProposedCluster(
                name,
                folders.stream()
                        .filter(folder -> folder.equals(root) || givesNamespace(folder))
                        .filter(folder -> folders.stream().noneMatch(other -> reads(other, folder)))
                        .map(survey::name)
                        .toList(),
                out,
                variables,
                nextStep(root, out, before));
    }

    /** Whether reading one folder reads the other too. */
    private boolean reads(Path outer, Path inner) {
        return !outer.equals(inner)
                && inner.startsWith(outer)
                && survey.kustomizations.keySet().stream()
                        .noneMatch(built -> built.startsWith(outer) && inner.startsWith(built) && !built.equals(inner));
    }

    private boolean givesNamespace(Path folder) {
        return survey.filesOf(folder).stream().anyMatch(survey::givesNamespace);
    }

    private List<Node> syncsIn(Path folder) {
        return survey.filesOf(folder).stream()
                .flatMap(file -> syncs.getOrDefault(file, List.of()).stream())
                .toList();
    }

    /** Every repository has a top folder, so a path to it says nothing about which repository is meant. */
    private boolean isFollowed(Node sync, Path folder) {
        return !folder.equals(survey.top.real()) && !sync.mapping("spec").has("kubeConfig");
    }

    private Optional<Path> folderOf(Node sync) {
        return folderOf(sync, survey.top.real());
    }

    /** An ExternalArtifact is commonly a copy of the folder that it is named after. */
    private static Optional<Path> folderOf(Node sync, Path top) {
        Node source = sync.find("spec", "sourceRef");
        Path base = source.text("kind").equals("ExternalArtifact") ? top.resolve(source.text("name")) : top;
        Path folder =
                base.resolve(sync.text("spec", "path").replaceFirst("^/+", "")).normalize();
        return folder.startsWith(top) && Files.isDirectory(folder) ? Optional.of(folder) : Optional.empty();
    }

    /** Flux applies nothing of a Kustomization while a namespace that it needs is missing, so the output gets its own. */
    private String nextStep(Path root, String out, NavigableSet<String> before) {
        String dependsOn = before.stream()
                .map(name -> "{name: " + quoted(name) + "}")
                .collect(Collectors.joining(", ", "  dependsOn: [", "]\n"));
        return "Have Flux apply " + out + " once the Namespaces exist. Save this as "
                + survey.name(root.resolve("generated.yaml"))
                + (survey.kustomizations.containsKey(root) ? ", and list it in the kustomization there" : "") + ":\n"
                + ("""
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: generated, namespace: flux-system}
                spec:
                  sourceRef: {kind: GitRepository, name: flux-system}
                  path: ./%s
                  interval: 10m
                  prune: true
                """.formatted(out) + account(root) + (before.isEmpty() ? "" : dependsOn)).indent(2);
    }

    /** Where Flux is locked down for tenants, a Kustomization without an account may do nothing. */
    private String account(Path root) {
        return syncsIn(root).stream()
                .map(sync -> sync.text("spec", "serviceAccountName"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .map(name -> "  serviceAccountName: " + quoted(name) + "\n")
                .orElse("");
    }
}
