package dev.pregen.cluster;

import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the items that a label selector matches, without a scan for each of many selectors. */
final class LabelIndex<T> {
    private final List<T> items;
    private final Function<T, Mapping> labels;
    private final Unfilled unfilled;

    /** For each label, the items by its value. Those whose value is a gap are under no value. */
    private final Map<String, Map<Optional<String>, List<Integer>>> byKey = new HashMap<>();

    LabelIndex(List<T> items, Function<T, Mapping> labels, Unfilled unfilled) {
        this.unfilled = unfilled;
        this.items = items;
        this.labels = labels;
    }

    /** In the order of the items. */
    List<T> select(Selector selector) {
        if (selector.requirements().isEmpty()) {
            return items;
        }
        return candidates(selector).stream()
                .filter(item -> LabelMatch.fits(selector, labels.apply(item), unfilled))
                .toList();
    }

    /** The items that fit the narrowest of the requirements that name values. */
    private List<T> candidates(Selector selector) {
        List<T> fewest = items;
        for (Selector.Requirement requirement : selector.requirements()) {
            if (!requirement.negated() && !requirement.values().isEmpty()) {
                Map<Optional<String>, List<Integer>> byValue = byKey.computeIfAbsent(requirement.key(), this::index);
                List<List<Integer>> hits = Stream.concat(
                                requirement.values().stream().map(Optional::of), Stream.of(Optional.<String>empty()))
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

    private Map<Optional<String>, List<Integer>> index(String key) {
        Map<Optional<String>, List<Integer>> byValue = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            Mapping own = labels.apply(items.get(i));
            boolean known =
                    own.has(key) ? !unfilled.isIn(own.text(key)) : own.gaps().isEmpty();
            byValue.computeIfAbsent(known ? Optional.of(own.text(key)) : Optional.empty(), value -> new ArrayList<>())
                    .add(i);
        }
        return byValue;
    }
}
