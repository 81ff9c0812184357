package dev.pregen.classic.generate;

import dev.pregen.classic.conditions.ForeachLoop;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.Variables;
import dev.pregen.krm.Kinds;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Patterns that are each repeated over a list. */
public record ForeachGeneration(List<Loop> loops) implements Generation {
    /** One item of {@code generate.foreach}. */
    public record Loop(ForeachLoop elements, Generation pattern) {}

    static ForeachGeneration compile(List<Node> written, CompileContext outer) {
        CompileContext context = outer.withinForeach();
        List<Loop> loops = new ArrayList<>();
        for (Node loop : written) {
            Optional<ForeachLoop> elements = ForeachLoop.compile(loop, context);
            Generation pattern = Generation.compile(loop.mapping(), context);
            elements.ifPresent(compiled -> loops.add(new Loop(compiled, pattern)));
        }
        return new ForeachGeneration(List.copyOf(loops));
    }

    @Override
    public void addTargets(Variables variables, List<Target> targets) {
        for (Loop loop : loops) {
            loop.elements().run(variables, 0, false, each -> loop.pattern().addTargets(each, targets));
        }
    }

    @Override
    public List<Rule.Declared> declared(Kinds known) {
        return loops.stream()
                .flatMap(loop -> loop.pattern().declared(known).stream())
                .toList();
    }
}
