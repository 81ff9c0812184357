package dev.pregen.host.follow;

import dev.pregen.krm.Resource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The files and folders that a walk has read, each with the first listed object that led to it. */
public final class Coverage {
    private final Map<Path, Resource> read = new HashMap<>();
    private final Map<Path, Resource> folders = new HashMap<>();

    void add(Step step, Resource start) {
        for (Reading reading : step.readings()) {
            folders.putIfAbsent(reading.path(), start);
            reading.read().forEach(path -> read.putIfAbsent(path, start));
        }
    }

    /**
     * The listed object that led to reading a listed file. A file that the applier leaves out of a listed folder is superseded
     * too. So the search goes up from the file, but not above the listed path: the applier may never get what is listed further down.
     */
    public Optional<Resource> superseding(Listed listed) {
        return listed.path()
                .map(read::get)
                .or(() -> listed.path().stream()
                        .flatMap(file -> Stream.iterate(file, Objects::nonNull, Path::getParent))
                        .takeWhile(
                                path -> listed.named().filter(path::startsWith).isPresent())
                        .map(folders::get)
                        .filter(Objects::nonNull)
                        .findFirst());
    }
}
