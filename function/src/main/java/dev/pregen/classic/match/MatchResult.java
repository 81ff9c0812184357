package dev.pregen.classic.match;

/** Whether a trigger fits a clause. Offline that may be unknown, which is an error only where it would decide. */
enum MatchResult {
    YES,
    NO,
    UNKNOWN;

    static MatchResult of(boolean fits) {
        return fits ? YES : NO;
    }

    MatchResult and(MatchResult other) {
        return this == NO || other == YES ? this : other;
    }

    MatchResult or(MatchResult other) {
        return this == YES || other == NO ? this : other;
    }
}
