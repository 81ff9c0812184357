package dev.pregen.host.build;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.Buildable;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputListing;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.Manifests;
import dev.pregen.host.input.ProcessContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and builds the inputs of several clusters. What they share is read and built once. */
public final class InputLoader {
    private InputLoader() {}

    /** Throws a {@link dev.pregen.diagnostic.Problem} if anything cannot be read or built. */
    public static List<ClusterInputs> load(List<InputPaths> requests, ProcessContext process) {
        List<InputListing> listings = new ArrayList<>();
        List<Buildable> folders = new ArrayList<>();
        Set<Path> outs = new HashSet<>();
        int seconds = 1;
        for (InputPaths request : requests) {
            InputListing listing = new InputListing(request, true);
            listings.add(listing);
            folders.addAll(listing.buildables());
            outs.addAll(listing.outs());
            int own = Integer.parseInt(request.options().text(Option.BUILD_TIMEOUT));
            seconds = Math.max(seconds, own == 0 ? Integer.MAX_VALUE : own);
        }
        AbsentInputs absent = new AbsentInputs(process);
        try {
            Map<List<Object>, Manifests> built =
                    folders.isEmpty() ? Map.of() : Builds.run(folders, outs, seconds, process);
            InputFiles files = new InputFiles(process);
            List<ClusterInputs> loaded = new ArrayList<>();
            for (int i = 0; i < requests.size(); i++) {
                InputPaths request = requests.get(i);
                InputListing listing = listings.get(i);
                UnbuiltChecks unbuilt = new UnbuiltChecks(listing.unbuilt(), outs, request.rules());
                loaded.add(new ClusterInputs(
                        request,
                        listing,
                        files.load(listing, built, unbuilt.patchFiles()),
                        unbuilt,
                        absent.warnings(request, listing)));
            }
            return loaded;
        } catch (Problem problem) {
            Set<Diagnostic> all = new LinkedHashSet<>();
            for (int i = 0; i < requests.size(); i++) {
                all.addAll(absent.causes(requests.get(i), listings.get(i)));
            }
            all.addAll(problem.diagnostics());
            throw new Problem(List.copyOf(all));
        }
    }
}
