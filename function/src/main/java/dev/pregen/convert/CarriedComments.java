package dev.pregen.convert;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Comments on their way into a new document. Each goes above the line it was about if that is still there, or else to the top. */
final class CarriedComments {
    private final List<Comment> left;

    /** @param about the line that it stood on or above, without its indent */
    record Comment(String text, String about) {}

    CarriedComments(List<Comment> comments) {
        this.left = new ArrayList<>(comments);
    }

    void addNote(String note) {
        left.add(new Comment("# " + note, ""));
    }

    /** The text with those comments that have a place in it. */
    String placeIn(String yaml) {
        Node value = Yaml.parse(yaml);
        List<String> lines = new ArrayList<>(List.of(yaml.split("\n", -1)));
        for (Comment comment : List.copyOf(left)) {
            List<String> bare = lines.stream().map(String::strip).toList();
            int at = bare.indexOf(comment.about());
            if (at >= 0 && !comment.about().isEmpty() && at == bare.lastIndexOf(comment.about())) {
                lines.add(at, " ".repeat(lines.get(at).indexOf(comment.about())) + comment.text());
                if (OriginalText.readsAs(lines, value)) {
                    left.remove(comment);
                } else {
                    lines.remove(at);
                }
            }
        }
        return String.join("\n", lines);
    }

    String placeAllIn(String yaml) {
        String placed = placeIn(yaml);
        return left.stream().map(comment -> comment.text() + "\n").collect(Collectors.joining()) + placed;
    }
}
