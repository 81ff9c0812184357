package dev.pregen.cel.engine;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelTypes;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionResolver;
import dev.cel.runtime.planner.PlannedProgram;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled expression. */
public final class CelExpression {
    private final ExpressionText written;
    private final CelAbstractSyntaxTree tree;
    private final PlannedProgram program;
    private final Position at;
    private final CostModel costs;
    private @Nullable PlaceholderUses uses;

    CelExpression(ExpressionText written, CelAbstractSyntaxTree tree, PlannedProgram program) {
        this.written = written;
        this.tree = tree;
        this.program = program;
        this.at = written.at(0);
        this.costs = new CostModel(tree);
    }

    public Position at() {
        return at;
    }

    public String text() {
        return written.text();
    }

    public Type<?> type() {
        return new Type<>(tree.getResultType(), Object.class);
    }

    /**
     * This expression, which must give a boolean.
     *
     * @throws Problem if it cannot
     */
    public CelExpression asTest(String hint) {
        CelKind kind = tree.getResultType().kind();
        if (kind != CelKind.BOOL && kind != CelKind.DYN) {
            throw new Problem(notBoolean(PolicyCode.INVALID_EXPRESSION, CelTypes.format(tree.getResultType()), hint));
        }
        return this;
    }

    private Diagnostic notBoolean(Code code, String found, String hint) {
        return Diagnostic.of(code, at, "this expression must give a bool, but gives " + found, hint)
                .withColumn();
    }

    /** As {@link #evaluate}, for a boolean. */
    public boolean test(Scope scope) {
        Object value = evaluate(scope);
        if (value instanceof Boolean result) {
            return result;
        }
        if (value instanceof String text) {
            try {
                scope.unfilled().requireFilled(text);
            } catch (Problem gap) {
                throw new Halt(gap.first()).at(at);
            }
        }
        throw new Fault(notBoolean(PolicyCode.EVALUATION_FAILED, CelValues.typeName(value), ""));
    }

    /**
     * The expression's value.
     *
     * @throws Fault with its position, for an error that Kyverno would have too
     * @throws Halt with its position
     */
    public Object evaluate(Scope scope) {
        Budget budget = scope.budget();
        Unfilled unfilled = scope.unfilled();
        try {
            return program.trace(
                    scope::find, CelFunctionResolver.EMPTY, null, (part, value) -> step(budget, unfilled, part, value));
        } catch (CelEvaluationException error) {
            throw RuntimeErrors.toFault(error, written);
        } catch (Halt halt) {
            throw halt.at(written.positions().apply(Math.max(0, text().indexOf(halt.word()))));
        }
    }

    private void step(Budget budget, Unfilled unfilled, CelExpr part, Object value) {
        try {
            if (value instanceof Halt halt) {
                throw halt;
            }
            budget.step(part, value);
            if (value instanceof List<?> list) {
                costs.charge(part, list.size(), budget);
            }
            if (!unfilled.isEmpty()) {
                Halt.check(() -> uses().check(part, value, unfilled));
            }
        } catch (Halt halt) {
            throw halt.at(written.at(tree.getSource().getPositionsMap().getOrDefault(part.id(), 0)));
        }
    }

    private PlaceholderUses uses() {
        if (uses == null) {
            uses = new PlaceholderUses(tree);
        }
        return uses;
    }

    /** The paths that the expression reads under the given names, such as {@code object.metadata.name}. */
    public List<List<String>> paths(Set<String> roots) {
        return Paths.in(tree.getExpr(), roots);
    }
}
