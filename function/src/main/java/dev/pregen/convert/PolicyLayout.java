package dev.pregen.convert;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays a new policy out for reading. */
final class PolicyLayout {
    private static final int WIDEST = 100;
    private static final Pattern STRING_OR_SIGN =
            Pattern.compile("'(?:[^'\\\\]++|\\\\.)*+'|[(\\[{]|[)\\]}]| (?:&&|\\|\\||\\?|:) ");
    private static final Pattern RULE_LIST =
            Pattern.compile("(?m)^( {4}[- ] (?:apiGroups|apiVersions|operations|resources):)\n((?: {6}- .*\n)+)");

    private PolicyLayout() {}

    /** A long expression, broken before its outermost logical operators. One that a person wrote stays as it is. */
    static String wrapped(String code) {
        if (code.length() <= WIDEST || code.contains("\n") || code.contains("\"") || code.contains("//")) {
            return code;
        }
        StringBuilder lines = new StringBuilder(code);
        int depth = 0;
        for (Matcher token = STRING_OR_SIGN.matcher(code); token.find(); ) {
            char first = code.charAt(token.start());
            depth += "([{".indexOf(first) >= 0 ? 1 : ")]}".indexOf(first) >= 0 ? -1 : 0;
            if (first == ' ' && depth == 0) {
                lines.setCharAt(token.start(), '\n');
            }
        }
        return lines.toString();
    }

    /** YAML with each list of a resource rule on one line. */
    static String write(Mapping document) {
        String block = Yaml.write(document);
        String compact = RULE_LIST
                .matcher(block)
                .replaceAll(list -> Matcher.quoteReplacement(list.group(1)
                        + list.group(2)
                                .lines()
                                .map(item -> item.strip().substring(2))
                                .collect(Collectors.joining(", ", " [", "]\n"))));
        return OriginalText.readsAs(List.of(compact), document) ? compact : block;
    }
}
