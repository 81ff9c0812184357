package dev.pregen.jmespath;

import com.google.common.collect.Lists;
import dev.pregen.formats.GoFloat;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The functions of the JMESPath specification, but for {@code sum}, which Kyverno replaces. */
enum StandardFunction implements Builtin {
    ABS(1),
    AVG(1),
    CEIL(1),
    CONTAINS(2),
    ENDS_WITH(2),
    FLOOR(1),
    JOIN(2),
    KEYS(1),
    LENGTH(1),
    MAP(2),
    MAX(1),
    MAX_BY(2),
    MERGE(VARIADIC),
    MIN(1),
    MIN_BY(2),
    NOT_NULL(VARIADIC),
    REVERSE(1),
    SORT(1),
    SORT_BY(2),
    STARTS_WITH(2),
    TO_ARRAY(1),
    TO_NUMBER(1),
    TO_STRING(1),
    TYPE(1),
    VALUES(1);

    private final int arity;

    StandardFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        return switch (this) {
            case ABS -> Node.number(Math.abs(in.number(0)));
            case AVG -> average(in);
            case CEIL -> Node.number(Math.ceil(in.number(0)));
            case CONTAINS -> Node.of(contains(in));
            case ENDS_WITH -> Node.of(in.text(0).endsWith(in.text(1)));
            case FLOOR -> Node.number(Math.floor(in.number(0)));
            case JOIN -> join(in);
            case KEYS -> Sequence.ofTexts(JmesValues.keys(in.map(0)));
            case LENGTH -> Node.of(length(in));
            case MAP -> Sequence.of(in.mapped(0, 1));
            case MAX -> extreme(in, in.list(0), 1);
            case MAX_BY -> extreme(in, in.mapped(1, 0), 1);
            case MERGE -> merge(in);
            case MIN -> extreme(in, in.list(0), -1);
            case MIN_BY -> extreme(in, in.mapped(1, 0), -1);
            case NOT_NULL -> firstNotNull(in);
            case REVERSE -> reverse(in);
            case SORT -> sort(in, in.list(0));
            case SORT_BY -> sort(in, in.mapped(1, 0));
            case STARTS_WITH -> Node.of(in.text(0).startsWith(in.text(1)));
            case TO_ARRAY -> in.get(0) instanceof Sequence list ? list : Sequence.of(List.of(in.get(0)));
            case TO_NUMBER -> toNumber(in.get(0));
            case TO_STRING ->
                in.get(0) instanceof Text text ? text : Node.of(Json.marshal(JmesValues.whollyLegible(in.get(0))));
            case TYPE -> Node.of(type(in.get(0)));
            case VALUES -> Sequence.of(JmesValues.values(in.map(0)));
        };
    }

    private static Node average(Arguments in) {
        double sum = 0;
        for (Node item : in.list(0)) {
            if (!JmesValues.isNumber(item)) {
                throw in.invalid("every item must be a number, and one is " + item.typeName());
            }
            sum += JmesValues.number(item);
        }
        if (in.list(0).isEmpty()) {
            throw in.invalid("the list is empty");
        }
        return in.finite(sum / in.list(0).size());
    }

    private static boolean contains(Arguments in) {
        if (in.get(0) instanceof Text text) {
            return in.get(1) instanceof Text part && text.value().contains(part.value());
        } else if (in.get(0) instanceof Sequence list) {
            return list.items().contains(in.get(1));
        }
        throw in.wrongType(0, "a string or a list");
    }

    private static Node join(Arguments in) {
        StringJoiner joined = new StringJoiner(in.text(0));
        for (Node item : in.list(1)) {
            if (!(item instanceof Text text)) {
                throw in.invalid("every item must be a string, and one is " + item.typeName());
            }
            in.run().spend(in.text(0).length());
            joined.add(text.value());
        }
        return Node.of(joined.toString());
    }

    private static int length(Arguments in) {
        if (in.get(0) instanceof Text text) {
            return text.value().codePointCount(0, text.value().length());
        } else if (in.get(0) instanceof Sequence list) {
            return list.items().size();
        } else if (in.get(0) instanceof Mapping map) {
            return map.size();
        }
        throw in.wrongType(0, "a string, a list or a map");
    }

    private static Node extreme(Arguments in, List<Node> keys, int sign) {
        checkComparable(in, keys);
        int best = 0;
        for (int i = 1; i < keys.size(); i++) {
            if (Integer.signum(JmesValues.compare(keys.get(i), keys.get(best))) == sign) {
                best = i;
            }
        }
        return keys.isEmpty() ? Null.NULL : in.list(0).get(best);
    }

    private static Node sort(Arguments in, List<Node> keys) {
        checkComparable(in, keys);
        return Sequence.of(IntStream.range(0, keys.size())
                .boxed()
                .sorted((a, b) -> JmesValues.compare(keys.get(a), keys.get(b)))
                .map(in.list(0)::get)
                .toList());
    }

    private static void checkComparable(Arguments in, List<Node> keys) {
        // Kyverno does not look at the key of a lone item.
        if (keys.size() == 1 && in.count() == 2) {
            return;
        }
        for (Node key : keys) {
            in.run().unfilled().requireFilled(key.text());
            if (keys.get(0) instanceof Text ? !(key instanceof Text) : !JmesValues.isNumber(key)) {
                throw in.invalid(
                        "the values to order must be all numbers or all strings, and one is " + key.typeName());
            }
        }
    }

    private static Node merge(Arguments in) {
        Mapping.Builder merged = Mapping.builder();
        for (int i = 0; i < in.count(); i++) {
            merged.putAll(in.map(i));
        }
        return merged.build();
    }

    private static Node firstNotNull(Arguments in) {
        for (int i = 0; i < in.count(); i++) {
            if (!(in.get(i) instanceof Null)) {
                return in.get(i);
            }
        }
        return Null.NULL;
    }

    private static Node reverse(Arguments in) {
        if (in.get(0) instanceof Text text) {
            return Node.of(new StringBuilder(text.value()).reverse().toString());
        } else if (in.get(0) instanceof Sequence list) {
            return Sequence.of(Lists.reverse(list.items()));
        }
        throw in.wrongType(0, "a string or a list");
    }

    private static Node toNumber(Node value) {
        if (value instanceof Text text) {
            OptionalDouble number = GoFloat.parse(text.value());
            return number.isPresent() ? Node.number(number.getAsDouble()) : Null.NULL;
        }
        return JmesValues.isNumber(value) ? value : Null.NULL;
    }

    private static String type(Node value) {
        if (value instanceof Mapping) {
            return "object";
        } else if (value instanceof Sequence) {
            return "array";
        } else if (value instanceof Text) {
            return "string";
        } else if (value instanceof Bool) {
            return "boolean";
        }
        return value instanceof Null ? "null" : "number";
    }
}
