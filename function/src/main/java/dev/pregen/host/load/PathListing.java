package dev.pregen.host.load;

import com.google.common.collect.Sets;
import dev.pregen.config.Exclusions;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.render.Applier;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the paths that a request names into the files to read and the folders to build. */
final class PathListing {
    final List<Diagnostic> problems = new ArrayList<>();
    final List<PassedOver> misnamed = new ArrayList<>();
    /** The output folders, with all links resolved. */
    final Set<Path> outs;
    /** The folders that are read as files, likewise. */
    final Set<Path> entered = new HashSet<>();
    /** Those of the resources and the context that have a kustomization. */
    final List<UserPath> unbuilt = new ArrayList<>();

    private final Request request;
    private final Set<Path> notResources = new HashSet<>();
    private final Set<List<Object>> taken = new HashSet<>();
    private final List<String> excluded = new ArrayList<>();

    /** Throws a {@link Problem} if an input is within an output folder. */
    PathListing(Request request) {
        this.request = request;
        Optional<UserPath> other = request.out().filter(out -> !request.outs().contains(out));
        this.outs = other.map(out -> Sets.union(request.outs().paths(), Set.of(out.real())))
                .<Set<Path>>map(Set::copyOf)
                .orElse(request.outs().paths());
        refuseInputsInOutput(other);
        request.paths(Unit.Role.CONTEXT).forEach(path -> notResources.add(path.real()));
        request.userInfo().ifPresent(path -> notResources.add(path.real()));
    }

    /** @param other an output folder that the PolicySet does not give */
    private void refuseInputsInOutput(Optional<UserPath> other) {
        request.out().filter(out -> out.name().equals("-")).ifPresent(out -> {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    out.at(),
                    "--out takes a folder, not -",
                    "without --out, the result goes to stdout");
        });
        for (UserPath input : request.paths(Unit.Role.RESOURCES, Unit.Role.POLICIES, Unit.Role.CONTEXT)) {
            UserPath out = input.isStdin()
                    ? null
                    : request.outs()
                            .holding(input.real())
                            .or(() -> other.filter(input::isWithin))
                            .orElse(null);
            if (out != null) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        input.at(),
                        "the input " + input.name() + " is within the output folder " + out.name()
                                + ", which is never read as input",
                        "give the output a folder of its own, such as "
                                + out.name().replaceAll("/$", "") + "/generated");
            }
        }
    }

    /** The units under a path that no earlier path has given in this role. */
    List<Unit> under(Unit.Named named, Unit.Role role) {
        try {
            List<Unit.Origin> origins = origins(named, role);
            List<Unit> units = origins.stream()
                    .filter(origin -> taken.add(List.of(role, key(origin))))
                    .map(origin -> new Unit(role, origin))
                    .toList();
            if (units.isEmpty() && !origins.isEmpty() && !request.cluster().isEmpty()) {
                warnOfNested(named.path(), role);
            }
            return units;
        } catch (Problem problem) {
            problems.addAll(problem.diagnostics());
        } catch (YamlException unreadable) {
            problems.add(Diagnostic.of(unreadable));
        }
        return List.of();
    }

    /** Equal for two origins that give the same manifests, wherever they were named. */
    private static Object key(Unit.Origin origin) {
        return origin instanceof Unit.File file
                ? file.path().path()
                : origin instanceof Unit.Build build ? build.buildable().key() : "stdin";
    }

    private List<Unit.Origin> origins(Unit.Named named, Unit.Role role) {
        if (named.path().isStdin()) {
            return List.of(new Unit.Stdin());
        } else if (named.isGlob()) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    named.path().at(),
                    "no folder or manifest fits " + named.path().name(),
                    "* and ? stand for characters of one name, and ** for any number of folders");
        } else if (named.matched() && isLeftOutMatch(named.path(), role)) {
            return List.of();
        } else if (named.release().isPresent()) {
            requireChart(named.path());
            return List.of(chart(named.path(), named.release().get()));
        }
        FileWalk walk = new FileWalk(named.path(), path -> isLeftOut(path, role), request.builds());
        for (UserPath folder : walk.entered()) {
            entered.add(folder.path());
            if (role != Unit.Role.POLICIES && folder.has(FileNames.KUSTOMIZATION)) {
                unbuilt.add(folder);
            }
        }
        walk.misnamed()
                .forEach(file -> misnamed.add(role == Unit.Role.POLICIES ? file.stopping(PassedOver.Stops.ALL) : file));
        return walk.found().stream()
                .map(found -> found.path().isFolder()
                        ? build(found.path())
                        : new Unit.File(found.path(), found.inFolder() || named.matched()))
                .toList();
    }

    /** Whether a pattern of exclude leaves a path out, and so is of use. */
    boolean excludes(Path path) {
        return request.excludes(path) && excluded.add(request.fromFolder(path));
    }

    private boolean isLeftOut(UserPath path, Unit.Role role) {
        Path real = path.real();
        return excludes(path.path())
                || outs.contains(real)
                || (role == Unit.Role.RESOURCES && notResources.contains(real));
    }

    private boolean isLeftOutMatch(UserPath path, Unit.Role role) {
        return isLeftOut(path, role) || covers(path.real());
    }

    /** Whether a pattern of exclude leaves out a path, or a folder that holds it. */
    boolean covers(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .takeWhile(above -> request.folder()
                        .filter(start -> !start.real().startsWith(above))
                        .isPresent())
                .anyMatch(this::excludes);
    }

    /** A notice for each pattern of exclude that left nothing out. */
    List<Diagnostic> unusedExclusions() {
        return request.config().exclude().patterns().stream()
                .filter(pattern -> excluded.stream().noneMatch(new Exclusions(List.of(pattern))::matches))
                .map(pattern -> Diagnostic.of(
                        InputCode.UNUSED_EXCLUDE,
                        Position.NONE,
                        "the pattern " + Node.of(pattern) + " of exclude fits nothing",
                        "a pattern starts at the PolicySet's folder, or with **/, and does not reach into a build"))
                .toList();
    }

    /** A cluster's own folder within a shared one is a natural layout, and gives its files to every cluster. */
    private void warnOfNested(UserPath path, Unit.Role role) {
        for (UserPath outer : request.paths(role)) {
            if (path.isWithin(outer) && !outer.isWithin(path)) {
                String name = request.nameOf(path);
                problems.add(Diagnostic.of(
                                InputCode.NESTED_PATH,
                                path.at(),
                                name + " is read as a part of " + outer.name()
                                        + ", for every cluster that has that path",
                                "if it is for this cluster alone, move it out of " + outer.name()
                                        + "; if not, remove this entry")
                        .scopedTo(name));
                return;
            }
        }
    }

    private Unit.Origin build(UserPath folder) {
        // Flux turns kustomize's load restriction off, and builds no helmCharts. The plugin is never Flux's.
        boolean flux = Applier.of(request.options()) == Applier.FLUX
                && request.destination().isEmpty();
        return folder.has(FileNames.KUSTOMIZATION)
                ? new Unit.Build(
                        folder,
                        new Buildable.Overlay(
                                new KustomizeGraph(folder, outs),
                                flux,
                                request.options().isOn(Option.OFFLINE),
                                Optional.of(request.release().cluster(request.options()))
                                        .filter(cluster -> !flux),
                                List.of()))
                : chart(folder, ListedRelease.PLAIN);
    }

    private Unit.Origin chart(UserPath folder, ListedRelease written) {
        return new Unit.Build(
                folder,
                new Buildable.Chart(
                        new ChartFiles(folder, file -> false),
                        written.over(request.release(), request.options()),
                        request.options().isOn(Option.OFFLINE)));
    }

    private void requireChart(UserPath path) {
        if (!request.builds()) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    path.at(),
                    "the chart " + path.name() + " must be built, and "
                            + (request.mayBuild() ? "this run" : "the function") + " builds nothing",
                    request.mayBuild()
                            ? "leave option build on"
                            : "save the output of helm template and name that file, or use pregen render");
        }
        path.requireInside();
        if (!path.has(List.of(FileNames.CHART))) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    path.at(),
                    path.name() + " is no folder with a " + FileNames.CHART,
                    "name a chart in this repository; pregen fetches none");
        }
    }
}
