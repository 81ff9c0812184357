package dev.pregen.cel.engine;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExprVisitor;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Knows which functions do much work in one step. Those that go through a list are charged as soon as the list is
 * known, so a search that is too long never starts.
 */
final class CostModel {
    /** Functions that pass a list on, or look at no more than one item. */
    private static final Set<String> CHEAP = Set.of("size", "dyn", "orValue", "_[_]", "_[?_]", "_+_", "_?_:_");

    /** Functions whose result existed before the call. */
    private static final Set<String> PASS_ON = Set.of("dyn", "value", "orValue", "_[_]", "_?_:_", "Get", "get");

    private static final Set<String> PARSERS = Set.of("json.unmarshal", "yaml.parse", "x509.decode");

    private final Map<Long, Cost> operands = new HashMap<>();
    private long outerSize;

    private enum Cost {
        EACH_ITEM,
        EACH_PAIR,
        OUTER,
        INNER
    }

    CostModel(CelAbstractSyntaxTree tree) {
        new CelExprVisitor() {
            @Override
            protected void visit(CelExpr part, CelExpr.CelCall call) {
                note(call);
                super.visit(part, call);
            }
        }.visit(tree);
    }

    private void note(CelExpr.CelCall call) {
        if (call.function().startsWith("sets.") && call.args().size() == 2) {
            operands.put(call.args().get(0).id(), Cost.OUTER);
            operands.put(call.args().get(1).id(), Cost.INNER);
        } else if (!CHEAP.contains(call.function())) {
            Cost cost = call.function().equals("distinct") ? Cost.EACH_PAIR : Cost.EACH_ITEM;
            call.target().ifPresent(target -> operands.put(target.id(), cost));
            call.args().forEach(argument -> operands.put(argument.id(), cost));
        }
    }

    /** Charges for the call, if any, that is about to go through the list which this part gave. */
    void charge(CelExpr part, long size, Budget budget) {
        Cost cost = operands.get(part.id());
        if (cost == Cost.OUTER) {
            outerSize = size;
        } else if (cost != null) {
            budget.search(size * (cost == Cost.INNER ? outerSize : cost == Cost.EACH_PAIR ? size / 2 : 1));
        }
    }

    /** Whether a part makes a new value: a literal list or map, or a call that may give any length in one step. */
    static boolean builds(CelExpr part) {
        return switch (part.getKind()) {
            case LIST, MAP -> true;
            case CALL -> !PASS_ON.contains(part.call().function()) && !growsInPlace(part.call());
            default -> false;
        };
    }

    /** Whether a part is a call whose result is new at every depth. */
    static boolean parses(CelExpr part) {
        return part.getKind() == CelExpr.ExprKind.Kind.CALL
                && PARSERS.contains(part.call().function());
    }

    /** Macros such as map and filter append each item to one list, under a name that no policy can write. */
    private static boolean growsInPlace(CelExpr.CelCall call) {
        return call.function().equals("_+_")
                && call.args().get(0).identOrDefault().name().startsWith("@");
    }
}
