package dev.pregen.lifecycle;

import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Firing;
import dev.pregen.render.RuleResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The firings of a rendering, indexed for the planner, which knows a previous target only by its marks. */
final class RenderRecord {
    private final List<Firing> all;

    private final Set<String> sources = new HashSet<>();
    private final List<Pair> withheld = new ArrayList<>();
    private final Set<String> undecidedTriggers = new HashSet<>();
    private final Set<String> productive = new HashSet<>();
    private final Memory memory;
    private @Nullable Map<Pair, Firing> byPair;

    private RenderRecord(List<Firing> all, Memory memory) {
        for (Firing firing : all) {
            if (firing.gaveTarget() && !firing.withheld()) {
                productive.add(firing.rule().id());
            }
        }
        this.all = all;
        this.memory = memory;
    }

    /** Also warns of each clone source that was deleted. */
    static RenderRecord of(List<Firing> firings, Memory memory, RunLog log) {
        RenderRecord record = new RenderRecord(firings, memory);
        for (Firing firing : firings) {
            record.add(firing, log);
        }
        return record;
    }

    private void add(Firing firing, RunLog log) {
        Pair pair = Pair.of(firing.rule(), firing.trigger());

        for (RuleResult.SourceRequest source : firing.sources()) {
            if (source.found() || memory.knewSource(source.id())) {
                sources.add(source.id().key());
                if (!source.found()) {
                    firing.report(
                            // A rule that gives nothing at all is stopped for that.
                            firing.rule().flags().synchronize()
                                            && !(memory.hasClones(source.id())
                                                    && givesAnything(
                                                            firing.rule().id()))
                                    ? MissingSources.noClone(source.id(), source.at())
                                    : MissingSources.deleted(source.id(), firing.rule(), source.at(), ""),
                            log);
                }
            }
        }
        if (firing.undecided().isPresent()) {
            undecidedTriggers.add(pair.trigger());
        }
        if (firing.withheld()) {
            withheld.add(pair);
        }
        if (isInterrupted(firing)) {
            ResourceId source = firing.notFound().orElseThrow();
            sources.add(source.key());
            firing.report(
                    MissingSources.deleted(
                            source,
                            firing.rule(),
                            firing.problems().get(0).at(),
                            "; the policy reads it too, so its other targets stay as they are, and no new one is made"),
                    log);
        }
    }

    /** Most runs delete nothing, and so never need the index. */
    private @Nullable Firing firing(Pair pair) {
        if (byPair == null) {
            byPair = new HashMap<>();
            for (Firing firing : all) {
                byPair.put(Pair.of(firing.rule(), firing.trigger()), firing);
            }
        }
        return byPair.get(pair);
    }

    boolean is(Pair pair, Firing.State state) {
        Firing firing = firing(pair);
        return firing != null && firing.state() == state;
    }

    /** Whether the evaluation stopped at a deleted source, so that nothing is known of its other targets. */
    boolean isInterrupted(Pair pair) {
        Firing firing = firing(pair);
        return firing != null && isInterrupted(firing);
    }

    private boolean isInterrupted(Firing firing) {
        return firing.notFound().isPresent()
                && memory.knewSource(firing.notFound().get());
    }

    /** Whether a condition could not be evaluated, so that it is unknown whether the rule still matches. */
    boolean isUndecided(Pair pair) {
        Firing firing = firing(pair);
        return firing != null && firing.undecided().isPresent();
    }

    boolean isAnyUndecided(String trigger) {
        return undecidedTriggers.contains(trigger);
    }

    /** Whether the rule matched the trigger, with whatever outcome. */
    boolean matched(Pair pair) {
        return is(pair, Firing.State.GENERATED) || is(pair, Firing.State.FAILED);
    }

    /** A clone source that the rule asked for and did not find. */
    Optional<RuleResult.SourceRequest> missingSource(Pair pair) {
        return Optional.ofNullable(firing(pair)).stream()
                .flatMap(firing -> firing.sources().stream())
                .filter(source -> !source.found())
                .findFirst();
    }

    List<Pair> withheld() {
        return withheld;
    }

    boolean givesAnything(String rule) {
        return productive.contains(rule);
    }

    /** The keys of the clone sources that a rule asks for, and that existed at some time. */
    Set<String> sources() {
        return sources;
    }
}
