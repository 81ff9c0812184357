package dev.pregen.classic;

/** Whether a trigger fits a clause. Offline that may be unknown, which is an error only where it would decide. */
enum Fit {
    YES,
    NO,
    UNKNOWN;

    static Fit of(boolean fits) {
        return fits ? YES : NO;
    }

    Fit and(Fit other) {
        return this == NO || other == YES ? this : other;
    }

    Fit or(Fit other) {
        return this == YES || other == NO ? this : other;
    }
}
