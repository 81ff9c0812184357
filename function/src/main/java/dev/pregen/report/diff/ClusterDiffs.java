package dev.pregen.report.diff;

import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The diffs of a PolicySet's clusters, by name. That of a single cluster is shown as it is. */
public record ClusterDiffs(Map<String, Diff> diffs) implements Report {
    /** What a cluster's heading and fences may take of a comment, with the line that crosses its share. */
    private static final int FRAME = 800;

    public boolean isEmpty() {
        return diffs.values().stream().allMatch(Diff::isEmpty);
    }

    private Diff first() {
        return diffs.values().iterator().next();
    }

    @Override
    public String text(Ansi ink) {
        if (diffs.size() == 1) {
            return first().text(ink);
        }
        List<String> parts = new ArrayList<>();
        diffs.forEach((name, diff) -> parts.add(ink.line(Ansi.Tone.STRONG, "# cluster " + name) + diff.text(ink)));
        return String.join("\n", parts);
    }

    /** The clusters that differ share the room of one comment. Their names cannot hold a backtick. */
    public String markdown() {
        if (diffs.size() == 1) {
            return first().markdown();
        }
        long differing = diffs.values().stream().filter(diff -> !diff.isEmpty()).count();
        long shown = Math.min(differing, Diff.LONGEST_COMMENT / (2 * FRAME));
        StringBuilder text = new StringBuilder("**pregen: ")
                .append(differing == 0 ? "No difference in " : "changes in " + differing + " of ")
                .append(Phrases.count(diffs.size(), "cluster") + "**\n");
        diffs.entrySet().stream()
                .filter(cluster -> !cluster.getValue().isEmpty())
                .limit(shown)
                .forEach(cluster -> text.append('\n')
                        .append(cluster.getValue()
                                .markdown("`" + cluster.getKey() + "`", (int) (Diff.LONGEST_COMMENT / shown) - FRAME)));
        return shown == differing
                ? text.toString()
                : text + "\n" + Phrases.count(differing - shown, "more cluster")
                        + " would not fit. `pregen diff` shows all.\n";
    }

    @Override
    public Node json() {
        if (diffs.size() == 1) {
            return first().json();
        }
        List<Node> clusters = new ArrayList<>();
        diffs.forEach((name, diff) -> clusters.add(Mapping.builder()
                .put("name", name)
                .putAll(diff.json().mapping())
                .build()));
        return Mapping.of("clusters", Sequence.of(clusters));
    }
}
