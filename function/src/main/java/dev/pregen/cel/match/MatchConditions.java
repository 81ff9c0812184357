package dev.pregen.cel.match;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Language;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Shape;
import dev.pregen.rule.ConditionRecord;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Named tests that must all hold. */
public record MatchConditions(List<Named> conditions) {
    /** A list of named expressions. A policy's variables have this shape too. */
    public static final Shape SHAPE = Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "expression"));

    private record Named(String name, CelExpression test, ConditionRecord history) {}

    /** A condition that was false for a request. */
    public record Unmet(String name, CelExpression test, AdmissionScope admission) {
        public Outcome skip(Outcome.Stage stage) {
            return new Outcome.Skipped(stage, test.at(), this::reason);
        }

        private String reason() {
            StringJoiner values = new StringJoiner(", ", ", where ", "").setEmptyValue("");
            for (List<String> path : test.paths(AdmissionScope.DOCUMENTS)) {
                Node value = admission
                        .document(path.get(0))
                        .find(path.subList(1, path.size()).toArray(String[]::new));
                values.add(
                        String.join(".", path) + " is " + (value instanceof Null ? "absent" : Sensitive.mark(value)));
            }
            return "match condition " + name + " is false: "
                    + String.join(" ", test.text().lines().map(String::strip).toList()) + values;
        }
    }

    public static MatchConditions of(List<Node> entries, Language language) {
        DocumentLog log = DocumentLog.collecting();
        List<Named> conditions = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Node entry : entries) {
            log.attempt(() -> {
                        Text name = DocumentLog.requiredText(entry, "name");
                        if (!names.add(name.value())) {
                            throw Policy.invalid(name.at(), "two match conditions are named " + name, "rename one");
                        }
                        return new Named(
                                name.value(),
                                language.compile(DocumentLog.requiredText(entry, "expression"))
                                        .asTest("compare it with something"),
                                new ConditionRecord());
                    })
                    .ifPresent(conditions::add);
        }
        log.throwIfAny();
        return new MatchConditions(conditions);
    }

    /** A false condition counts even when another cannot be evaluated. With none false, the first failure is thrown. */
    public Optional<Unmet> firstFalse(AdmissionScope admission) {
        Fault fault = null;
        Halt halt = null;
        for (Named condition : conditions) {
            try {
                boolean holds = condition.test().test(admission);
                condition.history().noteDecided();
                if (!holds) {
                    return Optional.of(new Unmet(condition.name(), condition.test(), admission));
                }
            } catch (Fault failed) {
                fault = fault == null ? failed.in(condition.history()) : fault;
            } catch (Halt unknown) {
                // This condition cannot be answered offline. That does not matter if a later one is false.
                halt = halt == null ? unknown : halt;
            }
        }
        if (halt != null) {
            throw halt;
        } else if (fault != null) {
            throw fault;
        }
        return Optional.empty();
    }
}
