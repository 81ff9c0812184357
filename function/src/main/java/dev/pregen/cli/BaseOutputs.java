package dev.pregen.cli;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.load.OutputFolders;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.CommittedFiles;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each cluster's output at a Git ref. It was where the PolicySet of that time said, which may not be where it is now. */
final class BaseOutputs {
    private final String ref;
    private final Path home;
    private final ProcessContext process;
    private final Map<String, UserPath> outs = new LinkedHashMap<>();
    private OutputFolders folders = OutputFolders.NONE;

    /** @param config the PolicySet's file, if that is what gives the output folders */
    BaseOutputs(String ref, Optional<UserPath> config, ProcessContext process) {
        this.ref = ref;
        this.home =
                config.filter(file -> !file.isStdin()).orElse(process.path(".")).real();
        this.process = process;
        if (config.isPresent() && !config.get().isStdin()) {
            try {
                UserPath folder = ConfigFile.read(config.get(), process).folder();
                for (Resource document : CommittedFiles.read(config.get(), ref, home, process)) {
                    remember(new ConfigFile(PolicySet.of(document.body()), folder));
                }
            } catch (Problem unusable) {
                // A change may be what mends the PolicySet. A bad ref is reported when the output is read.
                outs.clear();
                folders = OutputFolders.NONE;
            }
        }
    }

    private void remember(ConfigFile file) {
        // This refuses folders that cannot have been used.
        folders = file.outs();
        for (PolicySet cluster : file.set().each("")) {
            cluster.out()
                    .ifPresent(out -> outs.put(cluster.cluster(), file.folder().child(out)));
        }
    }

    /** What the cluster had: in its folder if that was an output folder then, or else under its name. */
    List<Resource> of(Request request) {
        return CommittedFiles.read(earlierOut(request), ref, home, process);
    }

    private UserPath earlierOut(Request request) {
        UserPath out = request.out().orElseThrow();
        return folders.paths().contains(out.real()) ? out : outs.getOrDefault(request.cluster(), out);
    }

    /** What the clusters had that none of these requests stands for, by their names. */
    Map<String, List<Resource>> removed(List<Request> requests) {
        Set<Path> taken =
                requests.stream().map(request -> earlierOut(request).real()).collect(Collectors.toSet());
        Map<String, List<Resource>> removed = new LinkedHashMap<>();
        outs.forEach((name, out) -> {
            if (!taken.contains(out.real())) {
                removed.put(
                        (name.isEmpty() ? "the only one" : name) + " (removed)",
                        CommittedFiles.read(out, ref, home, process));
            }
        });
        return removed;
    }
}
