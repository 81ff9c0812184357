package dev.pregen.host.input;

import dev.pregen.config.Exclusions;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The files that a request reads and the folders that it builds, in each role. Nothing has been read yet. */
public final class InputListing {
    final InputPaths request;
    final List<Diagnostic> problems = new ArrayList<>();
    final Set<PassedOver> misnamed = new LinkedHashSet<>();
    final List<Item> policies;
    final List<Item> context;
    final List<Item> resources;
    private final boolean building;
    private final Set<Path> outs = new HashSet<>();
    private final Set<Path> entered = new HashSet<>();
    private final List<Buildable> buildables = new ArrayList<>();
    private final List<Path> excluded = new ArrayList<>();
    private final List<UserPath> unbuilt = new ArrayList<>();

    /** One file, stdin or a folder to build. */
    sealed interface Item permits Piped, Stored, Built {}

    record Piped() implements Item {}

    record Stored(FileTree.Found file) implements Item {}

    record Built(Buildable folder) implements Item {}

    /** @param mayBuild whether this host runs kustomize and Helm at all */
    public InputListing(InputPaths request, boolean mayBuild) {
        this.request = request;
        this.building = mayBuild && request.options().isOn(Option.BUILD);
        List<UserPath> folders = new ArrayList<>(request.rules().outs());
        request.out().ifPresent(folders::add);
        for (UserPath out : folders) {
            if (outs.add(out.real())) {
                refuseInputsIn(out);
            }
        }
        Set<Path> notResources = new HashSet<>(outs);
        for (UserPath path : request.context()) {
            notResources.add(path.real());
        }
        if (request.userInfo().isPresent()) {
            notResources.add(request.userInfo().get().real());
        }
        policies = list(request.policies(), outs, true);
        unbuilt.clear();
        context = list(request.context(), outs, false);
        resources = list(request.resources(), notResources, false);
        for (String pattern : request.rules().exclude().patterns()) {
            Exclusions one = new Exclusions(List.of(pattern));
            if (excluded.stream()
                    .noneMatch(path ->
                            one.matches(request.rules().base().relativize(path).toString()))) {
                problems.add(Diagnostic.of(
                        InputCode.UNUSED_EXCLUDE,
                        Position.NONE,
                        "the pattern " + Node.of(pattern) + " of exclude fits nothing",
                        "a pattern starts at the PolicySet's folder, or with **/, and does not reach into a build"));
            }
        }
    }

    /** The kustomizations that are built for the resources. */
    public List<UserPath> overlays() {
        List<UserPath> overlays = new ArrayList<>();
        for (Item item : resources) {
            if (item instanceof Built built && built.folder().release().isEmpty()) {
                overlays.add(built.folder().folder());
            }
        }
        return overlays;
    }

    /** The output folders, with all links resolved. */
    public Set<Path> outs() {
        return outs;
    }

    /** The folders that are read as files, with all links resolved. */
    public Set<Path> entered() {
        return entered;
    }

    public List<Buildable> buildables() {
        return buildables;
    }

    /** The folders of resources and context that have a kustomization, and are read as files. */
    public List<UserPath> unbuilt() {
        return unbuilt;
    }

    private void refuseInputsIn(UserPath out) {
        if (out.name().equals("-")) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    out.at(),
                    "--out takes a folder, not -",
                    "without --out, the result goes to stdout");
        }
        for (List<UserPath> role : List.of(request.resources(), request.policies(), request.context())) {
            for (UserPath input : role) {
                if (input.isWithin(out)) {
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
    }

    private List<Item> list(List<UserPath> paths, Set<Path> leftOut, boolean ofPolicies) {
        List<Item> items = new ArrayList<>();
        Set<Object> taken = new HashSet<>();
        for (UserPath path : paths) {
            try {
                if (path.isStdin()) {
                    items.addAll(taken.add(path.path()) ? List.of(new Piped()) : List.of());
                    continue;
                }
                Buildable.Release written = request.rules().charts().isEmpty()
                        ? null
                        : request.rules().charts().get(path);
                if (written != null) {
                    requireChart(path);
                    add(chart(path, written), taken, items);
                    continue;
                }
                FileTree tree = new FileTree(path, leftOut, request.rules(), building);
                unbuilt.addAll(tree.unbuilt);
                excluded.addAll(tree.excluded);
                entered.addAll(tree.entered);
                for (PassedOver file : tree.misnamed) {
                    misnamed.add(ofPolicies ? file.required() : file);
                }
                int before = items.size();
                for (FileTree.Found found : tree.found) {
                    if (found.isFolder()) {
                        add(folder(new UserPath(found.real(), found.name(), path.boundary(), path.at())), taken, items);
                    } else if (taken.add(found.real())) {
                        items.add(new Stored(found));
                    }
                }
                if (items.size() == before
                        && !tree.found.isEmpty()
                        && !request.cluster().isEmpty()) {
                    warnOfNested(path, paths);
                }
            } catch (Problem problem) {
                problems.addAll(problem.diagnostics());
            }
        }
        return items;
    }

    /** A cluster's own folder within a shared one is a natural layout, and gives its files to every cluster. */
    private void warnOfNested(UserPath path, List<UserPath> paths) {
        for (UserPath outer : paths) {
            if (path.isWithin(outer) && !outer.isWithin(path)) {
                String name = request.rules().nameOf(path);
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

    private void add(Buildable folder, Set<Object> taken, List<Item> items) {
        if (taken.add(folder.key())) {
            items.add(new Built(folder));
            buildables.add(folder);
        }
    }

    private Buildable folder(UserPath folder) {
        // Flux turns kustomize's load restriction off. Argo CD does not, whatever an application's options say.
        boolean unrestricted = request.options().text(Option.APPLIER).equals("flux") && !request.inArgoCd();
        return FileTree.hasKustomization(folder.path())
                ? new Buildable(folder, Optional.empty(), unrestricted)
                : chart(folder, Buildable.Release.PLAIN);
    }

    private Buildable chart(UserPath folder, Buildable.Release written) {
        String namespace = request.options().text(Option.DEFAULT_NAMESPACE);
        return new Buildable(folder, Optional.of(written.over(request.rules().release(), namespace)), false);
    }

    private void requireChart(UserPath path) {
        if (!building) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    path.at(),
                    "the chart " + path.name() + " must be built, and this run builds nothing",
                    "set option build, and use pregen render or the Argo CD plugin");
        }
        path.requireInside();
        if (!FileTree.hasChart(path.path())) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    path.at(),
                    path.name() + " is no folder with a " + FileTree.CHART_FILE,
                    "name a chart in this repository; pregen fetches none");
        }
    }
}
