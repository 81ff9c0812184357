package dev.pregen.diagnostic;

import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The mistakes in one document, so that a run can report them all. */
public final class Problems {
    private final List<Diagnostic> found = new ArrayList<>();

    public void add(Diagnostic problem) {
        found.add(problem);
    }

    public void add(Position at, String message, String hint) {
        found.add(Diagnostic.of(PolicyCode.INVALID_POLICY, at, message, hint));
    }

    /** The result of a step, or nothing if it had a problem. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Problem problem) {
            found.addAll(problem.diagnostics());
            return Optional.empty();
        }
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new Problem(found);
        }
    }
}
