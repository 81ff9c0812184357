package dev.pregen.convert;

import dev.pregen.krm.Selector;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Tests of labels and annotations, which an object may lack altogether. */
final class LabelTests {
    private LabelTests() {}

    /** @param text gives a key or a value of the selector with its variables */
    static Cel selects(Selector selector, Cel labels, Function<String, Cel> text) {
        return selector.requirements().stream()
                .map(requirement -> meets(requirement, labels, text))
                .reduce(Cel.TRUE, CelLogic::both);
    }

    private static Cel meets(Selector.Requirement requirement, Cel labels, Function<String, Cel> text) {
        Cel label = CelPaths.field(labels, text.apply(requirement.key()), false);
        List<Cel> values = requirement.values().stream().map(text).toList();
        Cel found;
        if (values.isEmpty()) {
            found = label.present();
        } else if (values.stream().allMatch(value -> value.constant().isPresent())) {
            List<String> plain = values.stream()
                    .map(value -> value.constant().orElseThrow().text())
                    .toList();
            found = holds(label, plain.contains(""), value -> WildcardTests.isOneOf(plain, value));
        } else {
            found = CelLogic.ifPresent(
                    label,
                    sure -> values.stream()
                            .map(value -> sure.compare("==", value))
                            .reduce(Cel.FALSE, CelLogic::either));
        }
        return requirement.negated() ? CelLogic.not(found) : found;
    }

    /** A selector of a match block, whose matchLabels may hold wildcards. */
    static Cel selects(Mapping selector, Cel labels) {
        return CelLogic.both(
                hasPairs(selector.mapping("matchLabels"), labels),
                selects(Selector.of(selector.without("matchLabels")), labels, Cel::string));
    }

    static boolean hasWildcards(Node selector) {
        return Wildcard.isPattern(selector.mapping("matchLabels").toString());
    }

    static Cel hasPairs(Mapping patterns, Cel map) {
        return CelLogic.all(patterns.keys().stream()
                .map(key -> hasPair(key, patterns.text(key), map))
                .toList());
    }

    private static Cel hasPair(String key, String value, Cel map) {
        if (!Wildcard.isPattern(key)) {
            return holds(
                    CelPaths.field(map, key),
                    Wildcard.matches(value, ""),
                    actual -> WildcardTests.matches(value, actual));
        }
        Cel actual = Cel.atom(map.code() + "[key]", map.type().item());
        Cel fits = CelLogic.both(
                WildcardTests.matches(key, Cel.atom("key", CelType.TEXT)), WildcardTests.matches(value, actual));
        return CelLogic.ifPresent(map, sure -> sure.each(CelType.BOOL, "exists", "key", fits));
    }

    /** If the test fails for "", that can stand for an absent value, which reads better. */
    private static Cel holds(Cel value, boolean forEmpty, UnaryOperator<Cel> test) {
        return forEmpty ? CelLogic.ifPresent(value, test) : test.apply(value.orElse(Cel.string("")));
    }
}
