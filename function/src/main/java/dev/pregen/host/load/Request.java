package dev.pregen.host.load;

import dev.pregen.config.ChartEntry;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.config.Requirement;
import dev.pregen.input.Inputs;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What to load for one cluster. Every host starts from one.
 *
 * @param config gives the set's name, its cluster, its exclusions and its variables
 * @param folder where the configuration's paths start, if there is one
 * @param out the folder with the previous output
 * @param outs the output folders of all the set's clusters. No output is ever read as input
 * @param mayBuild whether the host runs kustomize and Helm at all
 * @param destination that of the Application, in the Argo CD plugin
 * @param release what Helm is told where a chart's entry says nothing
 */
public record Request(
        PolicySet config,
        Optional<UserPath> folder,
        Options options,
        List<Unit> units,
        Optional<UserPath> userInfo,
        Optional<UserPath> out,
        OutputFolders outs,
        boolean mayBuild,
        Optional<Inputs.Destination> destination,
        ListedRelease release) {

    /** Starts a request that has no configuration. */
    public static Builder empty() {
        return new Builder(PolicySet.NONE, Optional.empty());
    }

    /** Starts with the inputs of a configuration, or of one of its clusters. */
    public static Builder of(PolicySet config, UserPath folder) {
        return new Builder(config, Optional.of(folder)).add(config, folder);
    }

    public String cluster() {
        return config.cluster();
    }

    public boolean builds() {
        return mayBuild && options.isOn(Option.BUILD);
    }

    /** In the plugin, a set that neither names resources nor lies among them serves other Applications too. */
    List<Requirement> requirements() {
        boolean shared = destination.isPresent()
                && !config.require().isEmpty()
                && config.resources().isEmpty()
                && paths(Unit.Role.RESOURCES).stream().noneMatch(folder.orElseThrow()::isWithin);
        return shared ? config.require().stream().map(Requirement::sharedWidely).toList() : config.require();
    }

    /** Whether its paths select the items of a package. */
    public boolean isPackage() {
        return folder.isPresent() && folder.get().tree().isPackage();
    }

    /** The paths that were written for some roles. */
    public List<UserPath> paths(Unit.Role... roles) {
        return Stream.of(roles)
                .flatMap(role -> units.stream().filter(unit -> unit.role() == role))
                .flatMap(unit -> unit.origin() instanceof Unit.Named named ? Stream.of(named.path()) : Stream.empty())
                .toList();
    }

    /** The output folder, if it is the one that the PolicySet gives. */
    public Optional<UserPath> configuredOut() {
        return out.filter(outs::contains);
    }

    /** A path as the patterns of exclude see it. */
    public String fromFolder(Path path) {
        return folder.orElseThrow().real().relativize(path).toString();
    }

    public boolean excludes(Path path) {
        return !config.exclude().patterns().isEmpty() && config.exclude().matches(fromFolder(path));
    }

    /**
     * The name of a path that is the same wherever the command is run, as an entry of option allow needs it: from the
     * PolicySet's folder, or else from the top of the repository.
     */
    public String nameOf(UserPath path) {
        if (path.isStdin() || path.kind() == Tree.Kind.PIPE) {
            return path.isStdin() ? "stdin" : path.name();
        }
        String name = folder.map(UserPath::real)
                .or(() -> path.tree().repository(path.real()).map(Boundary::root))
                .map(start -> start.relativize(path.real()).toString())
                .orElse(path.name());
        return name.isEmpty() ? "." : name;
    }

    /** Collects what a configuration, the flags and the host say. What is said later wins. */
    public static final class Builder {
        private final PolicySet config;
        private final Optional<UserPath> folder;
        private final List<Unit> units = new ArrayList<>();
        private Options options = Options.NONE;
        private Optional<UserPath> userInfo = Optional.empty();
        private Optional<UserPath> out = Optional.empty();
        private OutputFolders outs = OutputFolders.NONE;
        private boolean mayBuild = true;
        private Optional<Inputs.Destination> destination = Optional.empty();
        private ListedRelease release = ListedRelease.PLAIN;

        private Builder(PolicySet config, Optional<UserPath> folder) {
            this.config = config;
            this.folder = folder;
        }

        /** Adds the policies, paths and options of a set. */
        public Builder add(PolicySet set, UserPath base) {
            add(
                    Unit.Role.POLICIES,
                    new Unit.Items(
                            set.inline().stream().map(set.variables()::applyTo).toList()));
            set.policies().forEach(path -> add(Unit.Role.POLICIES, base.child(path)));
            set.context().forEach(path -> add(Unit.Role.CONTEXT, base.child(path)));
            set.resources().forEach(path -> add(Unit.Role.RESOURCES, base.child(path)));
            for (ChartEntry entry : set.charts()) {
                List<UserPath> values = entry.values().stream().map(base::child).toList();
                add(
                        Unit.Role.valueOf(entry.list().toUpperCase(Locale.ROOT)),
                        new Unit.Named(
                                base.child(entry.chart()),
                                Optional.of(
                                        new ListedRelease(entry.name(), entry.namespace(), values, "", List.of()))));
            }
            return options(set.options(), path -> base.child(Node.of(path)));
        }

        public Builder add(Unit.Role role, UserPath path) {
            return add(role, new Unit.Named(path, Optional.empty()));
        }

        public Builder add(Unit.Role role, Unit.Origin origin) {
            if (origin instanceof Unit.Named named) {
                named.expanded().forEach(each -> units.add(new Unit(role, each)));
            } else {
                units.add(new Unit(role, origin));
            }
            return this;
        }

        /** Reads a folder if no path of resources is named. */
        public Builder orResources(UserPath path) {
            return build().paths(Unit.Role.RESOURCES).isEmpty() ? add(Unit.Role.RESOURCES, path) : this;
        }

        /** The options of the run, with each path where {@code place} says that it leads. */
        public Builder options(Options stronger, Function<String, UserPath> place) {
            options = options.overriddenBy(stronger);
            if (stronger.has(Option.USER_INFO)) {
                userInfo = Optional.of(place.apply(stronger.text(Option.USER_INFO)));
            }
            return this;
        }

        public Builder output(Optional<UserPath> own, OutputFolders all) {
            out = own;
            outs = all;
            return this;
        }

        public Builder withoutBuilds() {
            mayBuild = false;
            return this;
        }

        /** Adds what Argo CD says of an Application. Its options hold wherever none is set. */
        public Builder application(Options defaults, Inputs.Destination target, ListedRelease helm) {
            options = defaults.overriddenBy(options);
            destination = Optional.of(target);
            release = helm;
            return this;
        }

        public Request build() {
            List<Unit> byRole = new ArrayList<>(units);
            byRole.removeIf(unit -> unit.origin() instanceof Unit.Named named
                    && named.matched()
                    && (outs.holding(named.path().real()).isPresent()
                            || out.filter(named.path()::isWithin).isPresent()));
            byRole.sort((a, b) -> a.role().compareTo(b.role()));
            return new Request(
                    config, folder, options, List.copyOf(byRole), userInfo, out, outs, mayBuild, destination, release);
        }
    }
}
