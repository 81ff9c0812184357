package dev.pregen.jmespath;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import software.amazon.smithy.jmespath.ExpressionVisitor;
import software.amazon.smithy.jmespath.JmespathException;
import software.amazon.smithy.jmespath.JmespathExpression;
import software.amazon.smithy.jmespath.ast.AndExpression;
import software.amazon.smithy.jmespath.ast.ComparatorExpression;
import software.amazon.smithy.jmespath.ast.CurrentExpression;
import software.amazon.smithy.jmespath.ast.ExpressionTypeExpression;
import software.amazon.smithy.jmespath.ast.FieldExpression;
import software.amazon.smithy.jmespath.ast.FilterProjectionExpression;
import software.amazon.smithy.jmespath.ast.FlattenExpression;
import software.amazon.smithy.jmespath.ast.FunctionExpression;
import software.amazon.smithy.jmespath.ast.IndexExpression;
import software.amazon.smithy.jmespath.ast.LiteralExpression;
import software.amazon.smithy.jmespath.ast.MultiSelectHashExpression;
import software.amazon.smithy.jmespath.ast.MultiSelectListExpression;
import software.amazon.smithy.jmespath.ast.NotExpression;
import software.amazon.smithy.jmespath.ast.ObjectProjectionExpression;
import software.amazon.smithy.jmespath.ast.OrExpression;
import software.amazon.smithy.jmespath.ast.ProjectionExpression;
import software.amazon.smithy.jmespath.ast.SliceExpression;
import software.amazon.smithy.jmespath.ast.Subexpression;

/** Turns Smithy's syntax tree into terms. */
final class Compiler implements ExpressionVisitor<Term> {
    private final Prescan source;
    private final Set<String> functions = new TreeSet<>();

    /** How messages name the current value. */
    private String owner = "";

    Compiler(String text) {
        source = new Prescan(text);
    }

    Term compile() {
        return parse(source.masked()).accept(this);
    }

    Set<String> functions() {
        return Collections.unmodifiableSet(functions);
    }

    private static JmespathExpression parse(String text) {
        if (text.isBlank()) {
            throw new JmesPathException("the expression is empty", "");
        }
        try {
            return JmespathExpression.parse(text);
        } catch (JmespathException malformed) {
            throw SyntaxError.explain(text, Objects.toString(malformed.getMessage(), ""));
        } catch (IndexOutOfBoundsException | NumberFormatException malformed) {
            throw SyntaxError.explain(text, "");
        }
    }

    private Term below(String path, JmespathExpression expression) {
        String outer = owner;
        owner = path;
        Term term = expression.accept(this);
        owner = outer;
        return term;
    }

    private List<Term> all(Collection<JmespathExpression> expressions) {
        List<Term> terms = new ArrayList<>();
        for (JmespathExpression expression : expressions) {
            terms.add(expression.accept(this));
        }
        return terms;
    }

    /** How messages name the value of a term. */
    private static String describe(Term term, String owner) {
        if (term instanceof Term.Field field) {
            return field.path();
        } else if (term instanceof Term.Step step) {
            return describe(step.right(), describe(step.left(), owner));
        } else if (term instanceof Term.Index index) {
            return owner + "[" + index.index() + "]";
        } else if (term instanceof Call call) {
            return call.function().title() + "(...)";
        }
        return term instanceof Term.Current ? owner : "(...)";
    }

    @Override
    public Term visitSubexpression(Subexpression node) {
        Term left = node.getLeft().accept(this);
        Term right = below(describe(left, owner), node.getRight());
        return node.isPipe() ? new Term.Pipe(left, right) : new Term.Step(left, right);
    }

    @Override
    public Term visitField(FieldExpression node) {
        return new Term.Field(node.getName(), owner);
    }

    @Override
    public Term visitCurrentNode(CurrentExpression node) {
        return new Term.Current();
    }

    @Override
    public Term visitLiteral(LiteralExpression node) {
        return new Term.Literal(source.literalAt(node.getColumn()));
    }

    @Override
    public Term visitIndex(IndexExpression node) {
        return new Term.Index(node.getIndex());
    }

    @Override
    public Term visitSlice(SliceExpression node) {
        return new Term.Slice(node.getStart(), node.getStop(), node.getStep());
    }

    @Override
    public Term visitComparator(ComparatorExpression node) {
        Term left = node.getLeft().accept(this);
        Term right = node.getRight().accept(this);
        return switch (node.getComparator()) {
            case EQUAL -> new Term.Equality(left, right, true);
            case NOT_EQUAL -> new Term.Equality(left, right, false);
            case LESS_THAN -> new Term.Ordering(left, right, -1, false);
            case LESS_THAN_EQUAL -> new Term.Ordering(left, right, -1, true);
            case GREATER_THAN -> new Term.Ordering(left, right, 1, false);
            case GREATER_THAN_EQUAL -> new Term.Ordering(left, right, 1, true);
        };
    }

    @Override
    public Term visitOr(OrExpression node) {
        return new Term.Or(node.getLeft().accept(this), node.getRight().accept(this));
    }

    @Override
    public Term visitAnd(AndExpression node) {
        return new Term.And(node.getLeft().accept(this), node.getRight().accept(this));
    }

    @Override
    public Term visitNot(NotExpression node) {
        return new Term.Not(node.getExpression().accept(this));
    }

    @Override
    public Term visitMultiSelectList(MultiSelectListExpression node) {
        return new Term.ListOf(all(node.getExpressions()));
    }

    @Override
    public Term visitMultiSelectHash(MultiSelectHashExpression node) {
        return new Term.MapOf(
                List.copyOf(node.getExpressions().keySet()),
                all(node.getExpressions().values()));
    }

    @Override
    public Term visitProjection(ProjectionExpression node) {
        return new Projection(node.getLeft().accept(this), below("", node.getRight()));
    }

    @Override
    public Term visitFlatten(FlattenExpression node) {
        return new Projection.Flatten(node.getExpression().accept(this));
    }

    @Override
    public Term visitFilterProjection(FilterProjectionExpression node) {
        Term kept = new Projection.Filter(node.getLeft().accept(this), below("", node.getComparison()));
        return new Projection(kept, below("", node.getRight()));
    }

    @Override
    public Term visitObjectProjection(ObjectProjectionExpression node) {
        return new Projection(new Projection.MapValues(node.getLeft().accept(this)), below("", node.getRight()));
    }

    @Override
    public Term visitExpressionType(ExpressionTypeExpression node) {
        return new Term.Reference(below("", node.getExpression()));
    }

    @Override
    public Term visitFunction(FunctionExpression node) {
        functions.add(node.getName());
        return Call.of(node.getName(), all(node.getArguments()));
    }
}
