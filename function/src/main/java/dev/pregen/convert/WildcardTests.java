package dev.pregen.convert;

import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Node;
import java.util.List;

/** Kyverno's wildcards in CEL. */
final class WildcardTests {
    private WildcardTests() {}

    static Cel matches(Cel pattern, Cel text) {
        if (pattern.constant().isPresent()) {
            return matches(pattern.constant().get().text(), text);
        } else if (pattern.type().isToken()) {
            return text.compare("==", pattern);
        }
        // Between \Q and \E, a regular expression is plain text.
        Cel quoted = replace(replace(replace(pattern, "\\E", "\\E\\\\E\\Q"), "*", "\\E.*\\Q"), "?", "\\E.\\Q");
        return text.method(
                CelType.BOOL,
                "matches",
                CelLiterals.concat(List.of(Cel.string("(?s)^\\Q"), quoted, Cel.string("\\E$"))));
    }

    private static Cel replace(Cel text, String old, String replacement) {
        return text.method(CelType.TEXT, "replace", Cel.string(old), Cel.string(replacement));
    }

    static Cel matches(String pattern, Cel text) {
        if (text.constant().isPresent()) {
            return Cel.scalar(
                    Node.of(Wildcard.matches(pattern, text.constant().get().text())));
        } else if (!Wildcard.isPattern(pattern)) {
            return text.compare("==", Cel.string(pattern));
        } else if (pattern.equals("*")) {
            return Cel.TRUE.after(text);
        } else if (pattern.equals("?*") || pattern.equals("*?")) {
            return text.compare("!=", Cel.string(""));
        } else if (pattern.matches("[^*?]+\\*")) {
            return text.method(CelType.BOOL, "startsWith", Cel.string(pattern.replace("*", "")));
        } else if (pattern.matches("\\*[^*?]+")) {
            return text.method(CelType.BOOL, "endsWith", Cel.string(pattern.replace("*", "")));
        } else if (pattern.matches("\\*[^*?]+\\*")) {
            return text.method(CelType.BOOL, "contains", Cel.string(pattern.replace("*", "")));
        }
        String regex = pattern.replaceAll("[\\\\.+()|\\[\\]{}^$]", "\\\\$0")
                .replace("?", ".")
                .replace("*", ".*");
        return text.method(CelType.BOOL, "matches", Cel.string((text.type().isToken() ? "^" : "(?s)^") + regex + "$"));
    }

    static Cel matchesAny(List<String> patterns, Cel text) {
        List<String> exact = patterns.stream()
                .filter(pattern -> !Wildcard.isPattern(pattern))
                .distinct()
                .toList();
        return patterns.stream()
                .filter(Wildcard::isPattern)
                .map(pattern -> matches(pattern, text))
                .reduce(isOneOf(exact, text), CelLogic::either);
    }

    static Cel isOneOf(List<String> values, Cel text) {
        if (values.isEmpty() || text.constant().isPresent()) {
            return Cel.scalar(
                    Node.of(values.contains(text.constant().map(Node::text).orElse(""))));
        }
        return values.size() == 1
                ? text.compare("==", Cel.string(values.get(0)))
                : text.compare("in", Cel.strings(values));
    }
}
