package dev.pregen.gotemplate;

import dev.pregen.formats.GoFloat;
import dev.pregen.gotemplate.TemplateFunction.Given;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.regex.Pattern;

/** sprig's arithmetic. It takes any value, and what is no number counts as 0. */
final class SprigNumbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:0|[1-9][0-9]{0,17})");

    /** What sprig and slim-sprig may read differently: 010, 0x1f, 1.0 and 1_000. */
    private static final Pattern OTHER_NUMBER =
            Pattern.compile("[-+]?(?:[0-9][0-9_]*+(?:\\.0*+)?|0[xXoObB][0-9a-fA-F_.]*+)");

    private SprigNumbers() {}

    static void addTo(FunctionTable table) {
        table.add("int", "a", in -> whole(in, in.get(0)));
        table.add("int64", "a", in -> new Int64(whole(in, in.get(0))));
        table.add(
                "atoi",
                "s",
                in -> in.text(0).matches("[-+]?[0-9]++")
                        ? whole(in, in.text(0).replaceFirst("^([-+]?)0+(?=.)", "$1"))
                        : 0L);
        table.add("float64", "a", SprigNumbers::real);
        table.add("floor", "a", in -> Math.floor(real(in)));
        table.add("ceil", "a", in -> Math.ceil(real(in)));
        table.add("add1", "a", in -> new Int64(whole(in, in.get(0)) + 1));
        table.add("add", "a*", in -> fold(in, Long::sum));
        table.add("sub", "aa", in -> fold(in, (a, b) -> a - b));
        table.add("mul", "aa*", in -> fold(in, (a, b) -> a * b));
        table.add("div", "aa", in -> fold(in, (a, b) -> a / divisor(in, b)));
        table.add("mod", "aa", in -> fold(in, (a, b) -> a % divisor(in, b)));
        table.add("max", "aa*", in -> fold(in, Math::max));
        table.add("min", "aa*", in -> fold(in, Math::min));
        table.add("until", "i", in -> steps(0, in.whole(0), in.whole(0) < 0 ? -1 : 1));
        table.add("untilStep", "iii", in -> steps(in.whole(0), in.whole(1), in.whole(2)));
    }

    static long whole(Given in, Object value) {
        if (value instanceof String text && DECIMAL.matcher(text).matches()) {
            return Long.parseLong(text);
        } else if ((value instanceof String text && OTHER_NUMBER.matcher(text).matches())
                || (value instanceof Double number && Math.abs(number) >= 0x1p63)) {
            throw in.unsupported("of " + GoValues.node(value));
        } else if (value instanceof Double number) {
            return number.longValue();
        }
        return GoValues.isWhole(value) ? GoValues.whole(value) : value.equals(true) ? 1 : 0;
    }

    private static double real(Given in) {
        if (in.get(0) instanceof String text) {
            if (text.matches("(?i)[-+]?(?:inf|infinity|nan)")) {
                throw in.unsupported("of " + Node.of(text));
            }
            return GoFloat.parse(text).orElse(0);
        }
        return in.get(0) instanceof Double number ? number : (double) whole(in, in.get(0));
    }

    private static Int64 fold(Given in, LongBinaryOperator operator) {
        return new Int64(in.values().stream()
                .mapToLong(value -> whole(in, value))
                .reduce(operator)
                .orElse(0));
    }

    private static long divisor(Given in, long value) {
        if (value == 0) {
            throw in.fails("divides by zero");
        }
        return value;
    }

    private static Slice steps(long start, long stop, long step) {
        List<Long> numbers = new ArrayList<>();
        StepLimit.checkLength(step == 0 ? 0 : ((double) stop - (double) start) / (double) step);
        for (long i = start; step > 0 ? i < stop : step < 0 && i > stop; i += step) {
            numbers.add(i);
            StepLimit.checkLength(numbers.size());
        }
        return Slice.of(Slice.Kind.TYPED, numbers);
    }
}
