package dev.pregen.convert;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A CEL expression that stands for a classic value. JMESPath gives null in many places where CEL fails, so the code
 * is the value only while {@link #presence} holds, and fails otherwise. A use that needs a value takes the code as it
 * is, and so gets no guard.
 *
 * @param level how tightly the code binds
 * @param dynamic whether CEL's checker surely takes it for dyn
 * @param constant its value, if no trigger changes it
 * @param needs what must hold, or the classic rule fails
 * @param presence tests that must hold, or the classic value is null
 * @param optional the same path written with {@code .?}, or ""
 */
record Cel(String code, Level level, CelType type, boolean dynamic, Optional<Node> constant, List<Need> needs, List<String> presence, String optional) {
    static final Cel TRUE = scalar(Bool.TRUE);
    static final Cel FALSE = scalar(Bool.FALSE);
    static final Cel NULL = scalar(Null.NULL);

    /** CEL's operators, from the loosest. */
    enum Level {
        CHOICE,
        OR,
        AND,
        RELATION,
        SUM,
        UNARY,
        ATOM
    }

    /**
     * One way to fail.
     *
     * @param test what is true if it does not fail; or, if CEL cannot ask that, any text that tells it from others
     * @param apart whether it fails outside the expression, where no projection forgives it
     */
    record Need(String test, boolean testable, boolean apart) {}

    static Cel atom(String code, CelType type) {
        return of(code, Level.ATOM, type, List.of());
    }

    /** Code that evaluates all its operands. */
    static Cel of(String code, Level level, CelType type, List<Cel> operands) {
        List<Need> needs = operands.stream().flatMap(operand -> operand.required().needs.stream()).distinct().toList();
        return new Cel(code, level, type, false, Optional.empty(), needs, List.of(), "");
    }

    static Cel scalar(Node value) {
        CelType type = value instanceof Text ? CelType.ofText(value.text())
                : value instanceof Int ? CelType.INT
                : value instanceof Real ? CelType.NUMBER : value instanceof Bool ? CelType.BOOL : CelType.ANY;
        String code = value instanceof Real real ? Double.toString(real.value()) : value instanceof Text ? quoted(value) : Json.write(value);
        return atom(code, type).withConstant(value);
    }

    /** Single quotes need no escape in YAML's double ones. */
    private static String quoted(Node text) {
        String json = Json.write(text);
        return "'" + json.substring(1, json.length() - 1).replace("\\\"", "\"").replace("'", "\\'") + "'";
    }

    static Cel string(String text) {
        return scalar(Node.of(text));
    }

    static Cel integer(long value) {
        return scalar(Node.of(value));
    }

    static Cel strings(List<String> texts) {
        return atom(texts.stream().map(text -> string(text).code).collect(Collectors.joining(", ", "[", "]")), CelType.listOf(CelType.TEXT));
    }

    static Cel call(CelType type, String function, Cel... arguments) {
        return of(function + arguments(arguments), Level.ATOM, type, List.of(arguments));
    }

    private static String arguments(Cel... arguments) {
        return Stream.of(arguments).map(Cel::code).collect(Collectors.joining(", ", "(", ")"));
    }

    Cel method(CelType result, String name, Cel... arguments) {
        List<Cel> operands = Stream.concat(Stream.of(this), Stream.of(arguments)).toList();
        return of(at(Level.ATOM) + "." + name + arguments(arguments), Level.ATOM, result, operands);
    }

    /** A macro such as {@code map}, whose body is evaluated only if the list has items. */
    Cel each(CelType result, String macro, String variable, Cel body) {
        return of(at(Level.ATOM) + "." + macro + "(" + variable + ", " + body.code + ")", Level.ATOM, result, List.of(this)).sometimes(body);
    }

    Cel compare(String operator, Cel other) {
        return of(at(Level.SUM) + " " + operator + " " + other.at(Level.SUM), Level.RELATION, CelType.BOOL, List.of(this, other));
    }

    /** A sum, or a product of atoms. */
    Cel arithmetic(CelType result, String operator, Cel other) {
        return of(at(operator.equals("+") ? Level.SUM : Level.UNARY) + " " + operator + " " + other.at(Level.UNARY), Level.SUM, result, List.of(this, other));
    }

    Cel hasType(String name) {
        return call(CelType.ANY, "type", this).compare("==", atom(name, CelType.ANY));
    }

    /** The code as the operand of something that binds this tightly. */
    String at(Level wanted) {
        return level.compareTo(wanted) < 0 ? "(" + code + ")" : code;
    }

    boolean is(Node value) {
        return constant.equals(Optional.of(value));
    }

    boolean mayFail() {
        return !needs.isEmpty();
    }

    boolean mayBeAbsent() {
        return !presence.isEmpty();
    }

    Cel as(CelType other) {
        return new Cel(code, level, other, dynamic, constant, needs, presence, optional);
    }

    Cel withConstant(Node value) {
        return new Cel(code, level, type, dynamic, Optional.of(value), needs, presence, optional);
    }

    Cel withDynamic(boolean known) {
        return new Cel(code, level, type, known, constant, needs, presence, optional);
    }

    Cel withNeeds(List<Need> all) {
        return new Cel(code, level, type, dynamic, constant, all.stream().distinct().toList(), presence, optional);
    }

    Cel needing(List<Need> more) {
        return withNeeds(Stream.concat(needs.stream(), more.stream()).toList());
    }

    Cel needing(Cel test) {
        return needing(List.of(new Need(test.at(Level.AND), true, false)));
    }

    /** For a context entry or a nested variable, which is worked out apart from the expression that uses it. */
    Cel unforgiven() {
        return withNeeds(needs.stream().map(need -> new Need(need.test(), need.testable(), true)).toList());
    }

    Cel fallible() {
        return needing(List.of(new Need(code, false, false)));
    }

    /** Notes that a part is evaluated only in some cases, so that its tests no longer tell whether the whole fails. */
    Cel sometimes(Cel part) {
        return needing(part.needs.stream().filter(need -> !needs.contains(need)).map(need -> new Need("sometimes " + need.test(), false, need.apart())).toList());
    }

    Cel withPresence(List<String> tests, String path) {
        return new Cel(code, level, type, dynamic, tests.isEmpty() ? constant : Optional.empty(), needs, tests.stream().distinct().toList(), path);
    }

    /** This value, which is null unless the test holds too. The code must fail if it does not. */
    Cel onlyIf(Cel test) {
        return test.is(Bool.TRUE) ? this : withPresence(Stream.concat(presence.stream(), Stream.of(test.at(Level.AND))).toList(), "");
    }

    /** This value, which was made from another, and is null where that one is. */
    Cel within(Cel source) {
        return withPresence(Stream.concat(source.presence.stream(), presence.stream()).toList(), "");
    }

    /** For a use that fails on null. */
    Cel required() {
        return assumed().needing(presence.stream().map(test -> new Need(test, true, false)).toList());
    }

    /** For a use that {@link #present} guards. */
    Cel assumed() {
        return withPresence(List.of(), "");
    }

    Cel present() {
        return presence.isEmpty() ? TRUE : of(String.join(" && ", presence), Level.AND, CelType.BOOL, List.of());
    }

    /** For a use that takes null too. */
    Cel orNull() {
        return orElse(NULL);
    }

    Cel orElse(Cel other) {
        if (presence.isEmpty()) {
            return this;
        } else if (presence.equals(List.of(optional + ".hasValue()")) && (dynamic || type.agreesWith(other.type))) {
            return of(optional + ".orValue(" + other.code + ")", Level.ATOM, type.or(other.type), List.of(assumed())).sometimes(other);
        }
        return CelLogic.choice(present().needing(needs), assumed(), other);
    }

    Cel dyn() {
        return dynamic ? this : new Cel("dyn(" + code + ")", Level.ATOM, type, true, constant, needs, presence, "");
    }

    /** This value, which also fails if another does that the classic rule works out first. */
    Cel after(Cel first) {
        if (!first.mayFail()) {
            return this;
        }
        UnaryOperator<String> forced = body -> "[" + first.code + "].map(needed, " + body + ")[0]";
        boolean evaluated = needs.containsAll(first.needs);
        Cel value = evaluated ? this : of(forced.apply(code), Level.ATOM, type, List.of(first, assumed()));
        return value.withPresence(presence.isEmpty() ? presence : List.of(forced.apply(present().code)), "");
    }

    /** This value where one is needed that can be compared or written as a whole. */
    Cel whole() {
        if (type.partial()) {
            throw new Inexpressible("the whole of a request, a ConfigMap entry or an API list");
        }
        return this;
    }

    /** This value, which fails unless the test holds. The test calls the value {@code value}. */
    Cel failingUnless(UnaryOperator<Cel> test) {
        String kept = test.apply(atom("value", type)).code;
        return of("[" + code + "].filter(value, " + kept + ")[0]", Level.ATOM, type, List.of(this)).needing(test.apply(assumed())).withDynamic(dynamic);
    }
}
