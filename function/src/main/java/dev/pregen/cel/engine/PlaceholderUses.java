package dev.pregen.cel.engine;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExprVisitor;
import dev.pregen.formats.Unfilled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Stops a call whose result would depend on an {@link Unfilled} variable. CEL's strings are Java's, which cannot refuse to
 * be read, so each operand is looked at before its call runs. A function that is not named here needs its operands filled in.
 */
final class PlaceholderUses {
    /** Functions that only move their operands about, and lookups, which ask for themselves. */
    private static final Set<String> COPYING = Set.of(
            "dyn",
            "string",
            "or",
            "orValue",
            "value",
            "hasValue",
            "optional.of",
            "optional.unwrap",
            "unwrapOpt",
            "@optional",
            "@present",
            "first",
            "last",
            "flatten",
            "join",
            "format",
            "json.marshal",
            "cel.@mapInsert",
            "Apply",
            "apply",
            "Get",
            "get",
            "List",
            "list");

    private static final Set<String> BINARY =
            Set.of("_==_", "_!=_", "@in", "_+_", "startsWith", "endsWith", "contains");

    private final Map<Long, Operand> operands = new HashMap<>();

    /** The first operand of each binary call that is under way. */
    private final Map<Long, Object> pending = new HashMap<>();

    private record Operand(long call, String function, int index) {}

    PlaceholderUses(CelAbstractSyntaxTree tree) {
        new CelExprVisitor() {
            @Override
            protected void visit(CelExpr part, CelExpr.CelCall call) {
                List<CelExpr> all = new ArrayList<>(call.target().stream().toList());
                all.addAll(call.args());
                for (int i = 0; i < all.size() && !COPYING.contains(call.function()); i++) {
                    operands.put(all.get(i).id(), new Operand(part.id(), call.function(), i));
                }
                super.visit(part, call);
            }
        }.visit(tree);
    }

    /** Throws a {@link Problem} if the call that is about to take this part's value cannot do so. */
    void check(CelExpr part, Object value, Unfilled unfilled) {
        Operand operand = operands.get(part.id());
        if (operand == null) {
            return;
        }
        if (BINARY.contains(operand.function()) && operand.index() == 0) {
            pending.put(operand.call(), value);
        } else if (BINARY.contains(operand.function())) {
            checkPair(operand.function(), pending.getOrDefault(operand.call(), CelValues.NULL), value, unfilled);
        } else {
            switch (operand.function()) {
                case "_?_:_" -> checkText(operand.index() == 0 ? value : "", unfilled);
                case "size", "type", "slice", "reverse", "optional.ofNonZeroValue", "_[_]", "_[?_]", "_?._" ->
                    checkText(value, unfilled);
                default -> checkWhole(value, unfilled);
            }
        }
    }

    private static void checkPair(String function, Object left, Object right, Unfilled unfilled) {
        if (function.equals("_==_") || function.equals("_!=_")) {
            checkEquality(left, right, unfilled);
        } else if (function.equals("@in") && right instanceof List<?> list) {
            list.forEach(item -> checkEquality(left, item, unfilled));
        } else if (left instanceof String text && right instanceof String part) {
            switch (function) {
                case "startsWith" -> unfilled.requirePart(text, "", part, "*");
                case "endsWith" -> unfilled.requirePart(text, "*", part, "");
                case "contains" -> unfilled.requirePart(text, "*", part, "*");
                case "@in" -> unfilled.requireFilled(part);
                default -> {}
            }
        } else {
            checkText(left, unfilled);
            checkText(right, unfilled);
        }
    }

    private static void checkEquality(Object left, Object right, Unfilled unfilled) {
        if (left instanceof String one && right instanceof String other) {
            unfilled.requireEquality(one, other);
        } else if (!CelValues.NULL.equals(left) && !CelValues.NULL.equals(right)) {
            checkWhole(left, unfilled);
            checkWhole(right, unfilled);
        }
    }

    private static void checkText(Object value, Unfilled unfilled) {
        if (value instanceof String text) {
            unfilled.requireFilled(text);
        }
    }

    private static void checkWhole(Object value, Unfilled unfilled) {
        if (value instanceof MapView view) {
            unfilled.requireFilled(view.mapping());
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> checkWhole(List.of(key, item), unfilled));
        } else if (value instanceof List<?> list) {
            list.forEach(item -> checkWhole(item, unfilled));
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(item -> checkWhole(item, unfilled));
        } else {
            checkText(value, unfilled);
        }
    }
}
