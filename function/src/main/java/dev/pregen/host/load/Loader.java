package dev.pregen.host.load;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.follow.LoadCache;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Builds;
import dev.pregen.krm.Resource;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Loads the inputs of several clusters, in waves: what is built may name more to build, which forms the next wave. What
 * the clusters share is read or built once, and the builds of a wave run side by side.
 */
public final class Loader {
    private Loader() {}

    public static Loaded load(Request request, ProcessContext process) {
        return load(List.of(request), process).get(0);
    }

    /** Throws a {@link Problem} if anything cannot be read or built. */
    public static List<Loaded> load(List<Request> requests, ProcessContext process) {
        return load(requests, new Builds(), process);
    }

    /** The same with the builds of an earlier load. */
    public static List<Loaded> load(List<Request> requests, Builds builds, ProcessContext process) {
        LoadCache cache = new LoadCache(builds);
        AbsentInputs absent = new AbsentInputs(process);
        List<Loading> clusters = requests.stream()
                .map(request -> new Loading(request, cache, process))
                .toList();
        try {
            List<Loading> waiting = new ArrayList<>(clusters);
            waiting.removeIf(Loading::advance);
            while (!waiting.isEmpty()) {
                cache.builds().run(seconds(requests), process);
                waiting.removeIf(Loading::advance);
            }
            Set<Diagnostic> failures = new LinkedHashSet<>();
            clusters.forEach(cluster -> failures.addAll(cluster.messages()));
            Problem.throwIfAnyError(List.copyOf(failures));
            return clusters.stream()
                    .map(cluster -> cluster.finish(absent.warnings(cluster)))
                    .toList();
        } catch (Problem problem) {
            Set<Diagnostic> all = new LinkedHashSet<>();
            clusters.forEach(cluster -> all.addAll(absent.causes(cluster)));
            all.addAll(problem.diagnostics());
            throw new Problem(List.copyOf(all));
        }
    }

    /** A build that clusters share gets the longest of their times. */
    private static int seconds(List<Request> requests) {
        return requests.stream()
                .mapToInt(request -> request.options().buildSeconds())
                .max()
                .orElseThrow();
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
}
