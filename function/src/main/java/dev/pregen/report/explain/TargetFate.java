package dev.pregen.report.explain;

import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;

/**
 * What the run does with one target.
 *
 * @param word the past tense of a {@link Change.Action}, or one of the constants here
 */
record TargetFate(ResourceId id, String word, String reason) {
    static final String HELD = "held";
    static final String UNWRITTEN = "not written";

    static TargetFate of(Change change) {
        return new TargetFate(change.id(), change.action().done(), change.reason());
    }
}
