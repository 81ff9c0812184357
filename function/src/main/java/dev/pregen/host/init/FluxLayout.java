package dev.pregen.host.init;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.host.process.DiskTree;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.UserPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where Flux may start in a repository. What it gets from there is for the loader to say. */
final class FluxLayout {
    private final Survey survey;
    private final NavigableMap<Path, List<Resource>> syncs = new TreeMap<>();
    private final NavigableSet<Path> bootstrapped = new TreeSet<>();

    FluxLayout(Survey survey) {
        this.survey = survey;
        survey.resourcesOf(FluxKinds.KUSTOMIZATION.group())
                .forEach((file, resources) -> resources.forEach(sync -> {
                    syncs.computeIfAbsent(file, key -> new ArrayList<>()).add(sync);
                    folderOf(sync, survey.top.real())
                            .filter(folder -> sync.name().equals(FluxKinds.SYSTEM) && file.startsWith(folder))
                            .ifPresent(bootstrapped::add);
                }));
        survey.resourcesOf(FluxKinds.INSTANCE.group()).values().stream()
                .flatMap(List::stream)
                .filter(resource -> resource.type().equals(FluxKinds.INSTANCE))
                .flatMap(instance -> new FluxInstance(instance).sync().stream().skip(1))
                .forEach(sync -> folderOf(sync, survey.top.real()).ifPresent(bootstrapped::add));
    }

    /** Flux's paths start at the top of the repository, so from a subfolder the proposal would miss what they lead to. */
    void requireTop() {
        Path here = survey.top.real();
        Path top = DiskTree.DISK.repository(here).map(Boundary::root).orElse(here);
        for (Resource sync : syncs.values().stream().flatMap(List::stream).toList()) {
            if (folderOf(sync, here).isEmpty() && folderOf(sync, top).isPresent()) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        sync.at(),
                        "this Flux Kustomization's path starts at the top of the repository, and init runs in a subfolder",
                        "run pregen init in " + here.relativize(top));
            }
        }
    }

    /** The folders that were bootstrapped and the subfolders of {@code clusters}, or else the outermost Kustomizations. */
    List<Path> entryPoints() {
        NavigableSet<Path> roots = new TreeSet<>(bootstrapped);
        Stream.concat(syncs.keySet().stream(), survey.kustomizations.keySet().stream())
                .flatMap(path -> clusterFolder(path).stream())
                .distinct()
                .filter(folder ->
                        bootstrapped.stream().noneMatch(root -> root.startsWith(folder) || folder.startsWith(root)))
                .filter(folder -> survey.filesOf(folder).stream().anyMatch(syncs::containsKey))
                .forEach(roots::add);
        return List.copyOf(roots.isEmpty() ? outermost() : roots);
    }

    boolean isBootstrapped(Path folder) {
        return bootstrapped.contains(folder);
    }

    private Optional<Path> clusterFolder(Path path) {
        Path relative = survey.top.real().relativize(path);
        return IntStream.range(1, relative.getNameCount())
                .filter(index -> relative.getName(index - 1).toString().equals("clusters"))
                .mapToObj(index -> survey.top.real().resolve(relative.subpath(0, index + 1)))
                .filter(Files::isDirectory)
                .findFirst();
    }

    /** Every repository has a top folder, so a path to it says nothing about which repository is meant. */
    private NavigableSet<Path> outermost() {
        Path top = survey.top.real();
        Set<Path> applied = new HashSet<>();
        List<Path> files = new ArrayList<>();
        syncs.forEach((file, own) -> own.forEach(sync -> folderOf(sync, top)
                .filter(folder -> !folder.equals(top))
                .ifPresent(folder -> {
                    files.add(file);
                    survey.filesOf(folder).stream()
                            .filter(other -> !other.equals(file))
                            .forEach(applied::add);
                })));
        return files.stream()
                .filter(file -> !applied.contains(file))
                .map(file -> top.equals(file.getParent())
                        ? file
                        : file.resolveSibling(".").normalize())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Optional<Path> folderOf(Resource sync, Path top) {
        FluxKustomization kustomization = new FluxKustomization(sync);
        Path folder = UserPath.resolve(top, "./" + kustomization.path().value(), sync.at())
                .normalize();
        return Optional.of(folder)
                .filter(path ->
                        !FluxKinds.isForAnotherCluster(sync) && path.startsWith(top) && Files.isDirectory(path));
    }
}
