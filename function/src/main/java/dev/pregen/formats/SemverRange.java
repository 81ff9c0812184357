package dev.pregen.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A range of versions in the grammar of blang/semver: {@code >=1.2.0 <2.0.0 || 3.x}. */
public final class SemverRange {
    private record Bound(String operator, Semver version) {
        boolean admits(Semver other) {
            int order = other.compareTo(version);
            return switch (operator) {
                case ">" -> order > 0;
                case ">=" -> order >= 0;
                case "<" -> order < 0;
                case "<=" -> order <= 0;
                case "!", "!=" -> order != 0;
                default -> order == 0;
            };
        }
    }

    private static final List<String> OPERATORS = List.of("", "=", "==", "!", "!=", "<", "<=", ">", ">=");

    private final List<List<Bound>> alternatives;

    private SemverRange(List<List<Bound>> alternatives) {
        this.alternatives = alternatives;
    }

    public static Optional<SemverRange> parse(String text) {
        List<List<Bound>> alternatives = new ArrayList<>();
        List<Bound> bounds = new ArrayList<>();
        alternatives.add(bounds);
        for (String word : words(text)) {
            if (word.equals("||")) {
                bounds = new ArrayList<>();
                alternatives.add(bounds);
            } else if (!bounds.addAll(bounds(word))) {
                return Optional.empty();
            }
        }
        return alternatives.stream().anyMatch(List::isEmpty)
                ? Optional.empty()
                : Optional.of(new SemverRange(alternatives));
    }

    public boolean contains(Semver version) {
        return alternatives.stream().anyMatch(bounds -> bounds.stream().allMatch(bound -> bound.admits(version)));
    }

    /** A space after a comparison sign separates nothing, and a word of one character is dropped. */
    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int i = 0; i <= text.length(); i++) {
            if (i < text.length() && text.charAt(i) != ' ') {
                word.append(text.charAt(i));
            } else if (i == text.length() || word.isEmpty() || "<>=".indexOf(word.charAt(word.length() - 1)) < 0) {
                if (word.length() > 1) {
                    words.add(word.toString());
                }
                word.setLength(0);
            }
        }
        return words;
    }

    /** The bounds that a word stands for; none if it is malformed. */
    private static List<Bound> bounds(String word) {
        int digit = 0;
        while (digit < word.length() && !Ascii.isDigit(word.charAt(digit))) {
            digit++;
        }
        String operator = word.substring(0, digit);
        String version = word.substring(digit);
        if (!OPERATORS.contains(operator)) {
            return List.of();
        } else if (!version.endsWith(".x")) {
            return Semver.parse(version)
                    .map(exact -> List.of(new Bound(operator, exact)))
                    .orElse(List.of());
        }
        // The library reads 1.x.x as 1.0.x.
        boolean anyMinor = version.indexOf('.') == version.length() - 2;
        Optional<Semver> lowest = Semver.parse(version.replace(".x", ".0") + (anyMinor ? ".0" : ""));
        if (lowest.isEmpty()) {
            return List.of();
        }
        Semver low = lowest.get();
        Semver next = anyMinor
                ? new Semver(low.major() + 1, 0, 0, List.of())
                : new Semver(low.major(), low.minor() + 1, 0, List.of());
        return switch (operator) {
            case ">" -> List.of(new Bound(">=", next));
            case "<=" -> List.of(new Bound("<", next));
            case ">=", "<" -> List.of(new Bound(operator, low));
            // blang/semver joins the two bounds of a negated wildcard with "and", so no version fits.
            case "!", "!=" -> List.of(new Bound("<", low), new Bound(">=", next));
            default -> List.of(new Bound(">=", low), new Bound("<", next));
        };
    }
}
