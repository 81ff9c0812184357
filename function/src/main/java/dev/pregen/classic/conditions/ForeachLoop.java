package dev.pregen.classic.conditions;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.Interpolation;
import dev.pregen.classic.variables.Query;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** An item of a {@code foreach}, less what it does with each element. */
public record ForeachLoop(Query list, List<ContextEntry> entries, Conditions preconditions) {
    private static final int MOST_ELEMENTS = 100_000;

    /** The shape of an item whose body has the given fields. */
    public static Shape.Fields shape(Shape.Fields body) {
        return body.with(Shape.TEXT, "list")
                .with(ContextEntry.LIST_SHAPE, "context")
                .with(Conditions.anyAllShape(Conditions.listShape("In", "NotIn")), "preconditions");
    }

    /** Nothing if the item has no usable list. The context must be {@linkplain CompileContext#withinForeach within}. */
    public static Optional<ForeachLoop> compile(Node written, CompileContext context) {
        Optional<Query> list = list(written, context);
        List<ContextEntry> entries = ContextEntry.compileAll(written, context);
        Conditions preconditions = Conditions.compile(written.find("preconditions"), context);
        return list.map(query -> new ForeachLoop(query, entries, preconditions));
    }

    private static Optional<Query> list(Node loop, CompileContext context) {
        if (!context.log().require(loop, "the foreach item", "list")) {
            return Optional.empty();
        }
        Text list = new Text(loop.text("list"), loop.find("list").at());
        if (list.value().strip().startsWith("{{")) {
            context.refuse(list.at(), "a foreach list is a bare expression", "remove the {{ }} around it");
            return Optional.empty();
        }
        return Optional.of(Query.bare(Interpolation.plain(list), context));
    }

    /**
     * Runs the body for each element that meets the preconditions.
     *
     * @param depth how many loops are around this one
     */
    public void run(Variables outer, int depth, boolean descending, Consumer<Variables> body) {
        Node value = list.evaluate(outer);
        outer.evaluation().unfilled().requireTruth(value.text());
        List<Node> elements = value instanceof Sequence ? value.list() : List.of(value);
        if (elements.size() > MOST_ELEMENTS) {
            throw new Problem(
                    PolicyCode.LIMIT_EXCEEDED,
                    list.at(),
                    "the foreach list has " + elements.size() + " elements, and the limit is " + MOST_ELEMENTS,
                    "filter the list, or let each element be a trigger");
        }
        outer.evaluation().countElements(elements.size(), list.at());
        for (int i = 0; i < elements.size(); i++) {
            int index = descending ? elements.size() - 1 - i : i;
            if (!(elements.get(index) instanceof Null)) {
                visit(outer, depth, elements.get(index), index, body);
            }
        }
    }

    private void visit(Variables outer, int depth, Node element, int index, Consumer<Variables> body) {
        Variables variables = outer.with("element" + depth, element)
                .with("elementIndex" + depth, Node.of(index))
                .with("elementIndex", Node.of(index))
                .with("element", element)
                .with(entries);
        try {
            if (preconditions.check(variables).isEmpty()) {
                body.accept(variables);
            }
        } catch (Unresolved failure) {
            Diagnostic cause = failure.diagnostic();
            throw new Unresolved(
                    cause.code(), cause.at(), cause.message() + " (foreach element " + index + ")", cause.hint());
        }
    }
}
