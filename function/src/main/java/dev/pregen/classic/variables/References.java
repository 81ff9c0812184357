package dev.pregen.classic.variables;

import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replaces each {@code $(path)} with the string that the path leads to, from the leaf that holds it. This comes before
 * variables, so it needs no trigger.
 */
public final class References {
    private final Node root;
    private final DocumentLog log;

    private References(Node root, DocumentLog log) {
        this.root = root;
        this.log = log;
    }

    public static Node resolve(Node root, DocumentLog log) {
        return new References(root, log).within(root, "");
    }

    private Node within(Node node, String path) {
        if (node instanceof Text text) {
            return text.value().contains("$(") ? new Text(replace(text.value(), path, text), text.at()) : text;
        } else if (node instanceof Sequence list) {
            List<Node> items = new ArrayList<>();
            for (Node item : list.items()) {
                items.add(within(item, path + "/" + items.size()));
            }
            return new Sequence(items, list.at());
        } else if (node instanceof Mapping map) {
            Mapping.Builder resolved = Mapping.builder();
            for (int i = 0; i < map.size(); i++) {
                String key = map.key(i);
                resolved.put(replace(key, path, keyOf(map, i, "$(")), within(map.value(i), path + "/" + key));
            }
            return resolved.build(map.at());
        }
        return node;
    }

    /**
     * A key as a string with a position, which the tree does not keep. A map or list stands at its key. For a scalar,
     * the key is looked for before the value's colon.
     *
     * @param opener what makes the position worth finding, such as two braces
     */
    static Text keyOf(Mapping map, int index, String opener) {
        String key = map.key(index);
        Node value = map.value(index);
        if (!key.contains(opener) || !value.isScalar()) {
            return new Text(key, value.at());
        }
        String text = value.at().source().text();
        int colon = text.lastIndexOf(':', value.at().offset() - 1);
        String quote = text.startsWith("\"", colon - 1) ? "\"" : text.startsWith("'", colon - 1) ? "'" : "";
        int start = text.lastIndexOf(quote + key.substring(0, key.indexOf(opener) + opener.length()), colon);
        return new Text(key, start < 0 ? value.at() : value.at().source().at(start));
    }

    private String replace(String text, String path, Text written) {
        if (!text.contains("$(")) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int start = text.indexOf("$("); start >= 0; start = text.indexOf("$(", Math.max(from, start + 1))) {
            // A reference runs to the last parenthesis before a space, and its first character may be anything.
            int space = text.indexOf(' ', start + 3);
            int close = text.lastIndexOf(')', space < 0 ? text.length() : space);
            if (close < start + 3 || text.charAt(start + 2) == '\n') {
                continue;
            }
            if (text.startsWith("\\", start - 1)) {
                out.append(text, from, start - 1);
                from = start;
            } else {
                out.append(text, from, start).append(lookUp(text.substring(start + 2, close), path, written, start));
                from = close + 1;
            }
        }
        return out.append(text, from, text.length()).toString();
    }

    private String lookUp(String reference, String path, Text written, int index) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (path + "/" + reference).split("/", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        if (!reference.startsWith("/") && find(root, "/" + String.join("/", steps)) instanceof Text found) {
            return found.value();
        }
        log.add(
                PolicyCode.INVALID_POLICY,
                written.positionOf(index),
                "the reference $(" + reference.lines().findFirst().orElse("") + ") leads to no string",
                "to keep it as text, write " + Quoting.at(written.at()).escape("\\$(")
                        + "; a reference to a sibling field is $(./../name)");
        return "";
    }

    /** The value at a path. A key may itself hold slashes, as those of labels do. */
    private static Node find(Node node, String path) {
        if (path.isEmpty()) {
            return node;
        }
        int size = node instanceof Mapping map ? map.size() : node.list().size();
        for (int i = 0; i < size; i++) {
            String step = "/" + (node instanceof Mapping map ? map.key(i) : Integer.toString(i));
            if ((path + "/").startsWith(step + "/")) {
                Node child =
                        node instanceof Mapping map ? map.value(i) : node.list().get(i);
                if (find(child, path.substring(step.length())) instanceof Text found) {
                    return found;
                }
            }
        }
        return Null.NULL;
    }
}
