package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BOOL;
import static dev.pregen.cel.engine.Type.INT;
import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.Semver;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kubernetes' semver library. */
final class Versions {
    private static final Type<Semver> SEMVER = Type.opaque("kubernetes.Semver", Semver.class);

    private Versions() {}

    static void addTo(Functions functions) {
        functions.global("semver", SEMVER).of(STRING, text -> parse(text, false));
        functions.global("semver", SEMVER).of(STRING, BOOL, Versions::parse);
        functions.global("isSemver", BOOL).of(STRING, text -> Semver.parse(text).isPresent());
        functions
                .global("isSemver", BOOL)
                .of(
                        STRING,
                        BOOL,
                        (text, normalize) -> Semver.parse(normalize ? normalized(text) : text)
                                .isPresent());
        functions.method("major", INT).of(SEMVER, Semver::major);
        functions.method("minor", INT).of(SEMVER, Semver::minor);
        functions.method("patch", INT).of(SEMVER, Semver::patch);
        addOrder(functions, SEMVER);
    }

    /** The comparisons that Kubernetes gives its ordered types in place of operators. */
    static <T extends Comparable<T>> void addOrder(Functions functions, Type<T> type) {
        functions.method("isGreaterThan", BOOL).of(type, type, (a, b) -> a.compareTo(b) > 0);
        functions.method("isLessThan", BOOL).of(type, type, (a, b) -> a.compareTo(b) < 0);
        functions.method("compareTo", INT).of(type, type, (a, b) -> (long) Integer.signum(a.compareTo(b)));
    }

    private static Semver parse(String text, boolean normalize) {
        return Semver.parse(normalize ? normalized(text) : text)
                .orElseThrow(() -> Fault.invalid("a semantic version", text));
    }

    /** Without a "v" and leading zeros, and with zeros for the numbers left out. */
    private static String normalized(String text) {
        String[] parts = (text.startsWith("v") ? text.substring(1) : text).split("\\.", 3);
        String numbers = Stream.of(parts)
                .map(part -> part.replaceFirst("^0+(?=[0-9])", ""))
                .collect(Collectors.joining("."));
        // A short version cannot have a prerelease or a build. Left short, it does not parse.
        return numbers.contains("-") || numbers.contains("+") ? numbers : numbers + ".0".repeat(3 - parts.length);
    }
}
