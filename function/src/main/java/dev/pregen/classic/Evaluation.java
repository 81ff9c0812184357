package dev.pregen.classic;

import dev.pregen.krm.Diagnostic;
import dev.pregen.rule.Environment;
import dev.pregen.rule.Lookups;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rule at work on one trigger. */
final class Evaluation {
    private final Trigger trigger;
    private final Lookups lookups;
    private final Environment environment;
    private List<Diagnostic> notices = List.of();
    private @Nullable Rescan rescan;

    Evaluation(Trigger trigger, Lookups lookups, Environment environment) {
        this.trigger = trigger;
        this.lookups = lookups;
        this.environment = environment;
    }

    Trigger trigger() {
        return trigger;
    }

    Lookups lookups() {
        return lookups;
    }

    Mapping values() {
        return environment.values();
    }

    Optional<Instant> now() {
        return environment.now();
    }

    Rescan rescan() {
        if (rescan == null) {
            rescan = new Rescan(environment.rescanValues());
        }
        return rescan;
    }

    /** Adds a remark, unless its place has one already. */
    void note(Diagnostic notice) {
        if (notices.stream().noneMatch(known -> known.at().equals(notice.at()))) {
            notices = Stream.concat(notices.stream(), Stream.of(notice)).toList();
        }
    }

    List<Diagnostic> notices() {
        return notices;
    }
}
