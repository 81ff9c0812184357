package dev.pregen.cel.generate;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.List;
import java.util.Locale;

/** Reads the YAML of a template. Kyverno reads it as YAML 1.2, in which only true and false are booleans. */
final class YamlTemplateReader {
    /** Replaces the merge key << so that the reader keeps it. It has the same length, so positions stay right. */
    static final String MERGE_STAND_IN = "<\u00AB";

    private final Text value;

    YamlTemplateReader(Text value) {
        this.value = value;
    }

    /** Where an offset in the template stands in the policy's file. */
    Position at(int offset) {
        return value.positionOf(offset);
    }

    /** How a string of the template is quoted, and then the template itself. */
    List<Quoting> quotings(Text text) {
        return List.of(Quoting.at(text.at()), Quoting.at(value.at()));
    }

    /** The documents that are not empty. Their positions are offsets in the template. */
    List<Node> documents() {
        return read(value.value()).stream().map(this::withWords).toList();
    }

    /** The documents with each merge key left in place as {@link #MERGE_STAND_IN}; none if there is no such key. */
    List<Node> unmerged() {
        return value.value().contains("<<:") ? read(value.value().replace("<<:", MERGE_STAND_IN + ":")) : List.of();
    }

    private List<Node> read(String text) {
        try {
            return Yaml.read(new Source("", text)).stream()
                    .filter(document -> !document.isEmpty())
                    .map(Document::root)
                    .toList();
        } catch (YamlException broken) {
            String hint = text.contains(Placeholders.OPEN)
                    ? "the YAML is read before its placeholders, so quote a value whose expression holds \": \" or \" #\""
                    : broken.hint();
            throw new Problem(Diagnostic.of(
                            PolicyCode.INVALID_POLICY,
                            at(broken.at().offset()),
                            "in the template: " + broken.reason(),
                            hint)
                    .withColumn());
        }
    }

    private Node withWords(Node node) {
        if (node instanceof Bool) {
            String word = Scalars.spelling(node);
            return isWord(word) ? new Text(word, node.at()) : node;
        } else if (node instanceof Sequence list) {
            return list.map(this::withWords);
        } else if (node instanceof Mapping map) {
            Mapping.Builder entries = Mapping.builder();
            map.forEach((key, item) ->
                    entries.put(key.equals("true") || key.equals("false") ? keyWord(key, item) : key, withWords(item)));
            return entries.build(map.at());
        }
        return node;
    }

    /**
     * Finds how a key that was read as a boolean is spelt in the text, such as "on". Keys have no positions, so it
     * starts from the value's: that of a map or list is before the key's colon, and that of a scalar after it.
     */
    private String keyWord(String key, Node item) {
        String text = value.value();
        int offset = item.at().offset();
        int colon = !item.isScalar() ? text.indexOf(':', offset) : text.lastIndexOf(':', offset - 1);
        int start = Math.max(colon, 0);
        while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
            start--;
        }
        String word = text.substring(start, Math.max(colon, 0));
        return isWord(word) ? word : key;
    }

    private static boolean isWord(String spelling) {
        return List.of("y", "n", "yes", "no", "on", "off").contains(spelling.toLowerCase(Locale.ROOT));
    }
}
