package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BOOL;
import static dev.pregen.cel.engine.Type.INT;
import static dev.pregen.cel.engine.Type.LIST;
import static dev.pregen.cel.engine.Type.SAME;
import static dev.pregen.cel.engine.Type.STRING;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.values.CelByteString;
import dev.cel.extensions.CelListsCompilerLibrary;
import dev.cel.extensions.CelListsRuntimeLibrary;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.yaml.Json;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The functions on lists. */
final class ListFunctions {
    private static final Type<List<?>> ITEMS = Type.listOf(SAME);

    private ListFunctions() {}

    /** CEL's list extension. */
    static void addReshaping(Functions functions) {
        functions.include(
                CelListsCompilerLibrary.lists(),
                CelListsRuntimeLibrary.lists().newFunctionBindings(functions.equality()));
        functions.wrap("lists.range", (arguments, stock) -> {
            Budget.checkLength((Long) arguments[0]);
            return (Long) arguments[0] < 0 ? List.of() : stock.apply(arguments);
        });
        functions.wrap("flatten", (arguments, stock) -> {
            countFlat((List<?>) arguments[0], arguments.length > 1 ? (Long) arguments[1] : 1, 0);
            return stock.apply(arguments);
        });
    }

    private static long countFlat(List<?> list, long depth, long before) {
        long count = before;
        for (Object item : list) {
            count = depth > 0 && item instanceof List<?> inner ? countFlat(inner, depth - 1, count) : count + 1;
            Budget.checkLength(count);
        }
        return count;
    }

    /** Kubernetes' list library. */
    static void addSearching(Functions functions) {
        functions
                .method("isSorted", BOOL)
                .of(
                        ITEMS,
                        list -> IntStream.range(1, list.size())
                                .allMatch(i -> compare(list.get(i - 1), list.get(i)) <= 0));
        functions.method("min", SAME).of(ITEMS, list -> least(list, ListFunctions::compare));
        functions.method("max", SAME).of(ITEMS, list -> least(list, (a, b) -> compare(b, a)));
        sum(functions, INT, 0L);
        sum(functions, Type.UINT, UnsignedLong.ZERO);
        sum(functions, Type.DOUBLE, 0.0);
        sum(functions, Type.DURATION, Duration.ZERO);
        functions.method("indexOf", INT).of(ITEMS, SAME, (list, item) ->
                (long) places(functions, list, item).min().orElse(-1));
        functions.method("lastIndexOf", INT).of(ITEMS, SAME, (list, item) ->
                (long) places(functions, list, item).max().orElse(-1));
    }

    private static IntStream places(Functions functions, List<?> list, Object item) {
        return IntStream.range(0, list.size()).filter(i -> functions.equality().objectEquals(list.get(i), item));
    }

    private static Object least(List<?> list, Comparator<Object> order) {
        return list.stream()
                .min(order)
                .orElseThrow(() -> new Fault("an empty list has no least or greatest item", "test its size first"));
    }

    private static int compare(Object a, Object b) {
        if (a instanceof Number && b instanceof Number) {
            return new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString()));
        } else if (a instanceof String x && b instanceof String y) {
            return Json.KEY_ORDER.compare(x, y);
        } else if (a instanceof Boolean x && b instanceof Boolean y) {
            return x.compareTo(y);
        } else if (a instanceof Instant x && b instanceof Instant y) {
            return x.compareTo(y);
        } else if (a instanceof Duration x && b instanceof Duration y) {
            return x.compareTo(y);
        } else if (a instanceof CelByteString x && b instanceof CelByteString y) {
            return CelByteString.unsignedLexicographicalComparator().compare(x, y);
        }
        throw new Fault(CelValues.typeName(a) + " and " + CelValues.typeName(b) + " have no order", "");
    }

    private static void sum(Functions functions, Type<?> item, Object zero) {
        functions
                .method("sum", item)
                .of(
                        Type.listOf(item),
                        list -> list.stream()
                                .map(Object.class::cast)
                                .reduce(ListFunctions::add)
                                .orElse(zero));
    }

    private static Object add(Object a, Object b) {
        if (a instanceof Long x && b instanceof Long y) {
            return Math.addExact(x, y);
        } else if (a instanceof UnsignedLong x && b instanceof UnsignedLong y) {
            return UnsignedLong.valueOf(x.bigIntegerValue().add(y.bigIntegerValue()));
        } else if (a instanceof Double x && b instanceof Double y) {
            return x + y;
        } else if (a instanceof Duration x && b instanceof Duration y) {
            return x.plus(y);
        }
        throw new Fault("sum takes numbers of one type, or durations", "convert the items with map(x, double(x))");
    }

    /** Kyverno's transform library. */
    static void addListObjToMap(Functions functions) {
        for (String name : List.of("listObjToMap", "transform.listObjToMap")) {
            functions
                    .global(name, Type.OBJECT)
                    .ofAll(
                            List.of(LIST, LIST, STRING, STRING),
                            arguments ->
                                    zip((List<?>) arguments[0], (List<?>) arguments[1], arguments[2], arguments[3]));
        }
    }

    private static Object zip(List<?> keys, List<?> values, Object keyField, Object valueField) {
        if (keys.size() != values.size()) {
            throw new Fault(
                    "listObjToMap takes lists of one length, but has " + keys.size() + " and " + values.size()
                            + " items",
                    "");
        }
        Map<String, Object> zipped = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            if (!(keys.get(i) instanceof Map<?, ?> keyed
                    && keyed.get(keyField) instanceof String key
                    && values.get(i) instanceof Map<?, ?> valued)) {
                throw new Fault(
                        "listObjToMap takes maps with a string in the key field, but item " + i + " is none", "");
            }
            Object value = valued.get(valueField);
            zipped.put(key, value == null ? CelValues.NULL : value);
        }
        return zipped;
    }
}
