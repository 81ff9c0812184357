package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.GoDuration;
import dev.pregen.formats.GoFloat;
import dev.pregen.krm.Quantity;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalLong;

/** The two sides of an operation. Each is a number, a quantity or a duration, and a string is tried in that order. */
final class Arithmetic {
    private sealed interface Operand {}

    private record Scalar(double value) implements Operand {}

    private record Amount(Quantity quantity) implements Operand {}

    private record Span(long nanos) implements Operand {}

    private final Arguments in;
    private final Operand left;
    private final Operand right;

    Arithmetic(Arguments in, Node left, Node right) {
        this.in = in;
        this.left = read(in, left);
        this.right = read(in, right);
    }

    private static Operand read(Arguments in, Node value) {
        if (JmesValues.isNumber(value)) {
            return new Scalar(JmesValues.number(value));
        }
        Optional<Quantity> quantity = Quantity.parse(value.text());
        if (quantity.isPresent()) {
            return new Amount(quantity.get());
        }
        OptionalLong nanos = GoDuration.parse(value.text());
        if (nanos.isPresent()) {
            return new Span(nanos.getAsLong());
        }
        throw in.invalid((value instanceof Text ? Sensitive.mark(value) : value.typeName())
                + " is not a number, a quantity or a duration");
    }

    Node add() {
        if (left instanceof Scalar a && right instanceof Scalar b) {
            return in.finite(a.value() + b.value());
        } else if (left instanceof Amount a && right instanceof Amount b) {
            return Node.of(a.quantity().add(b.quantity()).toString());
        } else if (left instanceof Span a && right instanceof Span b) {
            return duration(BigDecimal.valueOf(a.nanos()).add(BigDecimal.valueOf(b.nanos())));
        }
        throw mismatch();
    }

    Node subtract() {
        if (left instanceof Scalar a && right instanceof Scalar b) {
            return in.finite(a.value() - b.value());
        } else if (left instanceof Amount a && right instanceof Amount b) {
            return Node.of(a.quantity().subtract(b.quantity()).toString());
        } else if (left instanceof Span a && right instanceof Span b) {
            return duration(BigDecimal.valueOf(a.nanos()).subtract(BigDecimal.valueOf(b.nanos())));
        }
        throw mismatch();
    }

    /** The right side must be the number. */
    Node multiply() {
        if (left instanceof Scalar a && right instanceof Scalar b) {
            return in.finite(a.value() * b.value());
        } else if (left instanceof Amount a && right instanceof Scalar b) {
            return like(a, a.quantity().value().multiply(decimal(b)));
        } else if (left instanceof Span a && right instanceof Scalar b) {
            return seconds(GoDuration.seconds(a.nanos()) * b.value());
        }
        throw mismatch();
    }

    Node divide() {
        double divisor = divisor();
        if (left instanceof Amount a && right instanceof Scalar b) {
            // Kyverno keeps only as many places as the finer side is stored with, so '1' by 3 is "0".
            BigDecimal dividend = a.quantity().value();
            return like(
                    a,
                    dividend.divide(
                            decimal(b), Math.max(dividend.scale(), decimal(b).scale()), RoundingMode.DOWN));
        } else if (left instanceof Span && right instanceof Scalar) {
            return seconds(approximate(left) / divisor);
        } else if (left.getClass() == right.getClass()) {
            return in.finite(approximate(left) / divisor);
        }
        throw mismatch();
    }

    Node modulo() {
        if (left.getClass() != right.getClass()) {
            throw mismatch();
        }
        double divisor = divisor();
        if (left instanceof Span a && right instanceof Span b) {
            return Node.of(GoDuration.format(a.nanos() % b.nanos()));
        }
        long remainder = whole(approximate(left)) % whole(divisor);
        return left instanceof Amount a ? like(a, BigDecimal.valueOf(remainder)) : Node.of(remainder);
    }

    private double divisor() {
        double divisor = approximate(right);
        if (divisor == 0) {
            throw in.invalid("the divisor is zero");
        }
        return divisor;
    }

    private long whole(double value) {
        if (Double.isFinite(value) && Node.number(value) instanceof Int whole) {
            return whole.value();
        }
        throw in.invalid("both sides must be whole numbers");
    }

    /** In Go's own steps, whose rounding shows in the result: '300m' by '100m' is not quite 3. */
    private static double approximate(Operand operand) {
        if (operand instanceof Amount amount) {
            BigDecimal value = amount.quantity().value();
            double power =
                    BigDecimal.ONE.scaleByPowerOfTen(Math.abs(value.scale())).doubleValue();
            return value.unscaledValue().doubleValue() * (value.scale() > 0 ? 1 / power : power);
        }
        return operand instanceof Span span ? GoDuration.seconds(span.nanos()) : ((Scalar) operand).value();
    }

    private static BigDecimal decimal(Scalar number) {
        return Quantity.parse(GoFloat.format(number.value())).orElseThrow().value();
    }

    private static Node like(Amount model, BigDecimal value) {
        return Node.of(model.quantity().withValue(value).toString());
    }

    private Node seconds(double seconds) {
        return duration(new BigDecimal(JmesValues.number(in.finite(seconds * 1e9))));
    }

    private Node duration(BigDecimal nanos) {
        if (nanos.toBigInteger().bitLength() >= Long.SIZE) {
            throw in.refusal(
                    PolicyCode.LIMIT_EXCEEDED, "the result is longer than the 292 years that a duration can hold", "");
        }
        return Node.of(GoDuration.format(nanos.longValue()));
    }

    private JmesPathException mismatch() {
        return in.invalid(
                "cannot combine " + name(left) + " with " + name(right),
                left instanceof Amount || right instanceof Amount
                        ? "strings such as '5' and '30m' are quantities; write a number as `5` or to_number('5'), and minutes as '30m0s'"
                        : "");
    }

    private static String name(Operand operand) {
        return operand instanceof Scalar ? "a number" : operand instanceof Amount ? "a quantity" : "a duration";
    }
}
