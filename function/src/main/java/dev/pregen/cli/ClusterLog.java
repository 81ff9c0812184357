package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.folder.FileRender;
import dev.pregen.report.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the messages of several clusters together. One that they share is given once, with their names. */
final class ClusterLog {
    private final boolean several;
    private final List<Diagnostic> said = new ArrayList<>();
    private final Map<String, Shared> shared = new LinkedHashMap<>();

    private record Shared(Diagnostic diagnostic, List<String> clusters) {}

    ClusterLog(int clusters) {
        this.several = clusters > 1;
    }

    /** The messages of the runs, which have all been said. Throws a {@link Problem} with them if any run failed. */
    static List<Diagnostic> requireSuccess(List<FileRender.Planned> results) {
        ClusterLog log = new ClusterLog(results.size());
        for (FileRender.Planned result : results) {
            log.add(result.request().cluster(), result.run().diagnostics());
        }
        log.requireSuccess();
        log.noteUnused(results);
        return log.list();
    }

    /** An entry of option allow that clusters share need only fit a message of one of them. */
    void noteUnused(List<FileRender.Planned> results) {
        List<Diagnostic> all = List.copyOf(said);
        Map<List<String>, List<Diagnostic>> byEntries = new HashMap<>();
        for (FileRender.Planned result : results) {
            Options options = result.request().options();
            add(
                    result.request().cluster(),
                    byEntries.computeIfAbsent(
                            options.list(Option.ALLOW),
                            entries -> options.strictness().unused(all)));
        }
    }

    void add(String cluster, List<Diagnostic> diagnostics) {
        said.addAll(diagnostics);
        if (!several) {
            return;
        }
        for (Diagnostic diagnostic : diagnostics) {
            shared.computeIfAbsent(diagnostic.toString(), text -> new Shared(diagnostic, new ArrayList<>()))
                    .clusters()
                    .add(cluster);
        }
    }

    List<Diagnostic> requireSuccess() {
        List<Diagnostic> all = list();
        Problem.throwIfAnyError(all);
        return all;
    }

    List<Diagnostic> list() {
        List<Diagnostic> all = new ArrayList<>(several ? List.of() : said);
        for (Shared one : shared.values()) {
            List<String> details = new ArrayList<>(one.diagnostic().details());
            details.add((one.clusters().size() > 1 ? "in clusters " : "in cluster ") + Phrases.some(one.clusters()));
            all.add(one.diagnostic().withDetails(details));
        }
        return all;
    }
}
