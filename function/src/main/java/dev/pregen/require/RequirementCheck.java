package dev.pregen.require;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.render.Rendering;
import dev.pregen.render.RuleResult;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Holds a run to its requirements. */
public final class RequirementCheck {
    private RequirementCheck() {}

    /**
     * Reports those that are unmet. The run must have no error, or its plan tells nothing.
     *
     * @param again generates once more, and keeps the chosen results. A run that is in order never needs them
     */
    public static List<Compliance> check(Result run, Function<Predicate<RuleResult>, Rendering> again, RunLog log) {
        Standing standing = Standing.planned(run, change -> true);
        List<Compliance> all = standing.judge(run.inputs().requirements());
        Set<String> lacking = new HashSet<>();
        all.forEach(compliance -> compliance.shortfalls().forEach(shortfall -> lacking.add(shortfall.namespace())));
        if (!lacking.isEmpty()) {
            Causes causes = new Causes(
                    run,
                    again.apply(result -> lacking.contains(Causes.namespaceOf(result)))
                            .results());
            all = all.stream().map(compliance -> compliance.because(causes::of)).toList();
        }
        for (Compliance compliance : all) {
            compliance.unmet().ifPresent(log::add);
            if (compliance.isIdleAmong(List.of(compliance))) {
                log.add(compliance.idle());
            }
        }
        return all;
    }
}
