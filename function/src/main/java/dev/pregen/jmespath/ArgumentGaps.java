package dev.pregen.jmespath;

import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;

/**
 * Stops a call whose result would depend on a gap in its arguments. A function that is not named here needs them whole,
 * so a new one is safe.
 */
final class ArgumentGaps {
    private ArgumentGaps() {}

    static void check(Builtin function, Arguments in) {
        Unfilled unfilled = in.run().unfilled();
        switch (function.name()) {
            // These only move values about. Those that list a map's keys, or sort, ask for themselves.
            case "NOT_NULL", "TO_ARRAY", "MAP", "VALUES", "KEYS", "ITEMS", "SORT_BY", "MIN_BY", "MAX_BY" -> {}
            // These keep a placeholder as it is.
            case "JOIN", "PARSE_JSON", "PARSE_YAML" -> {}
            case "TO_STRING" -> Gap.requireNone(in.get(0));
            case "TYPE" -> unfilled.requireTruth(in.get(0).text());
            case "LENGTH", "REVERSE", "MERGE" -> {
                for (int i = 0; i < in.count(); i++) {
                    in.get(i).mapping().requireAllKeys();
                    unfilled.requireFilled(in.get(i).text());
                }
            }
            case "OBJECT_FROM_LISTS" -> unfilled.requireFilled(in.get(0));
            case "LOOKUP" -> {
                unfilled.requireFilled(in.get(1));
                in.get(0).mapping().read(in.get(1).text());
            }
            case "LABEL_MATCH" -> {
                Mapping wanted = in.map(0);
                Mapping labels = in.map(1);
                wanted.requireAllKeys();
                wanted.forEach((key, value) -> {
                    Node label = labels.read(key);
                    in.run().requireEquality(value, label == null ? Null.NULL : label);
                });
            }
            case "CONTAINS" -> {
                unfilled.requirePart(
                        in.get(0).text(),
                        "*",
                        in.get(0) instanceof Text ? in.get(1).text() : "",
                        "*");
                for (Node item : in.get(0).list()) {
                    in.run().requireEquality(item, in.get(1));
                }
            }
            case "STARTS_WITH" -> unfilled.requirePart(in.text(0), "", in.text(1), "*");
            case "ENDS_WITH" -> unfilled.requirePart(in.text(0), "*", in.text(1), "");
            case "PATTERN_MATCH" -> unfilled.requireMatch(in.text(0), in.get(1).text());
            // In a replacement, ${name} is a group.
            case "REGEX_REPLACE_ALL" -> requireWhole(in, 2);
            default -> requireWhole(in, in.count());
        }
    }

    private static void requireWhole(Arguments in, int count) {
        for (int i = 0; i < count; i++) {
            Gap.requireNone(in.get(i));
            in.run().unfilled().requireFilled(in.get(i));
        }
    }
}
