package dev.pregen.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A semantic version. Build metadata is checked and then dropped, since no comparison reads it. */
public record Semver(long major, long minor, long patch, List<String> prerelease) implements Comparable<Semver> {
    public static final Semver ZERO = new Semver(0, 0, 0, List.of());

    public Semver {
        prerelease = List.copyOf(prerelease);
    }

    /** Strict: three numbers, no "v" and no leading zeros. */
    public static Optional<Semver> parse(String text) {
        String[] build = text.split("\\+", 2);
        String[] release = build[0].split("-", 2);
        String[] numbers = release[0].split("\\.", -1);
        if (numbers.length != 3 || !isNumber(numbers[0]) || !isNumber(numbers[1]) || !isNumber(numbers[2])) {
            return Optional.empty();
        }
        List<String> prerelease = release.length == 1 ? List.of() : List.of(release[1].split("\\.", -1));
        for (String part : prerelease) {
            if (Ascii.isNumeral(part) ? !isNumber(part) : !isIdentifier(part)) {
                return Optional.empty();
            }
        }
        if (build.length == 2 && !Arrays.stream(build[1].split("\\.", -1)).allMatch(Semver::isIdentifier)) {
            return Optional.empty();
        }
        return Optional.of(new Semver(
                Long.parseLong(numbers[0]), Long.parseLong(numbers[1]), Long.parseLong(numbers[2]), prerelease));
    }

    private static boolean isNumber(String text) {
        return Ascii.isNumeral(text)
                && (text.length() == 1 || text.charAt(0) != '0')
                && compareNumerals(text, Long.toString(Long.MAX_VALUE)) <= 0;
    }

    private static boolean isIdentifier(String text) {
        return !text.isEmpty() && text.chars().allMatch(c -> c == '-' || Ascii.isLetterOrDigit(c));
    }

    @Override
    public int compareTo(Semver other) {
        int order =
                Arrays.compare(new long[] {major, minor, patch}, new long[] {other.major, other.minor, other.patch});
        if (order != 0) {
            return Integer.signum(order);
        } else if (prerelease.isEmpty() || other.prerelease.isEmpty()) {
            return Boolean.compare(prerelease.isEmpty(), other.prerelease.isEmpty());
        }
        for (int i = 0; i < Math.min(prerelease.size(), other.prerelease.size()); i++) {
            order = compareParts(prerelease.get(i), other.prerelease.get(i));
            if (order != 0) {
                return Integer.signum(order);
            }
        }
        return Integer.compare(prerelease.size(), other.prerelease.size());
    }

    private static int compareParts(String a, String b) {
        if (Ascii.isNumeral(a) != Ascii.isNumeral(b)) {
            return Ascii.isNumeral(a) ? -1 : 1;
        }
        return Ascii.isNumeral(a) ? compareNumerals(a, b) : a.compareTo(b);
    }

    private static int compareNumerals(String a, String b) {
        return a.length() == b.length() ? a.compareTo(b) : a.length() - b.length();
    }
}
