package dev.pregen.host.input;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What to read for a run from files.
 *
 * @param inline policies that are written in the configuration
 * @param out the folder with the previous output, which is never read as input
 */
public record InputPaths(
        String set,
        Options options,
        List<UserPath> resources,
        List<UserPath> policies,
        List<Resource> inline,
        List<UserPath> context,
        Optional<UserPath> userInfo,
        Optional<UserPath> out) {

    /** A configuration, whose paths are relative to a folder. */
    public static InputPaths of(PolicySet config, UserPath base) {
        Options options = config.options();
        return new InputPaths(
                config.name(),
                options,
                under(base, config.resources()),
                under(base, config.policies()),
                config.inline(),
                under(base, config.context()),
                options.has(Option.USER_INFO)
                        ? Optional.of(base.child(Node.of(options.text(Option.USER_INFO))))
                        : Optional.empty(),
                Optional.empty());
    }

    /**
     * Reads a configuration file. Its paths are relative to its own folder, and stay within the boundary of the
     * file's place, or else within the working folder, or else within its own folder.
     */
    public static InputPaths ofFile(UserPath file, ProcessContext process) {
        UserPath folder = folderOf(file, process);
        return of(PolicySet.of(new InputFiles(process).single(file)), folder);
    }

    /** The folder that the paths in a configuration file start from. */
    public static UserPath folderOf(UserPath file, ProcessContext process) {
        Path folder = file.isStdin()
                ? process.folder()
                : file.path().toAbsolutePath().resolveSibling(".").normalize();
        String name =
                file.name().contains("/") ? file.name().substring(0, file.name().lastIndexOf('/')) : ".";
        Path working = process.folder().toAbsolutePath().normalize();
        return UserPath.confined(
                folder,
                name,
                file.boundary().orElse(Boundary.workingFolder(folder.startsWith(working) ? working : folder)));
    }

    private static List<UserPath> under(UserPath base, List<Text> paths) {
        List<UserPath> places = new ArrayList<>();
        for (Text path : paths) {
            places.add(base.child(path));
        }
        return places;
    }

    /** Both requests' inputs in this one's set. The other's options win. */
    public InputPaths plus(InputPaths other) {
        return new InputPaths(
                set,
                options.overriddenBy(other.options),
                both(resources, other.resources),
                both(policies, other.policies),
                both(inline, other.inline),
                both(context, other.context),
                other.userInfo.isPresent() ? other.userInfo : userInfo,
                other.out.isPresent() ? other.out : out);
    }

    /** This request, reading a folder if it names no resources. */
    public InputPaths orResources(UserPath folder) {
        return resources.isEmpty() ? withResources(List.of(folder)) : this;
    }

    /** This request, reading these resources before its own. */
    public InputPaths withResources(List<UserPath> more) {
        return new InputPaths(set, options, both(more, resources), policies, inline, context, userInfo, out);
    }

    /** This request, with these options wherever it sets none. */
    public InputPaths withDefaults(Options defaults) {
        return new InputPaths(set, defaults.overriddenBy(options), resources, policies, inline, context, userInfo, out);
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
