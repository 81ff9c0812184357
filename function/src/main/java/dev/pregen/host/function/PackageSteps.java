package dev.pregen.host.function;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.output.Layout;
import dev.pregen.tree.KptPackage;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which sets still have a step in a package. Only its own step prunes the output of a set. */
record PackageSteps(ResourceList list) implements Check {
    /** A warning for each other set that has a ledger here and no step. */
    @Override
    public void check(Result result, RunLog log) {
        Previous previous = result.inputs().previous().orElseThrow();
        if (previous.otherSets().isEmpty()) {
            return;
        }
        Set<String> alive =
                configurations().flatMap(config -> setOf(config).stream()).collect(Collectors.toSet());
        previous.otherSets().keySet().stream()
                .filter(set -> !alive.contains(set))
                .filter(set -> log.list().stream()
                        .noneMatch(said -> said.code() == OutputCode.SET_RENAMED
                                && said.scope().equals(set)))
                .map(set -> Diagnostic.of(
                                OutputCode.SET_RENAMED,
                                Position.NONE,
                                "no step of the package renders set " + set
                                        + " any more, so nothing updates or prunes its objects",
                                "restore its step or its name; or delete its generated files, and "
                                        + Layout.ledger(set))
                        .scopedTo(set))
                .forEach(log::add);
    }

    /** Those of the Kptfile's steps. Without any, or under kpt fn eval, whatever the user may run a function with too. */
    private Stream<Node> configurations() {
        List<Node> own = list.items().stream()
                .filter(item -> !list.paths().isInSubpackage(item))
                .toList();
        List<Node> steps = own.stream()
                .filter(item -> item.text("kind").equals(KptPackage.KPTFILE))
                .flatMap(kptfile -> kptfile.list("pipeline", "mutators").stream())
                .toList();
        boolean byHand = steps.isEmpty() || !list.paths().isOfRender();
        return Stream.concat(
                byHand ? own.stream().filter(PackageSteps::mayConfigure) : Stream.empty(),
                steps.stream().flatMap(step -> {
                    if (!step.mapping().has("configPath")) {
                        // A step with a configMap, or with no configuration, renders the default set.
                        return KptPackage.runsPregen(step) ? Stream.of(Mapping.empty()) : Stream.empty();
                    }
                    Optional<String> path = PackagePaths.resolve("", step.text("configPath"));
                    return own.stream()
                            .filter(item -> path.equals(Optional.of(list.paths().of(item))));
                }));
    }

    private static boolean mayConfigure(Node item) {
        return ResourceList.annotations(item).has(PackagePaths.FUNCTION)
                || Resource.tryOf(item)
                        .filter(resource -> PolicyKinds.isPolicy(resource) || PolicySet.isPolicySet(resource))
                        .isPresent();
    }

    private static Optional<String> setOf(Node config) {
        try {
            return Optional.of(PolicySet.of(HostKeys.withoutCopies(config.mapping(), HostKeys::contains))
                    .name());
        } catch (Problem ofAnotherFunction) {
            return Optional.empty();
        }
    }
}
