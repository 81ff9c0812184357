package dev.pregen.host.load;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.suite.Setting;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Loads the PolicySet that a test file lies under, once for all its tests. */
public final class SuiteSettings implements Function<UserPath, List<Setting>> {
    private final Map<Path, List<Setting>> byFile = new HashMap<>();
    private final Options flags;
    private final ProcessContext process;

    public SuiteSettings(Options flags, ProcessContext process) {
        this.flags = flags;
        this.process = process;
    }

    /** Those for the tests in a folder. Throws a {@link Problem} if the set's inputs cannot be loaded. */
    @Override
    public List<Setting> apply(UserPath folder) {
        Path working = DiskTree.DISK.real(process.folder());
        Path start = folder.real();
        // Outside a repository, the search ends at the working folder.
        return ConfigFile.find(start, start.startsWith(working) ? working : start, working)
                .map(file -> byFile.computeIfAbsent(file.path(), path -> load(ConfigFile.read(file, process))))
                .orElse(List.of());
    }

    private List<Setting> load(ConfigFile file) {
        List<Request> requests = file.set().each(flags.text(Option.CLUSTER)).stream()
                .map(cluster -> Request.of(cluster, file.folder())
                        .orResources(file.folder())
                        .output(Optional.empty(), file.outs())
                        .build())
                .toList();
        return Loader.load(requests, process).stream()
                .map(loaded -> Setting.of(loaded.request().config(), loaded.inputs()))
                .toList();
    }
}
