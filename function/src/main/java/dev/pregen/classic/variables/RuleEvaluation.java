package dev.pregen.classic.variables;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.formats.Unfilled;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rule at work on one trigger. */
public final class RuleEvaluation {
    private final Trigger trigger;
    private final Lookups lookups;
    private final CompileOptions options;
    private List<Diagnostic> notices = List.of();
    private @Nullable Rescan rescan;

    public RuleEvaluation(Trigger trigger, Lookups lookups, CompileOptions options) {
        this.trigger = trigger;
        this.lookups = lookups;
        this.options = options;
    }

    public Trigger trigger() {
        return trigger;
    }

    public Lookups lookups() {
        return lookups;
    }

    public Unfilled unfilled() {
        return lookups.unfilled();
    }

    Mapping values() {
        return options.values();
    }

    Optional<Instant> now() {
        return options.now();
    }

    Rescan rescan() {
        if (rescan == null) {
            rescan = new Rescan(options.rescanValues());
        }
        return rescan;
    }

    /** Adds a notice or warning, at most one for each position and scope: a loop would repeat it. */
    public void note(Diagnostic notice) {
        if (notices.stream()
                .noneMatch(
                        known -> known.at().equals(notice.at()) && known.scope().equals(notice.scope()))) {
            notices = Stream.concat(notices.stream(), Stream.of(notice)).toList();
        }
    }

    public List<Diagnostic> notices() {
        return notices;
    }
}
