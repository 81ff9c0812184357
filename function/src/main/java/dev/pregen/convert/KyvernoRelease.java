package dev.pregen.convert;

import java.util.Arrays;
import java.util.Optional;

/** A release of Kyverno that a converted policy is written for. */
public enum KyvernoRelease {
    V1_17,
    V1_18,
    V1_19;

    /** The release that is written as {@code 1.19}. */
    public static Optional<KyvernoRelease> of(String text) {
        return Arrays.stream(values())
                .filter(release -> release.toString().equals(text))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().substring(1).replace('_', '.');
    }
}
