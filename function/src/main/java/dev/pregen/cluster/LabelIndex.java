package dev.pregen.cluster;

import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds the items that a label selector matches, without a scan for each of many selectors. */
final class LabelIndex<T> {
    private final List<T> items;
    private final Function<T, Mapping> labels;
    private final Map<String, Map<String, List<Integer>>> byKey = new HashMap<>();

    LabelIndex(List<T> items, Function<T, Mapping> labels) {
        this.items = items;
        this.labels = labels;
    }

    /** In the order of the items. */
    List<T> select(Selector selector) {
        if (selector.requirements().isEmpty()) {
            return items;
        }
        return candidates(selector).stream()
                .filter(item -> selector.matches(labels.apply(item)))
                .toList();
    }

    /** The items that fit the narrowest of the requirements that name values. */
    private List<T> candidates(Selector selector) {
        List<T> fewest = items;
        for (Selector.Requirement requirement : selector.requirements()) {
            if (!requirement.negated() && !requirement.values().isEmpty()) {
                Map<String, List<Integer>> byValue = byKey.computeIfAbsent(requirement.key(), this::index);
                List<List<Integer>> hits = requirement.values().stream()
                        .distinct()
                        .map(value -> byValue.getOrDefault(value, List.of()))
                        .toList();
                if (hits.stream().mapToInt(List::size).sum() < fewest.size()) {
                    fewest = hits.stream()
                            .flatMap(List::stream)
                            .sorted()
                            .map(items::get)
                            .toList();
                }
            }
        }
        return fewest;
    }

    private Map<String, List<Integer>> index(String key) {
        Map<String, List<Integer>> byValue = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            byValue.computeIfAbsent(labels.apply(items.get(i)).text(key), value -> new ArrayList<>())
                    .add(i);
        }
        return byValue;
    }
}
