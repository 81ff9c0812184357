package dev.pregen.yaml;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** Cuts the top-level {@code items} list of a document into pieces of text that can be put together again. */
public final class Items {
    static final Items NONE = new Items(Position.NONE.source(), List.of(), false, 0);

    private final Source source;
    private final List<Span> spans;
    private final boolean flow;
    private final int end;

    /** From an item's first token to its last, with the offsets of the anchors that its aliases use. */
    record Span(int start, int end, List<Integer> aliasTargets) {}

    private Items(Source source, List<Span> spans, boolean flow, int end) {
        this.source = source;
        this.spans = spans;
        this.flow = flow;
        this.end = end;
    }

    static Items of(Source source, List<Span> spans, boolean flow, int end) {
        return spans.isEmpty() ? NONE : new Items(source, List.copyOf(spans), flow, end);
    }

    /** Whether the items are written in brackets, as in JSON. An empty list counts as a block. */
    public boolean flow() {
        return flow;
    }

    /**
     * The text of an item that is to be kept: from its dash to the next in a block list, and bare in a flow list.
     * It is written anew only if its own text would no longer give its value.
     *
     * @param kept which items keep their text, and so their anchors
     */
    public String text(int index, Node item, IntPredicate kept) {
        Span span = index < spans.size() ? spans.get(index) : null;
        if (span == null || isBarePair(index) || !anchorsSurvive(index, kept)) {
            return flow ? Json.write(item) : entry(Yaml.writeAsSpelt(item));
        }
        if (flow) {
            return source.text().substring(span.start(), span.end());
        }
        int until = index + 1 < spans.size() ? cut(index + 1) : listEnd();
        String text = source.text().substring(cut(index), Math.max(until, cut(index)));
        if (text.endsWith("\n")) {
            return text;
        }
        // A line break after a final block scalar would become part of its value.
        return Yaml.readsAs(text + "\n", Sequence.of(List.of(item))) ? text + "\n" : entry(Yaml.writeAsSpelt(item));
    }

    /** An item as a block document of its own, with its comments wherever that is possible. */
    public String block(int index, Node item) {
        if (!flow && index < spans.size()) {
            int width = dashColumn() + 2;
            StringBuilder out = new StringBuilder();
            for (String line : text(index, item, other -> false).lines().toList()) {
                int margin = 0;
                while (margin < Math.min(width, line.length()) && " -".indexOf(line.charAt(margin)) >= 0) {
                    margin++;
                }
                out.append(line, margin, line.length()).append('\n');
            }
            if (Yaml.readsAs(out.toString(), item)) {
                return out.toString();
            }
        }
        return Yaml.writeAsSpelt(item);
    }

    /** Block YAML as a new item of this list, in the form that {@link #text} gives. */
    public String entry(String block) {
        if (flow) {
            return Json.write(Yaml.parse(block));
        }
        String indent = " ".repeat(spans.isEmpty() ? 0 : dashColumn());
        StringBuilder out = new StringBuilder(block.length() + 64);
        for (int from = 0; from < block.length(); ) {
            int to = block.indexOf('\n', from) + 1;
            to = to == 0 ? block.length() : to;
            if (block.charAt(from) != '\n') {
                out.append(indent).append(from == 0 ? "- " : "  ");
            }
            out.append(block, from, to);
            from = to;
        }
        return out.toString();
    }

    /** An anchor in another item survives if that item is kept, and itself needs no anchor from outside. */
    private boolean anchorsSurvive(int index, IntPredicate kept) {
        for (int anchor : spans.get(index).aliasTargets()) {
            int owner = owner(anchor);
            if (owner != index && (owner < 0 || !kept.test(owner) || !selfContained(owner) || isBarePair(owner))) {
                return false;
            }
        }
        return true;
    }

    /** In {@code [a: 1]} the map has no braces, and the parser ends it after the token that follows. */
    private boolean isBarePair(int index) {
        return flow && ",]".indexOf(source.text().charAt(spans.get(index).end() - 1)) >= 0;
    }

    private boolean selfContained(int index) {
        return spans.get(index).aliasTargets().stream()
                .allMatch(anchor -> anchor >= spans.get(index).start());
    }

    private int owner(int offset) {
        int found = Collections.binarySearch(
                spans, new Span(offset, offset, List.of()), Comparator.comparingInt(Span::start));
        return found >= 0 ? found : -found - 2;
    }

    private int listEnd() {
        int last = spans.get(spans.size() - 1).end();
        return end >= source.text().length() ? source.text().length() : Math.max(last, source.lineStart(end));
    }

    /** Where an item's text begins: the line of its dash, or the comments above it that are not indented further. */
    private int cut(int index) {
        int line = dashLine(index);
        int floor = index == 0 ? 0 : spans.get(index - 1).end();
        int column = source.indent(line);
        while (line > 0) {
            int above = source.lineStart(line - 1);
            if (above < floor
                    || source.indent(above) > column
                    || !source.text().startsWith("#", above + source.indent(above))) {
                break;
            }
            line = above;
        }
        return line;
    }

    private int dashColumn() {
        return source.indent(dashLine(0));
    }

    private int dashLine(int index) {
        int start = spans.get(index).start();
        int line = source.lineStart(start);
        while (line > 0
                && (line + source.indent(line) >= start
                        || !source.text().startsWith("-", line + source.indent(line)))) {
            line = source.lineStart(line - 1);
        }
        return line;
    }
}
