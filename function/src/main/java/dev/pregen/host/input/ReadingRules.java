package dev.pregen.host.input;

import dev.pregen.config.Exclusions;
import dev.pregen.config.FluxVariables;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a PolicySet says about reading its paths.
 *
 * @param base the folder that the exclusions start from
 * @param charts what Helm is told, for the paths that were written as charts
 * @param release what it is told where those say nothing
 * @param outs the output folders of all clusters, of which none is ever input
 */
public record ReadingRules(
        Path base,
        Exclusions exclude,
        FluxVariables variables,
        Map<UserPath, Buildable.Release> charts,
        Buildable.Release release,
        List<UserPath> outs) {
    public static final ReadingRules NONE = new ReadingRules(
            Path.of(""), Exclusions.NONE, FluxVariables.NONE, Map.of(), Buildable.Release.PLAIN, List.of());

    public ReadingRules withOuts(List<UserPath> folders) {
        return new ReadingRules(base, exclude, variables, charts, release, folders);
    }

    public ReadingRules withRelease(Buildable.Release defaults) {
        return new ReadingRules(base, exclude, variables, charts, defaults, outs);
    }

    /**
     * The name of a path that is the same wherever the command is run, as an entry of option allow needs it: from the
     * PolicySet's folder, or else from the top of the repository.
     *
     * @param given its name where there is neither
     */
    public String nameOf(Path real, String given) {
        Optional<Path> start = !real.isAbsolute()
                ? Optional.empty()
                : base.isAbsolute()
                        ? Optional.of(base)
                        : Boundary.repository(real).map(Boundary::root);
        String name = start.isPresent() ? start.get().relativize(real).toString() : given;
        return name.isEmpty() ? "." : name;
    }

    public String nameOf(UserPath path) {
        return nameOf(path.real(), path.name());
    }

    public boolean excludes(Path path) {
        return !exclude.patterns().isEmpty()
                && exclude.matches(base.relativize(path).toString());
    }
}
