package dev.pregen.host.follow;

import dev.pregen.krm.Resource;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A file or a built folder that a request lists.
 *
 * @param path with all links resolved; a pipe has none
 * @param named the path of the request that it was found under
 */
public record Listed(Optional<Path> path, Optional<Path> named, List<Resource> resources) {}
