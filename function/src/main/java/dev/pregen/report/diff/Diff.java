package dev.pregen.report.diff;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Printable;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.render.RenderedTarget;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How a run's output differs from the previous output, or from a dump. */
public final class Diff implements Report {
    /** GitHub refuses a comment of more than 65,536 characters. */
    static final int LONGEST_COMMENT = 60_000;

    private static final int LONGEST_COMMENT_LINE = 500;

    private final List<ObjectDiff.Kind> kinds;
    private final List<ObjectDiff> differences;
    private final int same;

    /** For what is held back or orphaned, which no difference shows. */
    private final Plan plan;

    private final List<Diagnostic> remarks;

    record Line(Ansi.Tone tone, String text) {}

    Diff(List<ObjectDiff.Kind> kinds, List<ObjectDiff> differences, int same, List<Diagnostic> remarks, Plan plan) {
        this.plan = plan;
        this.kinds = kinds;
        this.differences = differences;
        this.same = same;
        this.remarks = remarks;
    }

    /** What the run's plan would create, update and delete. */
    public static Diff of(Result run) {
        Redaction redaction = new Redaction(run);
        List<ObjectDiff> differences = new ArrayList<>();
        for (Change change : run.plan().changes()) {
            PreviousTarget before = change.before();
            RenderedTarget target = change.target();
            String rule = change.rule();
            if (before != null && !change.remains()) {
                ObjectDiff.Kind kind =
                        change.action() == Change.Action.RELEASE ? ObjectDiff.Kind.RELEASE : ObjectDiff.Kind.DELETE;
                differences.add(new ObjectDiff(kind, change.id(), rule, change.reason(), List.of()));
            } else if (change.written() != null || change.remarked() != null) {
                Mapping after = change.after().orElseThrow();
                if (before == null) {
                    List<RedactedField> fields = redaction.fields(change.id(), target, Mapping.empty(), content(after));
                    differences.add(new ObjectDiff(ObjectDiff.Kind.CREATE, change.id(), rule, "", fields));
                } else {
                    boolean onlyText =
                            change.reason().isEmpty() && before.tree().equals(after);
                    String reason = onlyText ? "only its text changes" : change.reason();
                    differences.add(ObjectDiff.update(change, reason, before.tree(), after, redaction));
                }
            }
        }
        return new Diff(
                List.of(ObjectDiff.Kind.CREATE, ObjectDiff.Kind.UPDATE, ObjectDiff.Kind.DELETE),
                differences,
                run.plan().changes().size() - differences.size(),
                List.of(),
                run.plan());
    }

    /** How the run's output differs in meaning from the objects of a cluster, or of another render. */
    public static Diff against(Result run, List<Resource> dump) {
        return new DumpComparison(run, dump).diff();
    }

    /** An object less what its heading says already. */
    static Mapping content(Mapping object) {
        Mapping bare = Marks.strip(object).without("apiVersion").without("kind");
        Mapping metadata = bare.mapping("metadata").without("name").without("namespace");
        return metadata.isEmpty() ? bare.without("metadata") : bare.with("metadata", metadata);
    }

    public boolean isEmpty() {
        return differences.isEmpty();
    }

    /** The objects that it deletes, each with the reason if one is known. */
    public List<String> deletions() {
        return differences.stream()
                .filter(difference -> difference.kind() == ObjectDiff.Kind.DELETE)
                .map(lost -> lost.id() + (lost.reason().isEmpty() ? "" : ": " + lost.reason()))
                .toList();
    }

    /** What limits the comparison. */
    public List<Diagnostic> remarks() {
        return remarks;
    }

    private long count(ObjectDiff.Kind kind) {
        return differences.stream()
                .filter(difference -> difference.kind() == kind)
                .count();
    }

    private long onlyMarks() {
        return differences.stream().filter(ObjectDiff::onlyMarks).count();
    }

    String summary() {
        String counts = isEmpty()
                ? "No difference in " + Phrases.count(same, "object")
                : kinds.stream()
                                .map(kind -> count(kind) - (kind == ObjectDiff.Kind.UPDATE ? onlyMarks() : 0) + " "
                                        + kind.counted + ", ")
                                .collect(Collectors.joining())
                        + (onlyMarks() == 0 ? "" : onlyMarks() + " with only new marks, ") + same + " the same";
        return counts + plan.reservations();
    }

    private void addReservations(List<Line> lines) {
        plan.heldBack()
                .forEach((rule, triggers) -> addReservation(
                        "held back (" + rule + "): the rule is newer than these triggers, and gives them nothing",
                        List.copyOf(triggers),
                        lines));
        plan.orphans().stream()
                .collect(Collectors.groupingBy(
                        Change::rule,
                        TreeMap::new,
                        Collectors.mapping(orphan -> orphan.id().toString(), Collectors.toList())))
                .forEach((rule, objects) ->
                        addReservation("orphaned (" + rule + "): no rule gives these, and they stay", objects, lines));
    }

    private static void addReservation(String heading, List<String> names, List<Line> lines) {
        lines.add(new Line(Ansi.Tone.NOTABLE, "! " + heading));
        lines.add(new Line(Ansi.Tone.FAINT, "    " + Phrases.some(names)));
        lines.add(new Line(Ansi.Tone.NORMAL, ""));
    }

    /** What is held back or orphaned, and then some of its groups. */
    List<Line> lines(List<DiffGroup> groups) {
        List<Line> lines = new ArrayList<>();
        if (count(ObjectDiff.Kind.DIFFERENT) > 0) {
            lines.add(new Line(
                    Ansi.Tone.FAINT, "# Lines with - are the other side's, and lines with + are this render's."));
            lines.add(new Line(Ansi.Tone.NORMAL, ""));
        }
        // These come first, since a long comment is cut short.
        addReservations(lines);
        groups.forEach(group -> lines.addAll(DiffGroup.lines(Map.of("", group))));
        return lines;
    }

    List<DiffGroup> groups() {
        return DiffGroup.in(differences);
    }

    @Override
    public String text(Ansi ink) {
        return text(lines(groups()), ink) + ink.line(Ansi.Tone.STRONG, summary());
    }

    static String text(List<Line> lines, Ansi ink) {
        return lines.stream().map(line -> ink.line(line.tone(), line.text())).collect(Collectors.joining());
    }

    /** A pull-request comment. All that a user wrote is inside one code block, where no line can be a fence. */
    public String markdown() {
        return markdown("pregen: " + summary(), lines(groups()), LONGEST_COMMENT);
    }

    static String markdown(String title, List<Line> lines, int longest) {
        StringBuilder block = new StringBuilder();
        int shown = 0;
        for (; shown < lines.size() - 1 && block.length() < longest; shown++) {
            // Every line starts with a sign or with four spaces, and a closing fence can have neither.
            String text = Printable.of(lines.get(shown).text());
            block.append(text.length() > LONGEST_COMMENT_LINE ? text.substring(0, LONGEST_COMMENT_LINE) + "..." : text)
                    .append('\n');
        }
        int cut = lines.size() - 1 - shown;
        return "**" + title + "**\n" + (lines.isEmpty() ? "" : "\n```diff\n" + block + "```\n")
                + (cut > 0
                        ? "\n" + Phrases.count(cut, "more line") + " would not fit. `pregen diff` shows all.\n"
                        : "");
    }

    @Override
    public Node json() {
        Mapping.Builder counts = Mapping.builder();
        kinds.forEach(kind -> counts.put(kind.word, Node.of(count(kind))));
        if (kinds.contains(ObjectDiff.Kind.UPDATE)) {
            counts.put("onlyMarks", Node.of(onlyMarks()));
        }
        return Mapping.of("summary", counts.put("same", Node.of(same)).build())
                .with("differences", Sequence.of(differences, ObjectDiff::json))
                .with(
                        "heldBack",
                        Sequence.of(
                                plan.heldBack().entrySet(),
                                held -> Mapping.of("rule", held.getKey())
                                        .with("triggers", Sequence.ofTexts(held.getValue()))))
                .with(
                        "orphans",
                        Sequence.of(
                                plan.orphans(),
                                orphan -> Mapping.of("rule", orphan.rule())
                                        .with("object", orphan.id().key())));
    }
}
