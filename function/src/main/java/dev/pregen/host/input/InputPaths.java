package dev.pregen.host.input;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.ChartEntry;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Inputs;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to read for a run from files.
 *
 * @param inline policies that are written in the configuration
 * @param out the folder with the previous output, which is never read as input
 * @param cluster the name that the PolicySet gives the cluster, or ""
 * @param destination that of the Application, in the Argo CD plugin
 */
public record InputPaths(
        String set,
        Options options,
        List<UserPath> resources,
        List<UserPath> policies,
        List<Resource> inline,
        List<UserPath> context,
        Optional<UserPath> userInfo,
        Optional<UserPath> out,
        String cluster,
        ReadingRules rules,
        Optional<Inputs.Destination> destination) {

    /** Paths and options alone, as the command line gives them. */
    public InputPaths(
            String set,
            Options options,
            List<UserPath> resources,
            List<UserPath> policies,
            List<Resource> inline,
            List<UserPath> context,
            Optional<UserPath> userInfo,
            Optional<UserPath> out) {
        this(
                set,
                options,
                resources,
                policies,
                inline,
                context,
                userInfo,
                out,
                "",
                ReadingRules.NONE,
                Optional.empty());
    }

    /** The inputs of a configuration, or of one of its clusters. Its paths are relative to a folder. */
    public static InputPaths of(PolicySet config, UserPath base) {
        Options options = config.options();
        Map<String, List<UserPath>> lists = Map.of(
                "resources", under(base, config.resources()),
                "policies", under(base, config.policies()),
                "context", under(base, config.context()));
        Map<UserPath, Buildable.Release> charts = new HashMap<>();
        for (ChartEntry entry : config.charts()) {
            UserPath chart = base.child(entry.chart());
            requireNonNull(lists.get(entry.list())).add(chart);
            charts.put(
                    chart,
                    new Buildable.Release(entry.name(), entry.namespace(), under(base, entry.values()), "", List.of()));
        }
        return new InputPaths(
                config.name(),
                options,
                requireNonNull(lists.get("resources")),
                requireNonNull(lists.get("policies")),
                config.inline(),
                requireNonNull(lists.get("context")),
                options.has(Option.USER_INFO)
                        ? Optional.of(base.child(Node.of(options.text(Option.USER_INFO))))
                        : Optional.empty(),
                Optional.empty(),
                config.cluster(),
                new ReadingRules(
                        base.real(), config.exclude(), config.variables(), charts, Buildable.Release.PLAIN, List.of()),
                Optional.empty());
    }

    static InputPaths ofContext(UserPath path) {
        return new InputPaths(
                PolicySet.DEFAULT_NAME,
                Options.NONE,
                List.of(),
                List.of(),
                List.of(),
                List.of(path),
                Optional.empty(),
                Optional.empty());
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
                other.out.isPresent() ? other.out : out,
                cluster,
                rules,
                destination);
    }

    /** This request, reading a folder if it names no resources. */
    public InputPaths orResources(UserPath folder) {
        return resources.isEmpty() ? withResources(List.of(folder)) : this;
    }

    /** This request, reading these resources before its own. */
    public InputPaths withResources(List<UserPath> more) {
        return new InputPaths(
                set,
                options,
                both(more, resources),
                policies,
                inline,
                context,
                userInfo,
                out,
                cluster,
                rules,
                destination);
    }

    /** This request, with these options wherever it sets none. */
    public InputPaths withDefaults(Options defaults) {
        return new InputPaths(
                set,
                defaults.overriddenBy(options),
                resources,
                policies,
                inline,
                context,
                userInfo,
                out,
                cluster,
                rules,
                destination);
    }

    public InputPaths withOut(Optional<UserPath> folder) {
        return new InputPaths(
                set, options, resources, policies, inline, context, userInfo, folder, cluster, rules, destination);
    }

    public InputPaths withRules(ReadingRules other) {
        return new InputPaths(
                set, options, resources, policies, inline, context, userInfo, out, cluster, other, destination);
    }

    public InputPaths withDestination(Inputs.Destination other) {
        return new InputPaths(
                set, options, resources, policies, inline, context, userInfo, out, cluster, rules, Optional.of(other));
    }

    boolean inArgoCd() {
        return destination.isPresent();
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
