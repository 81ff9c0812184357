package dev.pregen.host.load;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Builds;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Loads the inputs of several clusters, in waves: a unit may name further units, which form the next wave. What the
 * clusters share is read or built once, and the builds of a wave run side by side.
 */
public final class Loader {
    private final ProcessContext process;
    private final Map<Object, Manifests> known = new HashMap<>();

    private Loader(ProcessContext process) {
        this.process = process;
    }

    public static Loaded load(Request request, ProcessContext process) {
        return load(List.of(request), process).get(0);
    }

    /** Throws a {@link Problem} if anything cannot be read or built. */
    public static List<Loaded> load(List<Request> requests, ProcessContext process) {
        Loader loader = new Loader(process);
        AbsentInputs absent = new AbsentInputs(process);
        List<Loading> clusters = requests.stream().map(Loading::new).toList();
        try {
            while (clusters.stream().anyMatch(cluster -> !cluster.wave().isEmpty())) {
                loader.build(clusters);
                clusters.forEach(cluster -> cluster.advance(loader::read));
            }
            return clusters.stream()
                    .map(cluster -> cluster.finish(absent.warnings(cluster), process))
                    .toList();
        } catch (Problem problem) {
            Set<Diagnostic> all = new LinkedHashSet<>();
            clusters.forEach(cluster -> all.addAll(absent.causes(cluster)));
            all.addAll(problem.diagnostics());
            throw new Problem(List.copyOf(all));
        }
    }

    /** The resources under a path that is no input of a render. Warnings go straight to the user. */
    public static List<Resource> resources(UserPath path, ProcessContext process) {
        Request request =
                Request.empty().add(Unit.Role.CONTEXT, path).withoutBuilds().build();
        List<Loaded.Part> parts = load(request, process).parts();
        process.tell(parts.stream()
                .flatMap(part -> part.manifests().passedOver().stream())
                .filter(file -> file.at().known() && file.stops() != PassedOver.Stops.NONE)
                .map(file -> file.warning(request.nameOf(file.file())))
                .toList());
        return parts.stream()
                .flatMap(part -> part.manifests().resources().stream())
                .toList();
    }

    /** Equal for two origins that give the same manifests, wherever they were named. */
    static Object key(Unit.Origin origin) {
        return origin instanceof Unit.File file
                ? file.path().path()
                : origin instanceof Unit.Build build ? build.folder().key() : "stdin";
    }

    private void build(List<Loading> clusters) {
        List<Buildable> folders = new ArrayList<>();
        Set<Path> outs = new HashSet<>();
        int seconds = 1;
        for (Loading cluster : clusters) {
            for (Unit unit : cluster.wave()) {
                if (unit.origin() instanceof Unit.Build build && !known.containsKey(key(build))) {
                    folders.add(build.folder());
                }
            }
            outs.addAll(cluster.listing.outs);
            int own = Integer.parseInt(cluster.request.options().text(Option.BUILD_TIMEOUT));
            seconds = Math.max(seconds, own == 0 ? Integer.MAX_VALUE : own);
        }
        if (!folders.isEmpty()) {
            known.putAll(Builds.run(folders, outs, seconds, process));
        }
    }

    /** A file that is needed twice is read once: it may be a pipe. */
    private Manifests read(Unit.Origin origin) {
        if (origin instanceof Unit.Items items) {
            return Manifests.of(items.resources());
        }
        return known.computeIfAbsent(
                key(origin),
                key -> origin instanceof Unit.File file
                        ? file.path().tree().manifests(file.path(), file.inFolder())
                        : Manifests.read(process.path("-"), process.readInput(), false));
    }
}
