package dev.pregen.diagnostic;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell the user: where, what, and what to do. It feeds stderr, a ResourceList's results and reports.
 *
 * @param subject the rule or policy concerned, or ""
 * @param message may hold {@link Sensitive} values until the pipeline has settled them
 * @param hint what to do, or ""
 * @param trigger the first trigger that it happened for
 * @param more for how many other triggers it happened
 * @param showsColumn whether the position is exact enough for its column to help
 */
public record Diagnostic(
        Severity severity,
        Position at,
        String subject,
        String message,
        String hint,
        @Nullable Resource trigger,
        int more,
        boolean showsColumn) {

    /** Only an error stops a run. */
    public enum Severity {
        ERROR,
        WARNING,
        NOTICE;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Diagnostic error(Position at, String message, String hint) {
        return new Diagnostic(Severity.ERROR, at, "", message, hint, null, 0, false);
    }

    public static Diagnostic warning(Position at, String message, String hint) {
        return new Diagnostic(Severity.WARNING, at, "", message, hint, null, 0, false);
    }

    public static Diagnostic notice(Position at, String message, String hint) {
        return new Diagnostic(Severity.NOTICE, at, "", message, hint, null, 0, false);
    }

    public static Diagnostic of(YamlException unreadable) {
        return error(unreadable.at(), unreadable.reason(), unreadable.hint());
    }

    public Diagnostic about(String ruleOrPolicy) {
        return new Diagnostic(severity, at, ruleOrPolicy, message, hint, trigger, more, showsColumn);
    }

    public Diagnostic forTrigger(Resource first, int others) {
        return new Diagnostic(severity, at, subject, message, hint, first, others, showsColumn);
    }

    public Diagnostic withColumn() {
        return new Diagnostic(severity, at, subject, message, hint, trigger, more, true);
    }

    /** This diagnostic with its message and hint rewritten. */
    public Diagnostic reworded(UnaryOperator<String> change) {
        return new Diagnostic(
                severity, at, subject, change.apply(message), change.apply(hint), trigger, more, showsColumn);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Everything but the severity. */
    public String text() {
        StringBuilder out = new StringBuilder();
        if (at.known()) {
            out.append(showsColumn ? at.withColumn() : at).append(": ");
        }
        out.append(subject.isEmpty() ? "" : subject + ": ").append(message);
        if (trigger != null) {
            out.append("\n  for ").append(trigger).append(more > 0 ? " and " + more + " more" : "");
        }
        return Sensitive.hide(
                out.append(hint.isEmpty() ? "" : "\n  hint: " + hint).toString());
    }

    @Override
    public String toString() {
        return severity.word() + ": " + text();
    }
}
