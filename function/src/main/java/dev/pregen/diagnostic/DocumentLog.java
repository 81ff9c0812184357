package dev.pregen.diagnostic;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What compiling one document or rule has to report. Compiling goes on after an error, so that all are found. */
public final class DocumentLog {
    private final String subject;
    private final Consumer<Diagnostic> sink;
    private final List<Diagnostic> found = new ArrayList<>();
    private boolean failed;

    public DocumentLog(String subject, Consumer<Diagnostic> sink) {
        this.subject = subject;
        this.sink = sink;
    }

    /** A log that passes nothing on, for code that ends with {@link #throwIfAny}. */
    public static DocumentLog collecting() {
        return new DocumentLog("", diagnostic -> {});
    }

    /** A log for a part, such as one rule of a policy. Its errors count for the whole too. */
    public DocumentLog about(String part) {
        return new DocumentLog(part, this::add);
    }

    public void add(Diagnostic diagnostic) {
        failed |= diagnostic.isError();
        // At compile time every value is the policy's own text.
        Diagnostic plain = diagnostic.revealed();
        Diagnostic named = plain.subject().isEmpty() ? plain.about(subject) : plain;
        found.add(named);
        sink.accept(named);
    }

    public void add(Code code, Position at, String message, String hint) {
        add(Diagnostic.of(code, at, message, hint));
    }

    /** Reports the field as missing if it is null or "". Returns whether it is there. */
    public boolean require(Node parent, String path, String field) {
        Node value = parent.find(field);
        boolean missing = value instanceof Null || value.equals(Node.of(""));
        if (missing) {
            add(PolicyCode.INVALID_POLICY, parent.at(), path + " has no " + field, "add the field \"" + field + "\"");
        }
        return !missing;
    }

    /**
     * A string field that an entry cannot do without.
     *
     * @throws Problem if it is missing or blank
     */
    public static Text requiredText(Node entry, String field) {
        if (entry.find(field) instanceof Text text && !text.value().isBlank()) {
            return text;
        }
        throw new Problem(PolicyCode.INVALID_POLICY, entry.at(), "this entry has no " + field, "");
    }

    /** The result of a step, or nothing if it throws a problem, which is reported. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Problem problem) {
            problem.diagnostics().forEach(this::add);
            return Optional.empty();
        }
    }

    public boolean failed() {
        return failed;
    }

    /** Throws all that was added, as one {@link Problem}. */
    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new Problem(found);
        }
    }
}
