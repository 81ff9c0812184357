package dev.pregen.gotemplate;

import dev.pregen.formats.Semver;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One comparison of {@code semverCompare}, in the grammar of Masterminds/semver.
 *
 * @param given how many of the three numbers are written, before any x
 */
record VersionConstraint(String operator, Semver bound, int given) {
    private static final String NUMBER = "(\\d{1,18}+|[xX*])";
    private static final String VERSION =
            "v?" + NUMBER + "(?:\\." + NUMBER + ")?+(?:\\." + NUMBER + ")?+(-[-\\w.]++)?+(\\+[-\\w.]++)?+";
    private static final Pattern ONE =
            Pattern.compile("\\G\\s*(!=|>=|=>|<=|=<|~>|[=><~^]|)\\s*" + VERSION + "(?:\\s*$|\\s+|,(?!\\s*$))");
    private static final Pattern SPAN = Pattern.compile("(?<![^\\s|,])([^\\s|,]++)\\s++-\\s++([^\\s|,]++)");

    static boolean allows(String constraints, String version) {
        Matcher parts = ONE.matcher(version);
        if (!version.matches("v?\\d++(?:\\.\\d++){0,2}(?:[-+]\\S*+)?") || !parts.matches()) {
            throw TemplateFault.fails("semverCompare is given " + Node.of(version) + ", which is no version");
        }
        Semver actual = of(parts).bound();
        boolean allowed = false;
        for (String choice : SPAN.matcher(constraints).replaceAll(">=$1, <=$2").split("\\|\\|", -1)) {
            List<VersionConstraint> all = new ArrayList<>();
            int end = -1;
            for (Matcher one = ONE.matcher(choice); one.find(); end = one.end()) {
                all.add(of(one));
            }
            if (end != choice.length()) {
                throw TemplateFault.unsupported(
                        "the constraint " + Node.of(constraints), "write it as \">=1.2.3, <2\"");
            }
            allowed |= (actual.prerelease().isEmpty()
                            || all.stream()
                                    .anyMatch(one -> !one.bound().prerelease().isEmpty()))
                    && all.stream().allMatch(one -> one.allows(actual));
        }
        return allowed;
    }

    private static VersionConstraint of(Matcher parts) {
        long[] numbers = new long[3];
        int given = 0;
        while (given < 3
                && parts.group(given + 2) != null
                && Character.isDigit(parts.group(given + 2).charAt(0))) {
            numbers[given] = Long.parseLong(parts.group(given + 2));
            given++;
        }
        String strict = numbers[0] + "." + numbers[1] + "." + numbers[2] + Objects.toString(parts.group(5), "")
                + Objects.toString(parts.group(6), "");
        return new VersionConstraint(
                parts.group(1),
                Semver.parse(strict)
                        .orElseThrow(() -> TemplateFault.unsupported(
                                "the version " + Node.of(parts.group().strip()), "")),
                given);
    }

    private boolean allows(Semver version) {
        if (given == 0 && !operator.isEmpty() && !operator.equals(">=")) {
            throw TemplateFault.unsupported("the constraint " + operator + "*", "");
        }
        int order = version.compareTo(bound);
        // The order by the numbers that are written.
        int coarse = given == 3 ? order : Arrays.compare(numbers(version), 0, given, numbers(bound), 0, given);
        return switch (operator) {
            case "<" -> order < 0;
            case ">=", "=>" -> order >= 0;
            case ">" -> coarse > 0;
            case "<=", "=<" -> coarse <= 0;
            case "!=" -> coarse != 0 || (given == 2 && !version.prerelease().equals(bound.prerelease()));
            case "~", "~>" ->
                order >= 0
                        && (shares(version, Math.min(given, 2))
                                || (given == 3 && Arrays.equals(numbers(bound), new long[3])));
            case "^" ->
                order >= 0 && shares(version, Math.min(given, bound.major() > 0 ? 1 : bound.minor() > 0 ? 2 : 3));
            default -> order >= 0 && coarse == 0;
        };
    }

    private boolean shares(Semver version, int count) {
        return Arrays.equals(numbers(version), 0, count, numbers(bound), 0, count);
    }

    private static long[] numbers(Semver version) {
        return new long[] {version.major(), version.minor(), version.patch()};
    }
}
