package dev.pregen.cel.engine;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExprConverter;
import dev.cel.common.ast.CelReference;
import dev.cel.common.navigation.CelNavigableMutableExpr;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.cel.parser.CelMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** CEL's optional values. dev.cel gives its own code for them only to its stock runtime, which is not used here. */
@SuppressWarnings("Immutable") // CEL wants code that threads can share; pregen evaluates on one.
final class Optionals {
    static final String SELECT = "_?._";
    static final String INDEX = "_[?_]";

    private static final String LIFT = "@optional";
    private static final String PRESENT = "@present";

    /** Kyverno's orValue also takes a receiver that is no optional, and gives it back. */
    static final CelMacro OR_VALUE = CelMacro.newReceiverMacro(
            "orValue",
            1,
            (calls, receiver, arguments) ->
                    Optional.of(calls.newReceiverCall("orValue", calls.newGlobalCall(LIFT, receiver), arguments)));

    /** In Go, null and scalars have no fields, and has() says so. The stock macro fails on them; {@code .?} does not. */
    static final CelMacro HAS = CelMacro.newGlobalMacro("has", 1, (calls, none, arguments) -> {
        CelExpr argument = arguments.get(0);
        if (argument.getKind() != CelExpr.ExprKind.Kind.SELECT) {
            return Optional.of(
                    calls.reportError("has() takes a field, as in has(a.b); for a key, use the operator in"));
        }
        CelExpr field = calls.newStringLiteral(argument.select().field());
        return Optional.of(calls.newReceiverCall(
                "hasValue", calls.newGlobalCall(SELECT, argument.select().operand(), field)));
    });

    private Optionals() {}

    static void addTo(Functions functions) {
        functions.global(LIFT, Type.optionalOf(Type.DYN)).of(Type.DYN, Optionals::lift);
        functions.bind("optional.of", "optional_of", Object.class, Optional::of);
        functions.bind("optional.none", CelFunctionBinding.from("optional_none", List.of(), none -> Optional.empty()));
        functions.bind("optional.ofNonZeroValue", "optional_ofNonZeroValue", Object.class, Optionals::nonZero);
        functions.bind("optional.unwrap", "optional_unwrap_list", List.class, Optionals::unwrap);
        functions
                .method("unwrapOpt", Type.listOf(Type.SAME))
                .of(Type.listOf(Type.optionalOf(Type.SAME)), Optionals::unwrap);
        functions.bind("hasValue", "optional_hasValue", Optional.class, Optional::isPresent);
        functions.bind("value", "optional_value", Optional.class, Optionals::value);
        functions.bind("first", "optional_list_first", List.class, list -> item(list, 0));
        functions.bind("last", "optional_list_last", List.class, list -> item(list, list.size() - 1L));

        CelFunctionOverload.Binary<Object, Object> index = (from, key) -> index(functions, from, key);
        for (String id : List.of(
                "select_optional_field",
                "list_optindex_optional_int",
                "map_optindex_optional_value",
                "optional_list_optindex_optional_int",
                "optional_map_optindex_optional_value")) {
            functions.bind(INDEX, CelFunctionBinding.from(id, Object.class, Object.class, index));
        }
        functions.bind(
                PRESENT, CelFunctionBinding.from(PRESENT + "_field", Object.class, String.class, Optionals::present));
        for (String id : List.of("optional_list_index_int", "optional_map_index_value")) {
            functions.bind("_[_]", CelFunctionBinding.from(id, Optional.class, Object.class, index::apply));
        }
    }

    /**
     * Turns {@code a.?b} into {@code a[?"b"]}. For the former the planner evaluates a twice, so a chain is exponential.
     * Where only its presence is asked, the value is not read: it may be encrypted.
     */
    static CelAbstractSyntaxTree selectByIndex(CelAbstractSyntaxTree checked) {
        CelMutableExpr root = CelMutableExprConverter.fromCelExpr(checked.getExpr());
        Map<Long, CelReference> references = new HashMap<>(checked.getReferenceMap());
        CelNavigableMutableExpr.fromExpr(root)
                .allNodes()
                .filter(node -> calls(node, SELECT))
                .forEach(node -> {
                    boolean tested = node.parent()
                            .filter(parent -> calls(parent, "hasValue"))
                            .isPresent();
                    node.expr().call().setFunction(tested ? PRESENT : INDEX);
                    if (tested) {
                        references.put(
                                node.id(),
                                CelReference.newBuilder()
                                        .addOverloadIds(PRESENT + "_field")
                                        .build());
                    }
                });
        return CelAbstractSyntaxTree.newCheckedAst(
                CelMutableExprConverter.fromMutableExpr(root), checked.getSource(), references, checked.getTypeMap());
    }

    private static boolean calls(CelNavigableMutableExpr node, String function) {
        return node.getKind() == CelExpr.ExprKind.Kind.CALL
                && node.expr().call().function().equals(function);
    }

    private static Optional<?> present(Object from, String field) {
        if (from instanceof Optional<?> optional) {
            return optional.isEmpty() ? optional : present(optional.get(), field);
        } else if (from instanceof List) {
            throw new Fault("a list cannot be indexed by a string", "");
        }
        return from instanceof Map<?, ?> map && map.containsKey(field) ? Optional.of(true) : Optional.empty();
    }

    private static Optional<?> lift(Object value) {
        return value instanceof Optional<?> optional ? optional : Optional.of(value);
    }

    private static Object value(Optional<?> optional) {
        return optional.orElseThrow(() -> new Fault("this optional has no value", "use orValue, or test hasValue()"));
    }

    private static Object unwrap(List<?> optionals) {
        return optionals.stream().flatMap(item -> lift(item).stream()).toList();
    }

    private static Optional<?> item(List<?> list, long index) {
        return index >= 0 && index < list.size() ? Optional.of(list.get((int) index)) : Optional.empty();
    }

    private static Optional<?> index(Functions functions, Object from, Object key) {
        if (from instanceof Optional<?> optional) {
            return optional.isEmpty() ? optional : index(functions, optional.get(), key);
        } else if (from instanceof Map<?, ?> map) {
            return functions.equality().findInMap(map, key);
        } else if (from instanceof List<?> list
                && key instanceof Number index
                && index.doubleValue() == index.longValue()) {
            return item(list, index.longValue());
        } else if (!(from instanceof List)) {
            return Optional.empty();
        }
        throw new Fault("a list cannot be indexed by " + CelValues.typeName(key), "");
    }

    private static Optional<?> nonZero(Object value) {
        boolean zero = (value instanceof Number number && number.doubleValue() == 0)
                || (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty())
                || List.of("", false, NullValue.NULL_VALUE, CelByteString.EMPTY, Duration.ZERO)
                        .contains(value);
        return zero ? Optional.empty() : Optional.of(value);
    }
}
