package dev.pregen.diagnostic;

import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell the user: where, what, and what to do. It feeds stderr, a ResourceList's results and reports.
 *
 * @param subject the rule or policy concerned, or ""
 * @param message one line. It may hold {@link Sensitive} values until they are revealed or hidden
 * @param details further lines, such as a list of objects
 * @param hint what to do, or ""
 * @param trigger the first trigger that it happened for
 * @param more for how many other triggers it happened
 * @param showsColumn whether the position is exact enough for its column to help
 */
public record Diagnostic(
        Code code,
        Severity severity,
        Position at,
        String subject,
        String message,
        List<String> details,
        String hint,
        @Nullable ResourceRef trigger,
        int more,
        boolean showsColumn) {

    /** A diagnostic with the severity of its code. */
    public static Diagnostic of(Code code, Position at, String message, String hint) {
        return new Diagnostic(code, code.entry().severity(), at, "", message, List.of(), hint, null, 0, false);
    }

    public static Diagnostic of(YamlException unreadable) {
        return of(InputCode.INVALID_YAML, unreadable.at(), unreadable.reason(), unreadable.hint());
    }

    public Diagnostic as(Severity other) {
        return new Diagnostic(code, other, at, subject, message, details, hint, trigger, more, showsColumn);
    }

    /** This diagnostic at another place. */
    public Diagnostic at(Position other) {
        return new Diagnostic(code, severity, other, subject, message, details, hint, trigger, more, showsColumn);
    }

    public Diagnostic about(String ruleOrPolicy) {
        return new Diagnostic(code, severity, at, ruleOrPolicy, message, details, hint, trigger, more, showsColumn);
    }

    public Diagnostic withDetails(List<String> lines) {
        return new Diagnostic(code, severity, at, subject, message, lines, hint, trigger, more, showsColumn);
    }

    public Diagnostic withHint(String other) {
        return new Diagnostic(code, severity, at, subject, message, details, other, trigger, more, showsColumn);
    }

    public Diagnostic forTrigger(ResourceRef first) {
        return new Diagnostic(code, severity, at, subject, message, details, hint, first, more, showsColumn);
    }

    Diagnostic andMore(int others) {
        return new Diagnostic(code, severity, at, subject, message, details, hint, trigger, others, showsColumn);
    }

    public Diagnostic withColumn() {
        return new Diagnostic(code, severity, at, subject, message, details, hint, trigger, more, true);
    }

    /** This diagnostic with its {@link Sensitive} values shown, for a caller who knows that none is from a Secret. */
    public Diagnostic revealed() {
        return settled(false);
    }

    /** This diagnostic with its {@link Sensitive} values hidden or shown for good. */
    public Diagnostic settled(boolean hide) {
        List<String> lines = new ArrayList<>();
        for (String line : details) {
            lines.add(settle(line, hide));
        }
        return new Diagnostic(
                code,
                severity,
                at,
                subject,
                settle(message, hide),
                lines,
                settle(hint, hide),
                trigger,
                more,
                showsColumn);
    }

    private static String settle(String marked, boolean hide) {
        return hide ? Sensitive.hide(marked) : Sensitive.reveal(marked);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public static boolean anyError(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                return true;
            }
        }
        return false;
    }

    /** Everything but the severity. */
    public String text() {
        StringBuilder out = new StringBuilder();
        if (at.known()) {
            out.append(showsColumn ? at.withColumn() : at).append(": ");
        }
        out.append(subject.isEmpty() ? "" : subject + ": ").append(message).append(" [" + code.id() + "]");
        for (String line : details) {
            out.append("\n    ").append(line);
        }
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
