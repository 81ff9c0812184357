package dev.pregen.host.follow;

import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Builds;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the clusters of one run share, so that each file is read once and each folder built once. */
public final class LoadCache {
    private final Builds builds;
    private final Map<Path, Manifests> files = new HashMap<>();
    private final Map<List<Object>, Object> made = new HashMap<>();

    public LoadCache(Builds builds) {
        this.builds = builds;
    }

    public Builds builds() {
        return builds;
    }

    /** A file that is needed twice is read once: it may be a pipe. */
    public Manifests read(UserPath file, boolean inFolder) {
        return files.computeIfAbsent(file.path(), path -> file.tree().manifests(file, inFolder));
    }

    public Manifests stdin(ProcessContext process) {
        return once(Manifests.class, List.of(), () -> Manifests.read(process.path("-"), process.readInput(), false));
    }

    /** The value that was made for an equal key, or else a new one. Making it may make others. */
    <T> T once(Class<T> type, List<Object> key, Supplier<T> maker) {
        Object value = made.get(List.of(type, key));
        if (value == null) {
            value = maker.get();
            made.put(List.of(type, key), value);
        }
        return type.cast(value);
    }
}
