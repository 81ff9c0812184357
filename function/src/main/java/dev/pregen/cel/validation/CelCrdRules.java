package dev.pregen.cel.validation;

import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.Scope;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.library.Libraries;
import dev.pregen.cluster.validation.CrdRules;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.FormatException;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a CRD's rules as the API server does when an object is created. Each is compiled when it is first needed. */
public final class CelCrdRules implements CrdRules {
    private static final Answer HOLDS = new Holds();

    private final IdentityHashMap<Mapping, Compiled> compiled = new IdentityHashMap<>();

    private sealed interface Compiled {}

    /** A rule whose answer does not depend on the value. */
    private record Fixed(Answer answer) implements Compiled {}

    private record Program(CelExpression test, Optional<CelExpression> message) implements Compiled {}

    private record Names(Object self, Budget budget) implements Scope {
        @Override
        public @Nullable Object find(String name) {
            return switch (name) {
                case "self" -> self;
                case "oldSelf" -> Optional.empty();
                default -> null;
            };
        }
    }

    @Override
    public Answer judge(Mapping rule, Mapping schema, Node self) {
        Compiled ready = compiled.computeIfAbsent(rule, CelCrdRules::compile);
        if (!(ready instanceof Program program)) {
            return ((Fixed) ready).answer();
        }
        try {
            Scope scope = new Names(SchemaValues.of(self, schema), new Budget());
            return program.test().test(scope) ? HOLDS : new Broken(message(rule, program, scope));
        } catch (Fault fault) {
            return new Broken(fault.diagnostic().message());
        } catch (Halt halt) {
            return new Unsupported(halt.diagnostic().message());
        } catch (FormatException unreadable) {
            return new Unsupported(String.valueOf(unreadable.getMessage()));
        }
    }

    private static Compiled compile(Mapping rule) {
        boolean optional = rule.isTrue("optionalOldSelf");
        Language language = new Language(
                optional ? Map.of("self", Type.DYN, "oldSelf", Type.optionalOf(Type.DYN)) : Map.of("self", Type.DYN),
                Map.of(),
                functions -> Libraries.addKubernetes(functions, Json.write(rule)));
        try {
            CelExpression test = language.compile(
                    new Text(rule.text("rule"), rule.find("rule").at()));
            return new Program(test, compileMessage(language, rule));
        } catch (Problem problem) {
            // A rule that compares with the old value is only for updates, unless it is optional.
            boolean forUpdates = !optional && rule.text("rule").contains("oldSelf");
            return new Fixed(
                    forUpdates ? HOLDS : new Unsupported(problem.first().message()));
        }
    }

    private static Optional<CelExpression> compileMessage(Language language, Mapping rule) {
        try {
            return rule.get("messageExpression") instanceof Text text
                    ? Optional.of(language.compile(text))
                    : Optional.empty();
        } catch (Problem problem) {
            return Optional.empty();
        }
    }

    private static String message(Mapping rule, Program program, Scope scope) {
        String fixed = oneLine(rule.text(rule.text("message").isBlank() ? "rule" : "message"));
        try {
            return program.message().isPresent()
                            && program.message().get().evaluate(scope) instanceof String computed
                            && !computed.isBlank()
                    ? Sensitive.mark(oneLine(computed))
                    : fixed;
        } catch (Fault fault) {
            return fixed;
        }
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", " ");
    }
}
