package dev.pregen.host.follow;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.GitQueries;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Where one cluster is followed, and with which settings.
 *
 * @param top that of the repository
 * @param resources the paths that are listed as resources, with all links resolved
 * @param sources the folders that the PolicySet gives for URLs and Flux sources
 * @param outs the output folders, with all links resolved
 * @param excluded whether the PolicySet leaves out a path of the disk
 */
public record FollowScope(
        PolicySet set,
        Options options,
        UserPath top,
        List<Path> resources,
        Map<String, UserPath> sources,
        Set<Path> outs,
        Predicate<Path> excluded,
        LoadCache cache,
        ProcessContext process) {
    /** For the objects that following looks at, which all have a namespace. Those for Argo CD are applied into its own. */
    Resource placed(Resource resource) {
        if (!resource.namespace().isEmpty()) {
            return resource;
        }
        boolean argo = Appliers.isArgo(resource) && !options.has(Option.DEFAULT_NAMESPACE);
        return resource.in(argo ? ArgoKinds.SYSTEM : options.text(Option.DEFAULT_NAMESPACE));
    }

    boolean isOffline() {
        return options.isOn(Option.OFFLINE);
    }

    boolean isTop(UserPath folder) {
        return folder.real().equals(top.real());
    }

    /** Whether the PolicySet says which source this repository is. */
    boolean isSettled() {
        return sources.values().stream().anyMatch(this::isTop);
    }

    /** A path of this repository. */
    UserPath at(String path, Position at) {
        return top.lexical(new Text("./" + path, at));
    }

    /** Whether a folder is there, or will be once the output has been written. */
    boolean isFolder(UserPath path) {
        Path real = path.real();
        return path.isFolder() || outs.contains(real) || outs.stream().anyMatch(out -> out.startsWith(real));
    }

    boolean isOutput(Path real) {
        return Stream.iterate(real, Objects::nonNull, Path::getParent).anyMatch(outs::contains);
    }

    /** Whether it is an output folder that the render will give a kustomization. */
    boolean isListedOutput(UserPath folder) {
        return outs.contains(folder.path()) && options.isOn(Option.KUSTOMIZATION);
    }

    /** Whether a folder, or one in or above it, is listed as resources. */
    boolean isListed(Path folder) {
        return resources.stream().anyMatch(listed -> listed.startsWith(folder) || folder.startsWith(listed));
    }

    /** What Git ignores under a folder. Argo CD never gets that. */
    Set<Path> ignoredIn(UserPath folder) {
        record Ignored(Set<Path> paths) {}
        Path real = folder.onDisk().real();
        Path root = sources.values().stream()
                .map(UserPath::path)
                .filter(real::startsWith)
                .max(Comparator.comparing(Path::getNameCount))
                .orElse(top.path());
        return cache.once(Ignored.class, List.of(root), () -> new Ignored(GitQueries.ignored(root, process)))
                .paths();
    }

    ChartFiles chart(UserPath folder) {
        return cache.once(
                ChartFiles.class,
                List.of(folder.tree(), folder.real()),
                () -> new ChartFiles(
                        folder,
                        file -> Stream.iterate(file.onDisk().path(), Objects::nonNull, Path::getParent)
                                .anyMatch(ignoredIn(folder)::contains)));
    }
}
