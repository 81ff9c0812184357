package dev.pregen.report.diff;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Objects of one kind and rule that differ in the same way. Only what may be shown is compared. */
record DiffGroup(List<ObjectDiff> members, List<RedactedField> fields) {
    /** Deletions come first and mere marks last, since a long comment is cut short. */
    static final Comparator<DiffGroup> ORDER = Comparator.comparing(
                    (DiffGroup group) -> group.first().onlyMarks())
            .thenComparing(group -> group.first().kind(), Comparator.reverseOrder())
            .thenComparing(group -> group.first().id());

    private static final String NAMESPACE = "<namespace>";

    /** Differences that are equal come together first, and then the lone ones that are equal but for their namespace. */
    static List<DiffGroup> in(List<ObjectDiff> differences) {
        List<DiffGroup> repeats = new ArrayList<>();
        List<ObjectDiff> lone = new ArrayList<>();
        for (List<ObjectDiff> equal : group(differences, ObjectDiff::shown)) {
            if (equal.size() > 1) {
                repeats.add(new DiffGroup(equal, equal.get(0).shown()));
            } else {
                lone.addAll(equal);
            }
        }
        for (List<ObjectDiff> alike : group(lone, DiffGroup::generalised)) {
            repeats.add(new DiffGroup(
                    alike,
                    alike.size() > 1 ? generalised(alike.get(0)) : alike.get(0).shown()));
        }
        repeats.sort(ORDER);
        return repeats;
    }

    /** What is equal for the groups of several clusters that show the same change. */
    List<?> likeness() {
        return List.of(first().kind(), first().id().type(), first().rule(), first().reason(), fields);
    }

    /** One change that several clusters have, given as the group of each. A single cluster has the name "". */
    static List<Diff.Line> lines(Map<String, DiffGroup> byCluster) {
        DiffGroup group = byCluster.values().iterator().next();
        ObjectDiff first = group.first();
        ObjectDiff.Kind kind = first.kind();
        int count = byCluster.values().stream()
                .mapToInt(each -> each.members.size())
                .sum();
        List<Diff.Line> lines = new ArrayList<>();
        lines.add(new Diff.Line(
                first.onlyMarks() ? Ansi.Tone.FAINT : kind.tone,
                (first.onlyMarks() ? "# " : kind.sign + " " + kind.word + " ")
                        + (count == 1 ? first.id() : count + " x " + first.id().kind())
                        + " (" + first.rule() + ")" + (first.reason().isEmpty() ? "" : ": " + first.reason())));
        if (count > 1 && !first.onlyMarks()) {
            Map<List<String>, List<String>> clustersByPlaces = new LinkedHashMap<>();
            byCluster.forEach((cluster, own) -> clustersByPlaces
                    .computeIfAbsent(
                            own.members.stream()
                                    .map(member -> Phrases.place(member.id()))
                                    .toList(),
                            places -> new ArrayList<>())
                    .add(cluster));
            clustersByPlaces.forEach((places, clusters) -> {
                String margin = byCluster.size() == 1 ? "    " : "    in " + String.join(", ", clusters) + ": ";
                // Whatever would be lost is named in full.
                (kind.sign == '-' ? places : List.of(Phrases.some(places)))
                        .forEach(text -> lines.add(new Diff.Line(Ansi.Tone.FAINT, margin + text)));
            });
        }
        for (RedactedField field : group.fields) {
            if (!field.before().isEmpty()) {
                lines.add(new Diff.Line(Ansi.Tone.BAD, "-     " + field.path() + ": " + field.before()));
            }
            if (!field.after().isEmpty()) {
                lines.add(new Diff.Line(Ansi.Tone.GOOD, "+     " + field.path() + ": " + field.after()));
            }
        }
        lines.add(new Diff.Line(Ansi.Tone.NORMAL, ""));
        return lines;
    }

    ObjectDiff first() {
        return members.get(0);
    }

    private static Collection<List<ObjectDiff>> group(
            List<ObjectDiff> differences, Function<ObjectDiff, List<RedactedField>> fields) {
        Map<List<?>, List<ObjectDiff>> groups = new LinkedHashMap<>();
        for (ObjectDiff each : differences) {
            groups.computeIfAbsent(
                            List.of(each.kind(), each.id().type(), each.rule(), each.reason(), fields.apply(each)),
                            key -> new ArrayList<>())
                    .add(each);
        }
        return groups.values();
    }

    private static List<RedactedField> generalised(ObjectDiff difference) {
        String namespace = difference.id().namespace();
        return difference.shown().stream()
                .map(field -> field.reworded(value ->
                        namespace.isEmpty() || value.equals(Sensitive.HIDDEN) ? value : withoutWord(value, namespace)))
                .toList();
    }

    private static String withoutWord(String text, String word) {
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length())) {
            if (!isWordPart(text, at - 1) && !isWordPart(text, at + word.length())) {
                out.append(text, from, at).append(NAMESPACE);
                from = at + word.length();
            }
        }
        return out.append(text, from, text.length()).toString();
    }

    private static boolean isWordPart(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }
}
