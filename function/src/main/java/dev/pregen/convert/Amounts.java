package dev.pregen.convert;

import dev.pregen.convert.CelType.Kind;
import dev.pregen.formats.GoDuration;
import dev.pregen.formats.GoFloat;
import dev.pregen.formats.Semver;
import dev.pregen.krm.Quantity;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Kyverno's equality and order, which read a string as a duration, a quantity, a number or a version if they can. */
final class Amounts {
    private static final String DURATION = "^[-+]?(([0-9]+[.]?[0-9]*|[.][0-9]+)(ns|us|µs|μs|ms|s|m|h))+$";
    private static final String NUMERAL = "^[-+]?(?:(D[.]?|D[.]D|[.]D)([eE][-+]?D)?|0[xX](H+[.]?H*|[.]H+)[pP][-+]?D)$"
            .replace("D", "[0-9](_?[0-9])*")
            .replace("H", "[[:xdigit:]]");

    private Amounts() {}

    static Cel isNumeral(Cel text) {
        return text.method(CelType.BOOL, "matches", Cel.string(NUMERAL));
    }

    /** Not for "0", which Kyverno takes for a number. */
    private static Cel isDuration(Cel text) {
        return text.method(CelType.BOOL, "matches", Cel.string(DURATION));
    }

    private static Cel isQuantity(Cel text) {
        return Cel.call(CelType.BOOL, "isQuantity", text);
    }

    /** Kubernetes also takes a bare suffix for a quantity, but Equals does not. */
    private static Cel equalsAsQuantity(Cel text) {
        return CelLogic.both(text.method(CelType.BOOL, "matches", Cel.string("^[-+.0-9]")), isQuantity(text));
    }

    private static Cel duration(Cel text) {
        return Cel.call(CelType.ANY, "duration", text);
    }

    private static Cel compared(String type, Cel left, String operator, Cel right) {
        return Cel.call(CelType.ANY, type, left)
                .method(CelType.INT, "compareTo", Cel.call(CelType.ANY, type, right))
                .compare(operator, Cel.integer(0));
    }

    /** A constant as a duration, for which a number is whole seconds. */
    private static Optional<Cel> asDuration(Node value) {
        if (value instanceof Text) {
            return GoDuration.parse(value.text()).isPresent() && !value.text().equals("0")
                    ? Optional.of(duration(Cel.scalar(value)))
                    : Optional.empty();
        }
        return asNumber(value).map(number -> duration(Cel.string(number.longValue() + "s")));
    }

    private static Optional<Double> asNumber(Node value) {
        return GoFloat.parse(value instanceof Int || value instanceof Real ? value.toString() : value.text()).stream()
                .boxed()
                .findFirst();
    }

    private static Cel numbers(Cel key, String operator, double value) {
        Cel number = Cel.scalar(Node.number(value));
        return (key.type().agreesWith(number.type()) ? key : key.dyn()).compare(operator, number);
    }

    /** A test that depends on the key's type, and is false for a key that is neither a string nor a number. */
    private static Cel byType(Cel key, UnaryOperator<Cel> ofString, UnaryOperator<Cel> ofNumber) {
        if (key.type().is(Kind.ANY)) {
            return CelLogic.either(
                    CelLogic.both(key.hasType("string").withNeeds(List.of()), ofString.apply(key.as(CelType.TEXT))),
                    CelLogic.both(
                            CelLogic.either(key.hasType("int"), key.hasType("double"))
                                    .withNeeds(List.of()),
                            ofNumber.apply(key.as(CelType.NUMBER))));
        }
        return key.type().isString() ? ofString.apply(key) : key.type().isNumber() ? ofNumber.apply(key) : Cel.FALSE;
    }

    static Cel equal(Cel key, Cel value) {
        if (value.constant().isEmpty()) {
            return equalToVariable(key, value);
        }
        Node constant = value.constant().get();
        String text = constant.text();
        boolean amount = asNumber(constant).isPresent()
                || asDuration(constant).isPresent()
                || Quantity.parse(text).isPresent();
        if (!amount && !Wildcard.isPattern(text)) {
            return (key.type().agreesWith(value.type()) ? key : key.dyn())
                    .compare("==", constant instanceof Text ? Cel.scalar(constant) : value);
        }
        return byType(
                key,
                string -> equalToConstant(string, constant),
                number -> asNumber(constant)
                        .map(other -> numbers(number, "==", other))
                        .orElse(Cel.FALSE));
    }

    private static Cel equalToConstant(Cel key, Node value) {
        String text = value.text();
        Cel asDurations = asDuration(value)
                .map(other -> CelLogic.both(isDuration(key), duration(key).compare("==", other)))
                .orElse(Cel.FALSE);
        if (Quantity.parse(text).isPresent()) {
            Cel asQuantities = CelLogic.both(equalsAsQuantity(key), compared("quantity", key, "==", Cel.string(text)));
            return CelLogic.either(
                    text.matches("[-+.0-9].*") ? asDurations : WildcardTests.matches(text, key), asQuantities);
        } else if (asDuration(value).isPresent()) {
            return asDurations;
        }
        Cel fits = WildcardTests.matches(text, key);
        boolean mayFitQuantity = text.matches("[-+.0-9*?][-+.0-9*?numkKMGTPEei]*");
        return mayFitQuantity ? CelLogic.both(fits, CelLogic.not(equalsAsQuantity(key))) : fits;
    }

    private static Cel equalToVariable(Cel key, Cel value) {
        CelType type = key.type();
        if (type.isString() && value.type().isString()) {
            if (key.code().equals(value.code())) {
                return Cel.TRUE;
            }
            Cel asDurations = CelLogic.both(
                    CelLogic.both(isDuration(key), isDuration(value)),
                    duration(key).compare("==", duration(value)));
            Cel asQuantities = CelLogic.both(
                    CelLogic.both(equalsAsQuantity(key), isQuantity(value)), compared("quantity", key, "==", value));
            Cel fits = WildcardTests.matches(value, key);
            Cel asTexts = value.type().isToken() ? fits : CelLogic.both(fits, CelLogic.not(equalsAsQuantity(key)));
            return CelLogic.or(asTexts, CelLogic.either(asDurations, asQuantities))
                    .after(value.type().isToken() ? Cel.TRUE : value);
        } else if ((type.isNumber() && value.type().isNumber())
                || type.is(Kind.BOOL)
                || type.is(Kind.LIST)
                || type.is(Kind.MAP)) {
            return key.dyn().compare("==", value);
        }
        throw new Inexpressible("Equals of two variables whose types are not known");
    }

    static Cel order(Cel key, String operator, Cel value) {
        if (value.constant().isEmpty()) {
            if (key.type().isNumber() && value.type().isNumber()) {
                return key.dyn().compare(operator, value);
            }
            throw new Inexpressible("an order of two variables that need not be numbers");
        }
        Node constant = value.constant().get();
        return byType(
                key,
                text -> orderOfText(text, operator, constant),
                number -> orderOfNumber(number, operator, constant));
    }

    private static Cel orderOfNumber(Cel key, String operator, Node value) {
        return value instanceof Text && asDuration(value).isPresent()
                ? seconds(key).compare(operator, asDuration(value).get())
                : asNumber(value).map(number -> numbers(key, operator, number)).orElse(Cel.FALSE);
    }

    private static Cel seconds(Cel number) {
        return duration(CelLiterals.concat(
                List.of(Cel.call(CelType.TEXT, "string", Cel.call(CelType.INT, "int", number)), Cel.string("s"))));
    }

    /** The first reading that fits both sides decides, so the chain is built from the last. */
    private static Cel orderOfText(Cel key, String operator, Node value) {
        Cel order = Cel.FALSE;
        if (Semver.parse(value.text()).isPresent()) {
            order = CelLogic.both(
                    Cel.call(CelType.BOOL, "isSemver", key), compared("semver", key, operator, Cel.scalar(value)));
        }
        order = CelLogic.either(
                CelLogic.both(
                        isNumeral(key).withNeeds(List.of()),
                        orderOfNumber(Cel.call(CelType.NUMBER, "double", key), operator, value)),
                order);
        if (Quantity.parse(value.text()).isPresent()) {
            order = CelLogic.choice(isQuantity(key), compared("quantity", key, operator, Cel.scalar(value)), order);
        }
        Optional<Cel> span = asDuration(value);
        return span.isPresent()
                ? CelLogic.choice(isDuration(key), duration(key).compare(operator, span.get()), order)
                : order;
    }

    /** The Duration operators, to which "0" is a duration too. */
    static Cel orderOfDurations(Cel key, String operator, Cel value) {
        Cel span = value.constant()
                .flatMap(constant -> asDuration(constant.text().equals("0") ? Node.of(0) : constant))
                .orElseThrow(() -> new Inexpressible("a Duration operator whose value is not a plain duration"));
        return byType(
                key,
                text -> CelLogic.both(
                        CelLogic.either(isDuration(text), WildcardTests.isOneOf(List.of("0", "+0", "-0"), text)),
                        duration(text).compare(operator, span)),
                number -> seconds(number).compare(operator, span));
    }
}
