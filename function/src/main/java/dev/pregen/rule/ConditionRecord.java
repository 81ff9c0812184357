package dev.pregen.rule;

/**
 * Remembers whether one condition of a rule could be evaluated for any trigger. If it could, a failure for another
 * trigger is a fact about that trigger. If it never could, the condition probably has a typo.
 */
public final class ConditionRecord {
    private boolean decided;

    /** Notes that the condition came out true or false. */
    public void noteDecided() {
        decided = true;
    }

    boolean wasDecided() {
        return decided;
    }
}
