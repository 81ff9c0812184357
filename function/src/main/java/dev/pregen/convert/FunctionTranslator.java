package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.formats.GoDuration;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A call of a JMESPath function in CEL, for the functions and argument types where the two agree. */
record FunctionTranslator(String name, List<Cel> arguments, CelLiterals literals) {
    Cel translate() {
        return switch (name) {
            case "base64_decode" ->
                Cel.call(CelType.TEXT, "string", Cel.call(CelType.ANY, "base64.decode", string(0)))
                        .fallible();
            case "base64_encode" -> Cel.call(CelType.TEXT, "base64.encode", Cel.call(CelType.ANY, "bytes", string(0)));
            case "parse_json" ->
                Cel.call(CelType.ANY, "json.unmarshal", string(0)).fallible().dyn();
            case "parse_yaml" ->
                Cel.call(CelType.ANY, "yaml.parse", string(0)).fallible().dyn();
            case "md5", "sha1", "sha256" -> Cel.call(CelType.NAME, library("hash", name), string(0));
            case "random" -> Cel.call(CelType.TEXT, "random", string(0));
            case "to_string" -> literals.text(arguments.get(0));
            case "to_number" -> toNumber(arguments.get(0));
            case "to_boolean" ->
                Cel.call(
                        CelType.BOOL,
                        "bool",
                        string(0)
                                .method(CelType.TEXT, "lowerAscii")
                                .failingUnless(word -> word.compare("in", Cel.strings(List.of("true", "false")))));
            case "to_array" -> toArray(arguments.get(0));
            case "not_null" -> notNull(0);
            case "length" -> length(arguments.get(0));
            case "contains" -> contains(arguments.get(0), arguments.get(1));
            case "keys" -> keys(map(0));
            case "values" -> values(map(0));
            case "items" -> items(map(0));
            case "lookup" -> lookup();
            case "merge" -> merge();
            case "join" -> join();
            case "sort" -> ordered().method(ordered().type(), "sort");
            case "reverse" -> list(0).method(list(0).type(), "reverse");
            case "sum" -> sum();
            case "add" -> arithmetic("+");
            case "subtract" -> arithmetic("-");
            case "multiply" -> arithmetic("*");
            case "divide", "modulo" -> division();
            case "time_now", "time_now_utc" ->
                time(Cel.call(CelType.ANY, "time.truncate", Cel.call(CelType.ANY, "time.now"), duration("1s")));
            case "time_add" -> time(timestamp().arithmetic(CelType.ANY, "+", wholeSeconds()));
            case "time_to_cron" -> Cel.call(CelType.TEXT, "time.toCron", timestamp());
            default -> ofStrings();
        };
    }

    private Cel ofStrings() {
        return switch (name) {
            case "starts_with" -> string(0).method(CelType.BOOL, "startsWith", string(1));
            case "ends_with" -> string(0).method(CelType.BOOL, "endsWith", string(1));
            case "split" -> string(0).method(CelType.listOf(partOf(0)), "split", nonEmpty(1));
            case "replace_all" -> string(0).method(partOf(0).or(string(2).type()), "replace", nonEmpty(1), string(2));
            case "replace" ->
                string(0)
                        .method(
                                partOf(0).or(string(2).type()),
                                "replace",
                                nonEmpty(1),
                                string(2),
                                Cel.integer(integer(3)));
            case "to_lower" -> ascii(0).method(string(0).type(), "lowerAscii");
            case "to_upper" -> ascii(0).method(string(0).type(), "upperAscii");
            case "equal_fold" ->
                ascii(0).method(CelType.TEXT, "lowerAscii").compare("==", ascii(1).method(CelType.TEXT, "lowerAscii"));
            case "trim_prefix" ->
                CelLogic.choice(
                        string(0).method(CelType.BOOL, "startsWith", string(1)),
                        string(0).method(partOf(0), "substring", Cel.call(CelType.INT, "size", string(1))),
                        string(0));
            case "truncate" -> truncate(Cel.integer(Math.max(0, integer(1))));
            case "pattern_match" -> WildcardTests.matches(string(0), knownString(1));
            case "regex_match" -> knownString(1).method(CelType.BOOL, "matches", regex());
            default -> throw new Inexpressible("the function " + name + "()");
        };
    }

    private Inexpressible refusal(String what) {
        return new Inexpressible(name + "() of " + what);
    }

    /** Kyverno moved these functions into namespaces after 1.17, and it is not known which spelling 1.18 takes. */
    private String library(String namespace, String function) {
        return switch (literals.release()) {
            case V1_17 -> function;
            case V1_18 -> throw new Inexpressible("the function " + name + "() for Kyverno 1.18");
            case V1_19 -> namespace + "." + function;
        };
    }

    private Cel string(int i) {
        return CelLiterals.string(arguments.get(i));
    }

    /** For the functions that would also take a number. */
    private Cel knownString(int i) {
        if (!arguments.get(i).type().isString()) {
            throw refusal("a value that need not be a string");
        }
        return string(i);
    }

    private CelType partOf(int i) {
        return string(i).type().isToken() ? CelType.TOKEN : CelType.TEXT;
    }

    private Cel ascii(int i) {
        if (!string(i).type().isToken()) {
            throw refusal("text that need not be ASCII");
        }
        return string(i);
    }

    private Cel nonEmpty(int i) {
        if (!string(i).type().is(Kind.NAME)
                && string(i).constant().map(Node::text).orElse("").isEmpty()) {
            throw refusal("a pattern that may be empty");
        }
        return string(i);
    }

    private Cel regex() {
        if (string(0).constant().isEmpty()) {
            throw refusal("a pattern with variables");
        }
        return string(0);
    }

    private long integer(int i) {
        if (arguments.get(i).constant().orElse(Null.NULL) instanceof Int whole) {
            return whole.value();
        }
        throw refusal("a count that is not a plain integer");
    }

    private Cel list(int i) {
        if (!arguments.get(i).type().is(Kind.LIST)) {
            throw refusal("a value that need not be a list");
        }
        return arguments.get(i).required();
    }

    private Cel map(int i) {
        return CelPaths.map(arguments.get(i)).required();
    }

    private Cel truncate(Cel length) {
        Cel text = string(0);
        CelType type = length.is(Node.of(0)) ? partOf(0) : text.type().is(Kind.TIME) ? CelType.TEXT : text.type();
        return CelLogic.choice(
                Cel.call(CelType.INT, "size", text).compare(">", length),
                text.method(type, "substring", Cel.integer(0), length),
                text);
    }

    private Cel toNumber(Cel value) {
        if (value.type().isNumber()) {
            return value;
        } else if (!value.type().isString()) {
            throw refusal("a value of unknown type");
        }
        return Cel.call(CelType.NUMBER, "double", value.assumed())
                .within(value)
                .onlyIf(Amounts.isNumeral(value.assumed()));
    }

    private Cel toArray(Cel argument) {
        Cel value = argument.orNull();
        return switch (value.type().kind()) {
            case LIST -> value;
            case ANY ->
                CelLogic.choice(value.hasType("list"), value.dyn(), literals.list(List.of(value)))
                        .as(CelType.listOf(CelType.ANY));
            default -> literals.list(List.of(value));
        };
    }

    private Cel notNull(int i) {
        Cel value = arguments.get(i);
        if (i == arguments.size() - 1) {
            return value;
        } else if (arguments.get(i + 1).mayFail()) {
            throw refusal("a default that may fail");
        }
        Cel next = notNull(i + 1).orNull();
        return value.type().is(Kind.ANY)
                ? CelLogic.choice(value.orNull().dyn().compare("!=", Cel.NULL), value.assumed(), next)
                : value.orElse(next);
    }

    private Cel length(Cel value) {
        if (value.type().isNumber() || value.type().is(Kind.BOOL)) {
            throw refusal("a number or a boolean");
        }
        Cel size = Cel.call(CelType.INT, "size", value);
        return value.type().is(Kind.ANY) ? size.fallible() : size;
    }

    private Cel contains(Cel whole, Cel part) {
        if (whole.type().is(Kind.LIST)) {
            Cel item = part.orNull();
            return (item.type().agreesWith(whole.type().item()) ? item : item.dyn()).compare("in", whole);
        } else if (!part.type().isString() || part.mayBeAbsent()) {
            throw refusal("a part that need not be a string");
        }
        Cel inText = string(0).method(CelType.BOOL, "contains", part);
        return whole.type().isString()
                ? inText
                : CelLogic.choice(whole.hasType("list"), part.compare("in", whole), inText);
    }

    /** CEL goes through a map in no fixed order. */
    private static Cel keys(Cel map) {
        CelType type = CelType.listOf(CelType.TEXT);
        return map.each(type, "map", "key", Cel.atom("string(key)", CelType.TEXT))
                .method(type, "sort");
    }

    static Cel values(Cel map) {
        return overKeys(map, map.type().item(), value -> value);
    }

    private static Cel overKeys(Cel map, CelType result, UnaryOperator<Cel> body) {
        return keys(map)
                .each(
                        CelType.listOf(result),
                        "map",
                        "key",
                        body.apply(Cel.atom(
                                map.at(Level.ATOM) + "[key]", map.type().item())));
    }

    private Cel items(Cel map) {
        if (string(1).constant().isEmpty()
                || string(2).constant().isEmpty()
                || string(1).constant().equals(string(2).constant())) {
            throw refusal("field names with variables");
        }
        UnaryOperator<Cel> entry =
                value -> literals.map(List.of(string(1), string(2)), List.of(Cel.atom("key", CelType.TEXT), value));
        return overKeys(map, entry.apply(Cel.atom("value", map.type().item())).type(), entry);
    }

    private Cel lookup() {
        if (!arguments.get(0).type().is(Kind.MAP)) {
            throw refusal("a value that need not be a map");
        }
        return CelPaths.field(map(0), knownString(1), false);
    }

    /** The macros that build a map are missing from Kyverno 1.19. Of two entries with one key, the later counts. */
    private Cel merge() {
        List<Cel> lists = new ArrayList<>();
        CelType values = CelType.NONE;
        for (int i = 0; i < arguments.size(); i++) {
            Cel map = map(i);
            Cel entry = Cel.atom("{'key': dyn(key), 'value': dyn(" + map.at(Level.ATOM) + "[key])}", CelType.ANY);
            lists.add(map.each(CelType.listOf(CelType.ANY), "map", "key", entry));
            values = values.or(map.type().item());
        }
        Cel entries =
                lists.stream().reduce((a, b) -> a.arithmetic(a.type(), "+", b)).orElseThrow();
        Cel named = Cel.atom("entries", entries.type());
        Cel merged = Cel.call(
                CelType.ANY,
                library("transform", "listObjToMap"),
                named,
                named,
                Cel.string("key"),
                Cel.string("value"));
        return Cel.call(CelType.mapOf(values), "cel.bind", named, entries, merged)
                .dyn();
    }

    private Cel join() {
        Cel list = CelPaths.list(arguments.get(1)).required();
        CelType item = list.type().item();
        boolean token = item.isToken() && string(0).type().isToken();
        Cel joined = list.method(token ? CelType.TOKEN : CelType.TEXT, "join", string(0));
        return item.isString() ? joined : joined.fallible();
    }

    private Cel ordered() {
        if (!list(0).type().item().isString() && !list(0).type().item().is(Kind.INT)) {
            throw refusal("items of unknown type");
        }
        return list(0);
    }

    /** The classic sum fails for an empty list. */
    private Cel sum() {
        if (!list(0).type().item().is(Kind.INT)) {
            throw refusal("items that need not be integers");
        }
        Cel filled = list(0).failingUnless(
                        list -> Cel.call(CelType.INT, "size", list).compare(">", Cel.integer(0)));
        return filled.each(filled.type(), "map", "item", Cel.atom("int(item)", CelType.INT))
                .method(CelType.INT, "sum");
    }

    private Cel arithmetic(String operator) {
        return areIntegers()
                ? CelLiterals.integer(arguments.get(0))
                        .arithmetic(CelType.INT, operator, CelLiterals.integer(arguments.get(1)))
                : real(0).arithmetic(CelType.NUMBER, operator, real(1));
    }

    private Cel division() {
        if (integer(1) == 0 || (name.equals("modulo") && !areIntegers())) {
            throw refusal("a fraction, or by zero");
        }
        return name.equals("modulo") ? arithmetic("%") : real(0).arithmetic(CelType.NUMBER, "/", real(1));
    }

    private boolean areIntegers() {
        return arguments.stream().allMatch(argument -> argument.type().is(Kind.INT));
    }

    private Cel real(int i) {
        if (!arguments.get(i).type().isNumber()) {
            throw refusal("a value that may be a quantity or a duration");
        }
        return Cel.call(CelType.NUMBER, "double", arguments.get(i));
    }

    private static Cel time(Cel timestamp) {
        return Cel.call(CelType.TIME, "string", timestamp);
    }

    private Cel timestamp() {
        if (!string(0).type().is(Kind.TIME)) {
            throw refusal("a time that need not be in UTC");
        }
        return Cel.call(CelType.ANY, "timestamp", string(0));
    }

    private Cel wholeSeconds() {
        String text = string(1).constant().map(Node::text).orElse("");
        if (GoDuration.parse(text).orElse(1) % GoDuration.SECOND != 0) {
            throw refusal("a duration that is not a plain number of seconds");
        }
        return duration(text);
    }

    private static Cel duration(String text) {
        return Cel.call(CelType.ANY, "duration", Cel.string(text));
    }
}
