package dev.pregen.classic.generate;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.Interpolation;
import dev.pregen.classic.variables.Query;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Kinds;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Patterns that are each repeated over a list. */
record ForeachGeneration(List<Loop> loops) implements Generation {
    private static final int MOST_ELEMENTS = 100_000;

    /** One item of {@code generate.foreach}. */
    record Loop(Query list, List<ContextEntry> entries, Conditions preconditions, Generation pattern) {}

    static ForeachGeneration compile(List<Node> written, CompileContext outer) {
        CompileContext context = outer.withinForeach();
        List<Loop> loops = new ArrayList<>();
        for (Node loop : written) {
            Optional<Query> list = list(loop, context);
            List<ContextEntry> entries = ContextEntry.compileAll(loop, context);
            Conditions preconditions = Conditions.compile(loop.find("preconditions"), context);
            Generation pattern = Generation.compile(loop.mapping(), context);
            list.ifPresent(query -> loops.add(new Loop(query, entries, preconditions, pattern)));
        }
        return new ForeachGeneration(List.copyOf(loops));
    }

    private static Optional<Query> list(Node loop, CompileContext context) {
        if (!context.log().require(loop, "the foreach item", "list")) {
            return Optional.empty();
        }
        Text list = new Text(loop.text("list"), loop.find("list").at());
        if (list.value().strip().startsWith("{{")) {
            context.log()
                    .add(
                            PolicyCode.INVALID_POLICY,
                            list.at(),
                            "a foreach list is a bare expression",
                            "remove the {{ }} around it");
            return Optional.empty();
        }
        return Optional.of(Query.bare(Interpolation.plain(list), context));
    }

    @Override
    public void addTargets(Variables variables, List<Target> targets) {
        for (Loop loop : loops) {
            Node list = loop.list().evaluate(variables);
            List<Node> elements = list instanceof Sequence ? list.list() : List.of(list);
            if (elements.size() > MOST_ELEMENTS) {
                throw new Problem(
                        PolicyCode.LIMIT_EXCEEDED,
                        loop.list().at(),
                        "the foreach list has " + elements.size() + " elements, and the limit is " + MOST_ELEMENTS,
                        "filter the list, or let each element be a trigger");
            }
            for (int i = 0; i < elements.size(); i++) {
                if (!(elements.get(i) instanceof Null)) {
                    addElement(loop, elements.get(i), i, variables, targets);
                }
            }
        }
    }

    private static void addElement(Loop loop, Node element, int index, Variables outer, List<Target> targets) {
        Variables variables = outer.with("element0", element)
                .with("elementIndex0", Node.of(index))
                .with("elementIndex", Node.of(index))
                .with("element", element)
                .with(loop.entries());
        try {
            if (loop.preconditions().check(variables).isEmpty()) {
                loop.pattern().addTargets(variables, targets);
            }
        } catch (Unresolved failure) {
            Diagnostic cause = failure.diagnostic();
            throw new Unresolved(
                    cause.code(), cause.at(), cause.message() + " (foreach element " + index + ")", cause.hint());
        }
    }

    @Override
    public List<Rule.Declared> declared(Kinds known) {
        return loops.stream()
                .flatMap(loop -> loop.pattern().declared(known).stream())
                .toList();
    }
}
