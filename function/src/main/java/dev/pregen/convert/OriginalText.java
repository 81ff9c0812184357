package dev.pregen.convert;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A policy or an exception as its author wrote it: its comments, and its text less some items of one list. */
final class OriginalText {
    private final Resource resource;
    private final String list;
    private final Mapping root;
    private final List<String> lines;

    /** For each line, the index of the item that it belongs to, or -1. */
    private final int[] owners;

    /** @param list the field of spec that holds the items */
    OriginalText(Resource resource, String list) {
        this.resource = resource;
        this.list = list;
        String text = Yaml.readLeniently(new Source("", resource.at().source().text())).stream()
                .filter(document -> document.root().equals(resource.body()))
                .findFirst()
                .map(Document::standalone)
                .orElseGet(() -> Yaml.writeAsSpelt(resource.body()));
        this.root = Yaml.parse(text).mapping();
        this.lines = List.of(text.split("\n", -1));
        this.owners = new int[lines.size()];
        Arrays.fill(owners, -1);
        List<Node> items = items();
        for (int i = 0; i < items.size(); i++) {
            claim(Math.min(items.get(i).at().line(), lines.size()) - 1, i);
        }
    }

    Resource resource() {
        return resource;
    }

    List<Node> items() {
        return root.list("spec", list);
    }

    private void claim(int first, int item) {
        int depth = indent(first);
        owners[first] = item;
        for (int line = first - 1; line >= 0 && owners[line] < 0 && isComment(line); line--) {
            owners[line] = item;
        }
        for (int line = first + 1;
                line < lines.size() - 1 && (lines.get(line).isBlank() || indent(line) > depth);
                line++) {
            owners[line] = item;
        }
    }

    private int indent(int line) {
        return lines.get(line).length() - lines.get(line).stripLeading().length();
    }

    private boolean isComment(int line) {
        return lines.get(line).stripLeading().startsWith("#");
    }

    /** The comments of one item, and those outside all items. */
    CarriedComments comments(Predicate<Integer> ofItem) {
        List<CarriedComments.Comment> comments = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            int start = owners[line] < 0 || ofItem.test(owners[line]) ? commentStart(line) : -1;
            if (start >= 0) {
                int next = line;
                while (next < lines.size() - 1 && isComment(next)) {
                    next++;
                }
                String about = next == line ? lines.get(line).substring(0, start) : lines.get(next);
                comments.add(new CarriedComments.Comment(
                        lines.get(line).substring(start).strip(), about.strip()));
            }
        }
        return new CarriedComments(comments);
    }

    /** A comment is what can be cut from a line with no change to the document. */
    private int commentStart(int line) {
        String text = lines.get(line);
        List<String> cut = new ArrayList<>(lines);
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            cut.set(line, text.substring(0, at));
            if (readsAs(cut, root)) {
                return at;
            }
        }
        return -1;
    }

    static boolean readsAs(List<String> lines, Node value) {
        try {
            return Yaml.parse(String.join("\n", lines)).equals(value);
        } catch (YamlException broken) {
            return false;
        }
    }

    /** The document with other items. Where items are only left out, the rest keeps its text. */
    String with(List<Node> kept) {
        Mapping wanted = root.with("spec", root.mapping("spec").with(list, Sequence.of(kept)));
        List<String> rest = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            if (owners[line] < 0 || kept.contains(items().get(owners[line]))) {
                rest.add(lines.get(line));
            }
        }
        return readsAs(rest, wanted)
                ? String.join("\n", rest)
                : comments(item -> true).placeAllIn(Yaml.writeAsSpelt(wanted));
    }
}
