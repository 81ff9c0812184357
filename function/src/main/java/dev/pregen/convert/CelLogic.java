package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.yaml.Node.Bool;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Conditions that fail exactly where the classic ones do. CEL's {@code &&} and {@code ||} ignore a failure on their
 * left if the right decides, so a left side that may fail is written with {@code ?:}.
 */
final class CelLogic {
    private CelLogic() {}

    static Cel and(Cel left, Cel right) {
        return left.mayFail() && !right.is(Bool.TRUE) ? choice(left, right, Cel.FALSE) : both(left, right);
    }

    static Cel or(Cel left, Cel right) {
        return left.mayFail() && !right.is(Bool.FALSE) ? choice(left, Cel.TRUE, right) : either(left, right);
    }

    /** A plain {@code &&}, for two tests of one value, which fail together. */
    static Cel both(Cel left, Cel right) {
        return join(left, right, Level.AND, Bool.TRUE);
    }

    /** A plain {@code ||}, as {@link #both}. */
    static Cel either(Cel left, Cel right) {
        return join(left, right, Level.OR, Bool.FALSE);
    }

    private static Cel join(Cel left, Cel right, Level level, Bool neutral) {
        if (left.constant().isPresent()) {
            return left.is(neutral) ? right : left;
        } else if (right.is(neutral) || left.code().equals(right.code())) {
            return left;
        } else if (right.constant().isPresent() && !left.mayFail()) {
            return right;
        } else if (right.constant().isPresent()) {
            return choice(left, right, right);
        }
        String code = left.at(level) + (level == Level.AND ? " && " : " || ") + right.at(level);
        return Cel.of(code, level, CelType.BOOL, List.of(left)).sometimes(right);
    }

    static Cel all(List<Cel> tests) {
        return fold(tests, Cel.TRUE, CelLogic::and);
    }

    static Cel any(List<Cel> tests) {
        return fold(tests, Cel.FALSE, CelLogic::or);
    }

    private static Cel fold(List<Cel> tests, Cel neutral, BinaryOperator<Cel> operator) {
        Cel result = neutral;
        for (int i = tests.size() - 1; i >= 0; i--) {
            result = operator.apply(tests.get(i), result);
        }
        return result;
    }

    static Cel not(Cel test) {
        if (test.constant().isPresent()) {
            return test.is(Bool.TRUE) ? Cel.FALSE : Cel.TRUE;
        }
        Matcher equality = Pattern.compile("([\\w.]+) == ('[\\w.-]*')").matcher(test.code());
        return equality.matches()
                ? Cel.of(equality.group(1) + " != " + equality.group(2), Level.RELATION, CelType.BOOL, List.of(test))
                : Cel.of("!" + test.at(Level.ATOM), Level.UNARY, CelType.BOOL, List.of(test));
    }

    /** {@code test ? yes : no}, of values that are never absent. */
    static Cel choice(Cel test, Cel yes, Cel no) {
        if (test.constant().isPresent()) {
            return test.is(Bool.TRUE) ? yes : no;
        }
        boolean agree = yes.type().agreesWith(no.type()) || yes.dynamic() || no.dynamic();
        String code = test.at(Level.OR) + " ? " + (agree ? yes : yes.dyn()).at(Level.OR) + " : " + no.code();
        return Cel.of(code, Level.CHOICE, yes.type().or(no.type()), List.of(test))
                .sometimes(yes)
                .sometimes(no);
    }

    /** A test of a value, which is false if the value is null. */
    static Cel ifPresent(Cel value, UnaryOperator<Cel> test) {
        Cel holds = test.apply(value.assumed());
        if (holds.constant().isPresent()) {
            return holds.is(Bool.TRUE) && value.mayBeAbsent()
                    ? value.present().needing(value.needs())
                    : holds.after(value.orNull());
        }
        return both(value.present(), holds).withNeeds(holds.needs());
    }
}
