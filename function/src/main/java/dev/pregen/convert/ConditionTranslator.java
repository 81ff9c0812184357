package dev.pregen.convert;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.conditions.Conditions.Comparison;
import dev.pregen.classic.conditions.Operator;
import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.formats.GoFloat;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.stream.Stream;

/** Preconditions, and the conditions of an exception, in CEL. */
record ConditionTranslator(ValueTranslator values) {
    /** Tests that must all hold, in any order: where the order decides between a skip and a failure, they are one. */
    List<Cel> translate(Conditions conditions) {
        List<Cel> all = conditions.all().stream().map(this::test).toList();
        Cel any = conditions
                .any()
                .map(some -> CelLogic.any(some.stream().map(this::test).toList()))
                .orElse(Cel.TRUE);
        Cel every = CelLogic.all(all);
        if (any.is(Bool.TRUE)) {
            return all.stream().noneMatch(Cel::mayFail) ? all : List.of(every);
        } else if (any.mayFail() && every.mayFail()) {
            // Kyverno evaluates all, which may fail, even if any is false.
            return List.of(Cel.of(
                    "[" + any.code() + ", " + every.code() + "] == [true, true]",
                    Level.RELATION,
                    CelType.BOOL,
                    List.of(any, every)));
        } else if (any.mayFail() || every.mayFail()) {
            return List.of(any.mayFail() ? CelLogic.and(any, every) : CelLogic.and(every, any));
        }
        return Stream.concat(Stream.of(any), all.stream()).toList();
    }

    private Cel test(Comparison condition) {
        return Inexpressible.at(condition.written().at(), () -> {
            Operator operator = condition.operator();
            Cel key = values.value(condition.key()).whole();
            Cel value = values.value(condition.value()).whole();
            if (key.constant().isPresent() && value.constant().isPresent()) {
                return Cel.scalar(Node.of(
                        operator.holds(key.constant().get(), value.constant().get())));
            } else if (key.code().contains("request.operation")
                    && value.constant()
                            .filter(constant -> constant.toString().contains("DELETE")
                                    && operator.holds(Node.of("DELETE"), constant))
                            .isPresent()) {
                throw new Inexpressible("a precondition that asks for DELETE");
            }
            Cel test = CelLogic.ifPresent(
                    key,
                    sure -> value.mayBeAbsent()
                            ? CelLogic.choice(
                                    value.present().needing(value.needs()),
                                    holds(sure, operator, value.assumed()),
                                    Cel.scalar(Node.of(operator == Operator.NOT_EQUALS))
                                            .after(sure))
                            : holds(sure, operator, value));
            return key.mayBeAbsent() && value.mayFail()
                    ? test.withNeeds(key.needs()).after(value.orNull())
                    : test.after(value.orNull());
        });
    }

    private Cel holds(Cel key, Operator operator, Cel value) {
        return switch (operator) {
            case EQUALS -> Amounts.equal(key, value);
            case NOT_EQUALS ->
                CelLogic.both(
                        key.type().is(Kind.ANY) ? key.dyn().compare("!=", Cel.NULL) : Cel.TRUE,
                        CelLogic.not(Amounts.equal(key, value)));
            case GREATER -> Amounts.order(key, ">", value);
            case GREATER_OR_EQUAL -> Amounts.order(key, ">=", value);
            case LESS -> Amounts.order(key, "<", value);
            case LESS_OR_EQUAL -> Amounts.order(key, "<=", value);
            case LONGER -> Amounts.orderOfDurations(key, ">", value);
            case LONGER_OR_EQUAL -> Amounts.orderOfDurations(key, ">=", value);
            case SHORTER -> Amounts.orderOfDurations(key, "<", value);
            case SHORTER_OR_EQUAL -> Amounts.orderOfDurations(key, "<=", value);
            case ANY_IN -> new Membership(value, "exists", true).of(key);
            case ALL_IN -> new Membership(value, "all", true).of(key);
            case ANY_NOT_IN -> new Membership(value, "exists", false).of(key);
            case ALL_NOT_IN -> new Membership(value, "all", false).of(key);
            case IN, NOT_IN -> {
                if (!key.type().isString() || !value.type().is(Kind.LIST)) {
                    throw new Inexpressible("In or NotIn of anything but a string and a list");
                }
                yield new Membership(value, "all", operator == Operator.IN).of(key);
            }
        };
    }

    /**
     * A set operator. Each side may hold wildcards, and numbers are compared as text.
     *
     * @param macro how many items of a list key must pass
     * @param wanted whether an item passes by being found
     */
    private record Membership(Cel value, String macro, boolean wanted) {
        Cel of(Cel key) {
            if (!value.type().is(Kind.LIST)) {
                return inString(key);
            }

            return switch (key.type().kind()) {
                case LIST -> eachPasses(key);
                case MAP -> Cel.FALSE;
                case ANY ->
                    CelLogic.choice(
                            key.hasType("list"),
                            eachPasses(key),
                            wanted
                                    ? passes(key)
                                    : CelLogic.both(
                                            CelLogic.both(
                                                    key.dyn().compare("!=", Cel.NULL),
                                                    CelLogic.not(key.hasType("map"))),
                                            passes(key)));
                default -> passes(key);
            };
        }

        private Cel eachPasses(Cel keys) {
            return keys.each(
                    CelType.BOOL,
                    macro,
                    "key",
                    passes(Cel.atom("key", keys.type().item())));
        }

        private Cel passes(Cel key) {
            Cel found = value.constant().isPresent()
                    ? inConstants(key, value.constant().get().list())
                    : inVariable(key);
            return wanted ? found : CelLogic.not(found);
        }

        private static Cel inConstants(Cel key, List<Node> values) {
            if (key.type().is(Kind.INT) && values.stream().allMatch(Int.class::isInstance)) {
                return CelLiterals.integer(key)
                        .compare("in", Cel.atom(Json.write(Sequence.of(values)), CelType.listOf(CelType.INT)));
            }
            List<String> texts = values.stream().map(Membership::printed).toList();
            if (key.type().is(Kind.BOOL)) {
                return WildcardTests.matchesAny(texts, Cel.call(CelType.NAME, "string", key));
            } else if (key.type().isToken()) {
                return WildcardTests.matchesAny(texts, key);
            }
            Cel text = key.as(CelType.TEXT);
            Cel fitsValue = Cel.strings(texts)
                    .each(
                            CelType.BOOL,
                            "exists",
                            "value",
                            WildcardTests.matches(text.withNeeds(List.of()), Cel.atom("value", CelType.TEXT)));
            // Without a wildcard among the values, the key's own wildcards cover equality too.
            Cel found = texts.isEmpty()
                    ? Cel.FALSE
                    : CelLogic.either(
                                    texts.stream().anyMatch(Wildcard::isPattern)
                                            ? WildcardTests.matchesAny(texts, text)
                                            : Cel.FALSE,
                                    fitsValue)
                            .needing(key.needs());
            if (key.type().isString()) {
                return found;
            } else if (key.type().is(Kind.ANY) && texts.stream().noneMatch(Membership::mayFitOtherThanString)) {
                return CelLogic.both(key.hasType("string"), found);
            }
            throw new Inexpressible("a set operator that would compare numbers, lists or maps as text");
        }

        private static String printed(Node value) {
            if (value instanceof Text || value instanceof Bool) {
                return value instanceof Text ? value.text() : value.toString();
            } else if (value instanceof Int whole) {
                return GoFloat.format((double) whole.value());
            }
            throw new Inexpressible("a set that holds " + value.typeName());
        }

        /** Whether it could fit the text that Go prints for a number, a boolean, null, a list or a map. */
        private static boolean mayFitOtherThanString(String pattern) {
            return pattern.matches("(?s)([-0-9*?\\[<]|map\\[).*|(m|ma|map)[*?].*")
                    || Wildcard.matches(pattern, "true")
                    || Wildcard.matches(pattern, "false");
        }

        private Cel inVariable(Cel key) {
            if (!key.type().isString() || !value.type().item().isString()) {
                throw new Inexpressible("a set operator on variables that need not hold strings");
            }
            Cel item = Cel.atom("value", value.type().item());
            return key.type().isToken() && item.type().isToken()
                    ? key.compare("in", value)
                    : value.each(
                                    CelType.BOOL,
                                    "exists",
                                    "value",
                                    CelLogic.either(WildcardTests.matches(item, key), WildcardTests.matches(key, item)))
                            .after(key);
        }

        /** A value that is a string is a wildcard, unless it is a range or JSON. */
        private Cel inString(Cel key) {
            String text = value.constant().map(Node::text).orElse("");
            if (!key.type().isString()
                    || !text.matches("(?s)[A-Za-z*?].*")
                    || Json.tryParse(text).isPresent()) {
                throw new Inexpressible("a set operator whose value is a range, JSON, or need not be a list");
            }
            Cel found = WildcardTests.matches(text, key);
            return wanted ? found : CelLogic.not(found);
        }
    }
}
