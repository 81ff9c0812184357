package dev.pregen.classic.conditions;

import dev.pregen.classic.conditions.SetOperators.Membership;
import dev.pregen.classic.conditions.SetOperators.Quantifier;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.util.List;
import java.util.stream.Stream;

/** The operators of a condition. */
public enum Operator {
    EQUALS("Equals"),
    NOT_EQUALS("NotEquals"),
    ANY_IN("AnyIn"),
    ALL_IN("AllIn"),
    ANY_NOT_IN("AnyNotIn"),
    ALL_NOT_IN("AllNotIn"),
    GREATER("GreaterThan"),
    GREATER_OR_EQUAL("GreaterThanOrEquals"),
    LESS("LessThan"),
    LESS_OR_EQUAL("LessThanOrEquals"),
    LONGER("DurationGreaterThan"),
    LONGER_OR_EQUAL("DurationGreaterThanOrEquals"),
    SHORTER("DurationLessThan"),
    SHORTER_OR_EQUAL("DurationLessThanOrEquals"),
    IN("In"),
    NOT_IN("NotIn");

    /** The names that every API version accepts. */
    static final List<String> CURRENT = Stream.of(values())
            .filter(operator -> operator != IN && operator != NOT_IN)
            .map(operator -> operator.word)
            .toList();

    private final String word;

    Operator(String word) {
        this.word = word;
    }

    /** The operator of a name that the schema has accepted. Equal and NotEqual are old spellings. */
    public static Operator named(String name) {
        return Stream.of(values())
                .filter(operator -> operator.word.equals(name) || operator.word.equals(name + "s"))
                .findFirst()
                .orElseThrow();
    }

    public boolean holds(Node key, Node value) {
        if (key instanceof Null) {
            return false;
        }
        return switch (this) {
            case EQUALS -> Comparisons.equal(key, value);
            case NOT_EQUALS -> !Comparisons.equal(key, value);
            case ANY_IN -> SetOperators.holds(key, value, Quantifier.ANY, Membership.IN);
            case ALL_IN -> SetOperators.holds(key, value, Quantifier.ALL, Membership.IN);
            case ANY_NOT_IN -> SetOperators.holds(key, value, Quantifier.ANY, Membership.NOT_IN);
            case ALL_NOT_IN -> SetOperators.holds(key, value, Quantifier.ALL, Membership.NOT_IN);
            case IN -> SetOperators.holdsDeprecated(key, value, Membership.IN);
            case NOT_IN -> SetOperators.holdsDeprecated(key, value, Membership.NOT_IN);
            case GREATER -> Comparisons.compare(key, value).orElse(0) > 0;
            case GREATER_OR_EQUAL -> Comparisons.compare(key, value).orElse(-1) >= 0;
            case LESS -> Comparisons.compare(key, value).orElse(0) < 0;
            case LESS_OR_EQUAL -> Comparisons.compare(key, value).orElse(1) <= 0;
            case LONGER -> Comparisons.compareDurations(key, value).orElse(0) > 0;
            case LONGER_OR_EQUAL -> Comparisons.compareDurations(key, value).orElse(-1) >= 0;
            case SHORTER -> Comparisons.compareDurations(key, value).orElse(0) < 0;
            case SHORTER_OR_EQUAL -> Comparisons.compareDurations(key, value).orElse(1) <= 0;
        };
    }
}
