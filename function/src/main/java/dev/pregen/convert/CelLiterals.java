package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists, maps and joined strings, as one release of Kyverno compiles them. */
record CelLiterals(KyvernoRelease release) {
    private static final int WIDEST = 80;
    private static final long LARGEST_INTEGER = (1L << 53) - 1;

    Cel of(Node value) {
        if (value instanceof Sequence list) {
            return list(list.items().stream().map(this::of).toList()).withConstant(value);
        } else if (value instanceof Mapping map) {
            return map(
                            map.keys().stream().map(Cel::string).toList(),
                            map.children().stream().map(this::of).toList())
                    .withConstant(value);
        } else if (value instanceof Int whole
                && (whole.value() > LARGEST_INTEGER || whole.value() < -LARGEST_INTEGER)) {
            throw new Inexpressible("an integer from 2^53 up, which CEL writes as a string", value.at());
        }
        return Cel.scalar(value);
    }

    Cel list(List<Cel> values) {
        List<Cel> items = alike(values);
        CelType type =
                CelType.listOf(CelType.union(items.stream().map(Cel::type).toList()));
        return Cel.of(laidOut("[", items.stream().map(Cel::code).toList(), "]"), Level.ATOM, type, items);
    }

    Cel map(Map<String, Cel> fields) {
        return map(fields.keySet().stream().map(Cel::string).toList(), List.copyOf(fields.values()));
    }

    Cel map(List<Cel> keys, List<Cel> values) {
        List<Cel> items = alike(values);
        boolean fixed = keys.stream().allMatch(key -> key.constant().isPresent());
        List<String> entries = new ArrayList<>();
        Map<String, CelType> fields = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            Cel key = keys.get(i);
            entries.add((fixed || key.constant().isPresent() ? key : Cel.call(CelType.TEXT, "string", key)).code()
                    + ": " + items.get(i).code());
            fields.put(
                    key.constant().map(Node::text).orElse(key.code()),
                    items.get(i).type());
        }
        CelType type = fixed ? CelType.struct(fields) : CelType.mapOf(CelType.union(List.copyOf(fields.values())));
        return Cel.of(
                laidOut("{", entries, "}"),
                Level.ATOM,
                type,
                Stream.concat(keys.stream(), items.stream()).toList());
    }

    /** Before 1.19 the values of a literal must have one type. */
    private List<Cel> alike(List<Cel> values) {
        List<Cel> items = values.stream().map(value -> value.whole().orNull()).toList();
        boolean same = items.stream()
                .allMatch(item -> item.constant().isPresent()
                        && !item.dynamic()
                        && item.type().agreesWith(items.get(0).type()));
        return release == KyvernoRelease.V1_19 || items.size() < 2 || same
                ? items
                : items.stream().map(Cel::dyn).toList();
    }

    private static String laidOut(String open, List<String> parts, String close) {
        String line = String.join(", ", parts);
        boolean fits = line.contains("\n")
                ? parts.size() == 1 && open.equals("[")
                : parts.size() == 1 || line.length() <= WIDEST;
        return fits
                ? open + line + close
                : open + "\n" + String.join(",\n", parts).indent(2) + close;
    }

    /** Strings, joined. */
    static Cel concat(List<Cel> strings) {
        List<Cel> parts = strings.stream().filter(part -> !part.is(Node.of(""))).toList();
        if (parts.size() < 2) {
            return parts.isEmpty() ? Cel.string("") : parts.get(0);
        }
        boolean token = parts.stream().allMatch(part -> part.type().isToken());
        boolean filled = parts.stream().anyMatch(part -> part.type().is(Kind.NAME));
        CelType type = !token ? CelType.TEXT : filled ? CelType.NAME : CelType.TOKEN;
        Cel joined = parts.stream()
                .reduce((left, right) -> left.arithmetic(type, "+", right))
                .orElseThrow();
        return parts.stream().allMatch(part -> part.constant().isPresent())
                ? joined.withConstant(Node.of(parts.stream()
                        .map(part -> part.constant().orElseThrow().text())
                        .collect(Collectors.joining())))
                : joined;
    }

    /** A value as a classic rule inserts it into a string: a string as it is, and any other as JSON. */
    Cel text(Cel value) {
        Cel sure = value.whole().assumed();
        CelType type = sure.type();
        if (type.isString()) {
            return value.orElse(Cel.string("null"));
        }
        Cel text;
        if (sure.constant().isPresent()) {
            text = Cel.string(Json.marshal(sure.constant().get()));
        } else if (type.is(Kind.INT) || type.is(Kind.BOOL)) {
            text = Cel.call(CelType.NAME, "string", type.is(Kind.INT) ? integer(sure) : sure);
        } else if (release != KyvernoRelease.V1_19) {
            throw new Inexpressible(
                    "a value that need not be a string, used as text, which needs json.marshal of Kyverno 1.19");
        } else {
            Cel json = Cel.call(CelType.TEXT, "json.marshal", sure);
            text = type.is(Kind.ANY) ? CelLogic.choice(sure.hasType("string"), sure.as(CelType.TEXT), json) : json;
        }
        return text.within(value).orElse(Cel.string("null"));
    }

    /** The Kyverno CLI reads the integers of an object as doubles. */
    static Cel integer(Cel whole) {
        return whole.constant().isPresent() || whole.code().matches("size\\([\\w.]*\\)|elementIndex")
                ? whole
                : Cel.call(CelType.INT, "int", whole);
    }

    /** A value that must be a string. CEL's functions fail on any other, as the classic ones do. */
    static Cel string(Cel value) {
        if (value.type().is(Kind.ANY) && value.constant().isEmpty()) {
            return value.required().needing(value.assumed().hasType("string")).as(CelType.TEXT);
        } else if (!value.type().isString()) {
            throw new Inexpressible("a value that is no string, where one is needed");
        }
        return value.required();
    }

    /** JMESPath's truth: null, false and what is empty are false. */
    Cel truth(Cel value) {
        if (value.type().isString() && value.mayBeAbsent()) {
            return value.orElse(Cel.string("")).compare("!=", Cel.string(""));
        }
        return CelLogic.ifPresent(value.whole(), sure -> switch (sure.type().kind()) {
            case NAME, TIME, INT, NUMBER -> Cel.TRUE;
            case TEXT, TOKEN -> sure.compare("!=", Cel.string(""));
            case BOOL ->
                sure.level() == Level.ATOM
                                && sure.constant().isEmpty()
                                && !sure.code().endsWith(")")
                        ? sure.compare("==", Cel.TRUE)
                        : sure;
            case LIST, MAP -> Cel.call(CelType.INT, "size", sure).compare(">", Cel.integer(0));
            case ANY, NONE -> CelLogic.not(sure.dyn().compare("in", of(Json.parse("[null, false, \"\", [], {}]"))));
        });
    }
}
