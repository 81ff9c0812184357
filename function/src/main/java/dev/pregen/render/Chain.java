package dev.pregen.render;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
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

    Chain then(RenderedTarget target) {
        Resource resource = Resource.of(target.tree());
        return new Chain(resource, target, this);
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
        return target.blame(Diagnostic.error(
                target.origin().at(),
                "rules trigger each other in a cycle, or more than " + LONGEST + " times in a row:" + path()
                        + step(target),
                "narrow the match of a rule with skipBackgroundRequests: false"));
    }

    private String path() {
        return parent == null || made == null
                ? "\n    " + Sensitive.mark(trigger.id().toString())
                : parent.path() + step(made);
    }

    private static String step(RenderedTarget target) {
        return "\n    -> " + target.rule().id() + " gives "
                + Sensitive.mark(target.id().toString());
    }
}
