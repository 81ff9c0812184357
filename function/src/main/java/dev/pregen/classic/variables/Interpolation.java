package dev.pregen.classic.variables;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A string with variables.
 *
 * @param texts the text before each variable, and that after the last
 */
public record Interpolation(List<String> texts, List<Hole> holes, Position at) {
    private static final int DEEPEST = 16;

    /**
     * A variable.
     *
     * @param shallow whether it opens with a dash, which keeps Kyverno from evaluating the text that it inserts
     */
    public record Hole(Query query, boolean shallow) {}

    /** A string of a policy. Its variables are checked as Kyverno checks them at admission. */
    static Interpolation compile(Text written, CompileContext context) {
        List<Braces.Span> spans =
                context.log().attempt(() -> variablesOf(written)).orElse(List.of());
        return parse(written, 0, written.value().length(), spans, context);
    }

    /** Text that a variable inserted. */
    static Interpolation ofData(String text, Position at) {
        Text data = new Text(text, at);
        return parse(data, 0, text.length(), variablesOf(data), null);
    }

    public static Interpolation plain(Text written) {
        return new Interpolation(List.of(written.value()), List.of(), written.at());
    }

    private static List<Braces.Span> variablesOf(Text text) {
        List<Braces.Span> spans = Braces.find(text.value());
        if (spans.stream().anyMatch(span -> span.levels() > DEEPEST)) {
            throw new Problem(
                    PolicyCode.LIMIT_EXCEEDED,
                    text.at(),
                    "variables are nested more than " + DEEPEST + " deep",
                    "move the inner ones to context entries");
        }
        return spans;
    }

    private static Interpolation parse(
            Text written, int start, int end, List<Braces.Span> spans, @Nullable CompileContext context) {
        String text = written.value();
        List<String> texts = new ArrayList<>();
        List<Hole> holes = new ArrayList<>();
        int from = start;
        for (Braces.Span span : spans) {
            texts.add(text.substring(from, span.start()).replace("\\{{", "{{"));
            holes.add(hole(written, span, context));
            from = span.end();
        }
        texts.add(text.substring(from, end).replace("\\{{", "{{"));
        return new Interpolation(texts, holes, written.at());
    }

    private static Hole hole(Text written, Braces.Span span, @Nullable CompileContext context) {
        String text = written.value();
        int end = span.end() - 2;
        int start = end - text.substring(span.start() + 2, end).stripLeading().length();
        boolean shallow = text.charAt(start) == '-';
        start += shallow ? 1 : 0;
        Interpolation body = parse(written, start, end, span.inner(), context);
        if (context == null) {
            return new Hole(new Query(body, true, true, written::at), shallow);
        }
        // Finding a character's line and column means a walk through the file, so it waits until a message needs it.
        Supplier<Position> at = () -> written.positionOf(span.start());
        Query query = new Query(body, true, !body.isLiteral(), at);
        if (context.admits(text.substring(start, end).strip(), written, at)) {
            query.checkSyntax(context.log());
        }
        return new Hole(query, shallow);
    }

    /** The text with its variables, not their values. */
    String written() {
        StringBuilder out = new StringBuilder(texts.get(0));
        for (int i = 0; i < holes.size(); i++) {
            out.append(holes.get(i).shallow() ? "{{- " : "{{ ")
                    .append(holes.get(i).query().written().strip())
                    .append(" }}")
                    .append(texts.get(i + 1));
        }
        return out.toString();
    }

    boolean isLiteral() {
        return holes.isEmpty();
    }

    /** The text of a string that {@link #isLiteral}. */
    String literal() {
        return texts.get(0);
    }

    /** The result. A string that is exactly one variable takes that variable's type. */
    Node value(Variables variables) {
        if (holes.size() != 1 || !texts.get(0).isEmpty() || !texts.get(1).isEmpty()) {
            return new Text(text(variables), at);
        }
        Query query = holes.get(0).query();
        Node value = query.evaluate(variables);
        return !value.isScalar() ? variables.evaluation().rescan().within(value, query, variables) : value;
    }

    /** The result as text: strings go in as they are, and other values as JSON. */
    String text(Variables variables) {
        if (isLiteral()) {
            return literal();
        }
        StringBuilder out = new StringBuilder(texts.get(0));
        for (int i = 0; i < holes.size(); i++) {
            Hole hole = holes.get(i);
            Node value = hole.query().evaluate(variables);
            if (!(value instanceof Text)) {
                hole.query().require(() -> Gap.requireNone(value));
            }
            String inserted = value instanceof Text text ? text.value() : Json.marshal(value);
            if (!(value instanceof Text) && Ciphertext.isIn(inserted)) {
                throw new Problem(
                        PolicyCode.ENCRYPTED_VALUE, hole.query().at(), Ciphertext.UNREADABLE, Ciphertext.HINT);
            }
            if (!hole.shallow() && inserted.contains("{{")) {
                inserted = variables.evaluation().rescan().embedded(inserted, hole.query(), variables);
            }
            if (out.length() + inserted.length() > SizeLimit.LARGEST) {
                throw SizeLimit.tooLarge("this string", at);
            }
            out.append(inserted).append(texts.get(i + 1));
        }
        return out.toString();
    }
}
