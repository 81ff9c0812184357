package dev.pregen.classic.variables;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rule at work on one trigger. */
public final class RuleEvaluation {
    private static final int MOST_ELEMENTS = 1_000_000;

    /** A patch takes as long as its object is large, and may make it larger for the next. */
    private static final int MOST_PATCHED = 20_000_000;

    /** What any patch costs, in values. */
    private static final int EACH_PATCH = 100;

    private final Trigger trigger;
    private final Lookups lookups;
    private final CompileOptions options;
    private List<Diagnostic> notices = List.of();
    private @Nullable Rescan rescan;
    private int elements;
    private int patched;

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

    /** Counts the elements of a loop that is about to start. */
    public void countElements(int more, Position at) {
        elements += more;
        requireAtMost(elements, MOST_ELEMENTS, "go through more than %s elements", at);
    }

    /** Counts the values of an object that a loop is about to patch. */
    public void countPatch(Mapping object, Position at) {
        patched += EACH_PATCH + size(object);
        requireAtMost(patched, MOST_PATCHED, "patch more than %s values", at);
    }

    private static int size(Node value) {
        int size = 1;
        for (Node child : value instanceof Mapping map ? map.children() : value.list()) {
            size += size(child);
        }
        return size;
    }

    private static void requireAtMost(int count, int most, String excess, Position at) {
        if (count > most) {
            throw new Problem(
                    PolicyCode.LIMIT_EXCEEDED,
                    at,
                    "the rule's loops " + excess.replace("%s", String.valueOf(most)) + " for one object",
                    "filter the lists, or nest fewer loops");
        }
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
