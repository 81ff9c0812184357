package dev.pregen.report.diff;

import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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

    /** The lines of the changes that several clusters have, and those that are left for each cluster. */
    private record Parts(List<Diff.Line> shared, Map<String, List<Diff.Line>> own) {}

    private Parts parts() {
        Map<List<?>, Map<String, DiffGroup>> alike = new LinkedHashMap<>();
        Map<String, List<DiffGroup>> groups = new LinkedHashMap<>();
        diffs.forEach((name, diff) -> groups.put(name, diff.groups()));
        groups.forEach((name, own) ->
                own.forEach(group -> alike.computeIfAbsent(group.likeness(), key -> new LinkedHashMap<>())
                        .merge(
                                name,
                                group,
                                (one, other) -> new DiffGroup(
                                        Stream.concat(one.members().stream(), other.members().stream())
                                                .toList(),
                                        one.fields()))));
        alike.values().removeIf(byCluster -> byCluster.size() == 1);
        Map<String, List<Diff.Line>> own = new LinkedHashMap<>();
        diffs.forEach((name, diff) -> own.put(
                name,
                diff.lines(groups.getOrDefault(name, List.of()).stream()
                        .filter(group -> !alike.containsKey(group.likeness()))
                        .toList())));
        return new Parts(
                alike.values().stream()
                        .sorted(Comparator.comparing(
                                byCluster -> byCluster.values().iterator().next(), DiffGroup.ORDER))
                        .flatMap(byCluster -> DiffGroup.lines(byCluster).stream())
                        .toList(),
                own);
    }

    @Override
    public String text(Ansi ink) {
        if (diffs.size() == 1) {
            return first().text(ink);
        }
        Parts parts = parts();
        List<String> sections = new ArrayList<>();
        diffs.forEach((name, diff) -> sections.add(ink.line(Ansi.Tone.STRONG, "# cluster " + name)
                + Diff.text(parts.own().getOrDefault(name, List.of()), ink)
                + ink.line(Ansi.Tone.STRONG, diff.summary())));
        return (parts.shared().isEmpty()
                        ? ""
                        : ink.line(Ansi.Tone.STRONG, "# in several clusters") + Diff.text(parts.shared(), ink))
                + String.join("\n", sections);
    }

    /** The clusters that differ share the room of one comment. Their names cannot hold a backtick. */
    public String markdown() {
        if (diffs.size() == 1) {
            return first().markdown();
        }
        Parts parts = parts();
        long differing = diffs.values().stream().filter(diff -> !diff.isEmpty()).count();
        StringBuilder text = new StringBuilder("**pregen: ")
                .append(differing == 0 ? "No difference in " : "changes in " + differing + " of ")
                .append(Phrases.count(diffs.size(), "cluster") + "**\n");
        if (!parts.shared().isEmpty()) {
            text.append('\n').append(Diff.markdown("In several clusters", parts.shared(), Diff.LONGEST_COMMENT / 2));
        }
        int room = Diff.LONGEST_COMMENT - text.length();
        long shown = Math.min(differing, room / (2 * FRAME));
        diffs.entrySet().stream()
                .filter(cluster -> !cluster.getValue().isEmpty())
                .limit(shown)
                .forEach(cluster -> text.append('\n')
                        .append(Diff.markdown(
                                "`" + cluster.getKey() + "`: "
                                        + cluster.getValue().summary(),
                                parts.own().getOrDefault(cluster.getKey(), List.of()),
                                (int) (room / shown) - FRAME)));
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
