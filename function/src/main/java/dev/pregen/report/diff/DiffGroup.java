package dev.pregen.report.diff;

import dev.pregen.diagnostic.Sensitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Objects of one kind and rule that differ in the same way. Only what may be shown is compared. */
record DiffGroup(List<ObjectDiff> members, List<RedactedField> fields) {
    private static final String NAMESPACE = "<namespace>";

    /** Differences that are equal come together first, and then the lone ones that are equal but for their namespace. */
    static List<DiffGroup> in(List<ObjectDiff> differences) {
        List<DiffGroup> repeats = new ArrayList<>();
        List<ObjectDiff> lone = new ArrayList<>();
        for (List<ObjectDiff> equal : group(differences, ObjectDiff::fields)) {
            if (equal.size() > 1) {
                repeats.add(new DiffGroup(equal, equal.get(0).fields()));
            } else {
                lone.addAll(equal);
            }
        }
        for (List<ObjectDiff> alike : group(lone, DiffGroup::generalised)) {
            repeats.add(new DiffGroup(
                    alike,
                    alike.size() > 1 ? generalised(alike.get(0)) : alike.get(0).fields()));
        }
        repeats.sort(Comparator.comparing((DiffGroup repeat) -> repeat.first().kind())
                .reversed()
                .thenComparing(repeat -> repeat.first().id()));
        return repeats;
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
        return difference.fields().stream()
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
