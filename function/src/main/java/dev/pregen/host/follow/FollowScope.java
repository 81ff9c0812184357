package dev.pregen.host.follow;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Where one cluster is followed, and with which settings.
 *
 * @param top that of the repository
 * @param resources the paths that are listed as resources, with all links resolved
 * @param sources the folders that the PolicySet gives for URLs and Flux sources
 * @param outs the output folders, with all links resolved
 * @param excluded whether the PolicySet leaves out a path of the disk
 */
public record FollowScope(
        PolicySet set,
        Options options,
        UserPath top,
        List<Path> resources,
        Map<String, UserPath> sources,
        Set<Path> outs,
        Predicate<Path> excluded,
        LoadCache cache) {

    /** For the objects that following looks at, which all have a namespace. */
    Resource placed(Resource resource) {
        return resource.namespace().isEmpty() ? resource.in(options.text(Option.DEFAULT_NAMESPACE)) : resource;
    }
}
