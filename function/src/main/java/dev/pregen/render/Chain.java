package dev.pregen.render;

import dev.pregen.cluster.ServerDefaults;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trigger, and the triggers that led to it within this run. */
record Chain(
        Resource trigger,
        @Nullable RenderedTarget made,
        @Nullable Chain parent) {
    static final int LONGEST = 10;

    static Chain from(Resource input) {
        return new Chain(input, null, null);
    }

    Chain then(RenderedTarget target, ServerDefaults defaults) {
        return new Chain(defaults.admit(Resource.of(target.tree())), target, this);
    }

    /** Whether a target would close a cycle, or make the chain longer than any that ends. */
    boolean loopsWith(RenderedTarget target) {
        int length = 0;
        for (Chain link = this; link != null && link.made != null; link = link.parent) {
            if (++length >= LONGEST || link.trigger.id().equals(target.id())) {
                return true;
            }
        }
        return false;
    }

    Diagnostic cycle(RenderedTarget target) {
        return target.blame(Diagnostic.of(
                        TargetCode.RULE_CYCLE,
                        target.origin().at(),
                        "rules trigger each other in a cycle, or more than " + LONGEST + " times in a row:",
                        "narrow the match of a rule with skipBackgroundRequests: false")
                .withDetails(new Chain(Resource.of(target.tree()), target, this).path()));
    }

    private List<String> path() {
        String id = Sensitive.mark(trigger.id().toString());
        if (parent == null || made == null) {
            return List.of(id);
        }
        return Stream.concat(
                        parent.path().stream(), Stream.of("-> " + made.rule().id() + " gives " + id))
                .toList();
    }
}
