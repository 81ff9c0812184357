package dev.pregen.report;

import dev.pregen.krm.Sensitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Objects of one kind and rule that differ in the same way. Only what may be shown is compared. */
record Repeat(List<Difference> members, List<Field> fields) {
    private static final String NAMESPACE = "<namespace>";

    /** Differences that are equal come together first, and then the lone ones that are equal but for their namespace. */
    static List<Repeat> in(List<Difference> differences) {
        List<Repeat> repeats = new ArrayList<>();
        List<Difference> lone = new ArrayList<>();
        for (List<Difference> equal : group(differences, Difference::fields)) {
            if (equal.size() > 1) {
                repeats.add(new Repeat(equal, equal.get(0).fields()));
            } else {
                lone.addAll(equal);
            }
        }
        for (List<Difference> alike : group(lone, Repeat::generalised)) {
            repeats.add(new Repeat(
                    alike,
                    alike.size() > 1 ? generalised(alike.get(0)) : alike.get(0).fields()));
        }
        repeats.sort(Comparator.comparing((Repeat repeat) -> repeat.first().kind())
                .reversed()
                .thenComparing(repeat -> repeat.first().id()));
        return repeats;
    }

    Difference first() {
        return members.get(0);
    }

    private static Collection<List<Difference>> group(
            List<Difference> differences, Function<Difference, List<Field>> fields) {
        Map<List<?>, List<Difference>> groups = new LinkedHashMap<>();
        for (Difference each : differences) {
            groups.computeIfAbsent(
                            List.of(each.kind(), each.id().type(), each.rule(), each.reason(), fields.apply(each)),
                            key -> new ArrayList<>())
                    .add(each);
        }
        return groups.values();
    }

    private static List<Field> generalised(Difference difference) {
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
