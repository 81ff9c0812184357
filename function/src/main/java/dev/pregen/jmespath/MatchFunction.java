package dev.pregen.jmespath;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Semver;
import dev.pregen.formats.SemverRange;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;

/** Kyverno's functions that test a value against a pattern. */
enum MatchFunction implements Builtin {
    LABEL_MATCH(2),
    PATTERN_MATCH(2),
    REGEX_MATCH(2),
    REGEX_REPLACE_ALL(3),
    REGEX_REPLACE_ALL_LITERAL(3),
    SEMVER_COMPARE(2);

    private final int arity;

    MatchFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        return switch (this) {
            case LABEL_MATCH -> Node.of(isSubset(in.map(0), in.map(1)));
            case PATTERN_MATCH -> Node.of(Wildcard.matches(in.text(0), in.textOrNumber(1)));
            case REGEX_MATCH -> Node.of(RegexFunctions.find(in));
            case REGEX_REPLACE_ALL -> Node.of(RegexFunctions.replaceAll(in, true));
            case REGEX_REPLACE_ALL_LITERAL -> Node.of(RegexFunctions.replaceAll(in, false));
            case SEMVER_COMPARE -> Node.of(inRange(in));
        };
    }

    private static boolean isSubset(Mapping wanted, Mapping labels) {
        return wanted.keys().stream().allMatch(key -> wanted.find(key).equals(labels.get(key)));
    }

    /** Kyverno takes a malformed version for 0.0.0. */
    private static boolean inRange(Arguments in) {
        Semver version = Semver.parse(in.text(0)).orElse(Semver.ZERO);
        return SemverRange.parse(in.text(1))
                .orElseThrow(() -> in.invalid(
                        Sensitive.mark(in.get(1)) + " is not a range of versions, such as \">=1.2.0 <2.0.0\""))
                .contains(version);
    }
}
