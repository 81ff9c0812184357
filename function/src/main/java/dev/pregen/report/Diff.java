package dev.pregen.report;

import static java.util.Objects.requireNonNull;

import dev.pregen.krm.Diagnostic;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Existing;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Manifest;
import dev.pregen.render.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** How a run's output differs from the previous output, or from a dump. */
public final class Diff implements Report {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int LONGEST_COMMENT = 60_000;

    private static final int LONGEST_COMMENT_LINE = 500;

    private final List<Difference.Kind> kinds;
    private final List<Difference> differences;
    private final int same;
    private final List<Diagnostic> remarks;

    private record Line(Ink.Tone tone, String text) {}

    Diff(List<Difference.Kind> kinds, List<Difference> differences, int same, List<Diagnostic> remarks) {
        this.kinds = kinds;
        this.differences = differences;
        this.same = same;
        this.remarks = remarks;
    }

    /** What the run's plan would create, update and delete. */
    public static Diff of(Run run) {
        Redaction redaction = new Redaction(run);
        List<Difference> differences = new ArrayList<>();
        for (Change change : run.plan().changes()) {
            Existing before = change.before();
            Manifest target = change.target();
            String rule = target != null
                    ? target.rule().id()
                    : requireNonNull(before).marks().rule();
            if (change.action() == Change.Action.DELETE) {
                differences.add(new Difference(Difference.Kind.DELETE, change.id(), rule, change.reason(), List.of()));
            } else if (change.written() != null || change.remarked() != null) {
                Mapping after = change.after().orElseThrow();
                differences.add(
                        before == null
                                ? new Difference(
                                        Difference.Kind.CREATE,
                                        change.id(),
                                        rule,
                                        "",
                                        redaction.fields(change.id(), target, Mapping.empty(), content(after)))
                                : new Difference(
                                        Difference.Kind.UPDATE,
                                        change.id(),
                                        rule,
                                        change.reason(),
                                        redaction.fields(change.id(), target, before.tree(), after)));
            }
        }
        return new Diff(
                List.of(Difference.Kind.CREATE, Difference.Kind.UPDATE, Difference.Kind.DELETE),
                differences,
                run.plan().changes().size() - differences.size(),
                List.of());
    }

    /** How the run's output differs in meaning from the objects of a cluster, or of another render. */
    public static Diff against(Run run, List<Resource> dump) {
        return new DumpComparison(run, dump).diff();
    }

    /** An object less what its heading says already. */
    private static Mapping content(Mapping object) {
        Mapping bare = Marks.strip(object).without("apiVersion").without("kind");
        Mapping metadata = bare.mapping("metadata").without("name").without("namespace");
        return metadata.isEmpty() ? bare.without("metadata") : bare.with("metadata", metadata);
    }

    public boolean isEmpty() {
        return differences.isEmpty();
    }

    /** What limits the comparison. */
    public List<Diagnostic> remarks() {
        return remarks;
    }

    private long count(Difference.Kind kind) {
        return differences.stream()
                .filter(difference -> difference.kind() == kind)
                .count();
    }

    private String summary() {
        return isEmpty()
                ? "No difference in " + Words.count(same, "object")
                : kinds.stream()
                                .map(kind -> count(kind) + " " + kind.counted + ", ")
                                .collect(Collectors.joining()) + same + " the same";
    }

    private List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        if (count(Difference.Kind.DIFFERENT) > 0) {
            lines.add(new Line(
                    Ink.Tone.FAINT, "# Lines with - are the other side's, and lines with + are this render's."));
            lines.add(new Line(Ink.Tone.NORMAL, ""));
        }
        for (Repeat repeat : Repeat.in(differences)) {
            Difference first = repeat.first();
            Difference.Kind kind = first.kind();
            List<String> places = repeat.members().stream()
                    .map(member -> Words.place(member.id()))
                    .toList();
            lines.add(new Line(
                    kind.tone,
                    kind.sign + " " + kind.word + " "
                            + (places.size() == 1
                                    ? first.id()
                                    : places.size() + " x " + first.id().kind())
                            + " (" + first.rule() + ")" + (first.reason().isEmpty() ? "" : ": " + first.reason())));
            if (places.size() > 1) {
                // Whatever would be lost is named in full.
                (kind.sign == '-' ? places : List.of(Words.some(places)))
                        .forEach(text -> lines.add(new Line(Ink.Tone.FAINT, "    " + text)));
            }
            for (Field field : repeat.fields()) {
                if (!field.before().isEmpty()) {
                    lines.add(new Line(Ink.Tone.BAD, "-     " + field.path() + ": " + field.before()));
                }
                if (!field.after().isEmpty()) {
                    lines.add(new Line(Ink.Tone.GOOD, "+     " + field.path() + ": " + field.after()));
                }
            }
            lines.add(new Line(Ink.Tone.NORMAL, ""));
        }
        return lines;
    }

    @Override
    public String text(Ink ink) {
        return lines().stream().map(line -> ink.line(line.tone(), line.text())).collect(Collectors.joining())
                + ink.line(Ink.Tone.STRONG, summary());
    }

    /** A pull-request comment. All that a user wrote is inside one code block, where no line can be a fence. */
    public String markdown() {
        List<Line> lines = lines();
        StringBuilder block = new StringBuilder();
        int shown = 0;
        for (; shown < lines.size() - 1 && block.length() < LONGEST_COMMENT; shown++) {
            // Every line starts with a sign or with four spaces, and a closing fence can have neither.
            String text = Ink.visible(lines.get(shown).text());
            block.append(text.length() > LONGEST_COMMENT_LINE ? text.substring(0, LONGEST_COMMENT_LINE) + "..." : text)
                    .append('\n');
        }
        int cut = lines.size() - 1 - shown;
        return "**pregen: " + summary() + "**\n" + (isEmpty() ? "" : "\n```diff\n" + block + "```\n")
                + (cut > 0 ? "\n" + Words.count(cut, "more line") + " would not fit. `pregen diff` shows all.\n" : "");
    }

    @Override
    public Node json() {
        Mapping.Builder counts = Mapping.builder();
        kinds.forEach(kind -> counts.put(kind.word, Node.of(count(kind))));
        return Mapping.builder()
                .put("summary", counts.put("same", Node.of(same)).build())
                .put(
                        "differences",
                        Sequence.of(differences.stream().map(Difference::json).toList()))
                .build();
    }
}
