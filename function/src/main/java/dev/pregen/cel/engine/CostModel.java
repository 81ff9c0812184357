package dev.pregen.cel.engine;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExprVisitor;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Charges for the functions that go through a list in one step. It does so when the list is known, before they run. */
final class CostModel {
    /** Functions that pass a list on, or look at no more than one item. */
    private static final Set<String> CHEAP = Set.of("size", "dyn", "orValue", "_[_]", "_[?_]", "_+_", "_?_:_");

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

    /** Hears that a part of the expression gave a list of this size. */
    void charge(CelExpr part, long size, Budget budget) {
        Cost cost = operands.get(part.id());
        if (cost == Cost.OUTER) {
            outerSize = size;
        } else if (cost != null) {
            budget.search(size * (cost == Cost.INNER ? outerSize : cost == Cost.EACH_PAIR ? size / 2 : 1));
        }
    }
}
