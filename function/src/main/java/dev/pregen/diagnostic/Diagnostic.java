package dev.pregen.diagnostic;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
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
 * @param others the same message for each of the other triggers that it happened for
 * @param showsColumn whether the position is exact enough for its column to help
 * @param scope what an entry of option allow names to accept just this case, or "" if that is its trigger, its subject
 *     or its file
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
        List<Diagnostic> others,
        boolean showsColumn,
        String scope) {

    /** A diagnostic with the severity of its code. */
    public static Diagnostic of(Code code, Position at, String message, String hint) {
        return new Diagnostic(
                code, code.entry().severity(), at, "", message, List.of(), hint, null, List.of(), false, "");
    }

    public static Diagnostic of(YamlException unreadable) {
        return of(InputCode.INVALID_YAML, unreadable.at(), unreadable.reason(), unreadable.hint());
    }

    public Diagnostic as(Severity other) {
        return new Diagnostic(code, other, at, subject, message, details, hint, trigger, others, showsColumn, scope);
    }

    /** This diagnostic at another place. */
    public Diagnostic at(Position other) {
        return new Diagnostic(
                code, severity, other, subject, message, details, hint, trigger, others, showsColumn, scope);
    }

    public Diagnostic about(String ruleOrPolicy) {
        return new Diagnostic(
                code, severity, at, ruleOrPolicy, message, details, hint, trigger, others, showsColumn, scope);
    }

    public Diagnostic withDetails(List<String> lines) {
        return new Diagnostic(code, severity, at, subject, message, lines, hint, trigger, others, showsColumn, scope);
    }

    /** This diagnostic with the first items as its details, and the number of the others. */
    public Diagnostic listing(List<String> items, int most) {
        List<String> lines = new ArrayList<>(items.subList(0, Math.min(most, items.size())));
        if (items.size() > most) {
            lines.add("and " + (items.size() - most) + " more");
        }
        return withDetails(lines);
    }

    public Diagnostic withHint(String other) {
        return new Diagnostic(
                code, severity, at, subject, message, details, other, trigger, others, showsColumn, scope);
    }

    public Diagnostic forTrigger(ResourceRef first) {
        return new Diagnostic(code, severity, at, subject, message, details, hint, first, others, showsColumn, scope);
    }

    /** This diagnostic as the case of one source, object or path, which its message names. */
    public Diagnostic scopedTo(String name) {
        return new Diagnostic(code, severity, at, subject, message, details, hint, trigger, others, showsColumn, name);
    }

    /** This diagnostic as the first of several that are shown as one. */
    public Diagnostic with(List<Diagnostic> rest) {
        return new Diagnostic(code, severity, at, subject, message, details, hint, trigger, rest, showsColumn, scope);
    }

    public Diagnostic withColumn() {
        return new Diagnostic(code, severity, at, subject, message, details, hint, trigger, others, true, scope);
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
                others,
                showsColumn,
                settle(scope, hide));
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

    /** Everything but the severity, safe to print. */
    public String text() {
        String where = !at.known() ? "" : (showsColumn ? at.withColumn() : at.toString()) + ": ";
        StringBuilder out = new StringBuilder(shown(where + (subject.isEmpty() ? "" : subject + ": ") + message));
        out.append(" [").append(code.id()).append(']');
        for (String line : details) {
            out.append("\n    ").append(shown(line));
        }
        if (trigger != null) {
            out.append("\n  for ")
                    .append(shown(trigger.toString()))
                    .append(others.isEmpty() ? "" : " and " + others.size() + " more");
        }
        return out.append(hint.isEmpty() ? "" : "\n  hint: " + shown(hint)).toString();
    }

    private static String shown(String marked) {
        return Printable.of(Sensitive.hide(marked));
    }

    /** For scripts. A field that does not apply is "", and a value that is still sensitive is hidden. */
    public Mapping json() {
        Diagnostic shown = settled(true);
        return Mapping.builder()
                .put("severity", severity.word())
                .put("code", code.id())
                .put("at", at.known() ? at.toString() : "")
                .put("subject", subject)
                .put("message", shown.message)
                .put("details", Sequence.ofTexts(shown.details))
                .put("trigger", trigger == null ? "" : trigger.toString())
                .put("moreTriggers", Node.of(others.size()))
                .put("hint", shown.hint)
                .build();
    }

    @Override
    public String toString() {
        return severity.word() + ": " + text();
    }
}
