package dev.pregen.host.argocd;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Argo CD applies nothing of a plain file that has its marker anywhere. Rules still see such a file. */
final class SkipMarker {
    private SkipMarker() {}

    /**
     * The entries that are to be applied.
     *
     * @throws Problem if a file has the marker only in a value. Skipping it could prune what its author never meant
     *     to, and applying it could create what was meant to stay out
     */
    static List<ManifestReader.Entry> applied(List<ManifestReader.Entry> entries) {
        IdentityHashMap<Source, Integer> markers = new IdentityHashMap<>();
        IdentityHashMap<Source, List<Position>> quoted = new IdentityHashMap<>();
        List<ManifestReader.Entry> applied = new ArrayList<>();
        List<Source> skipped = new ArrayList<>();
        for (ManifestReader.Entry entry : entries) {
            Resource resource = entry.resource();
            Source file = resource.at().source();
            if (entry.origin() != ManifestReader.Origin.FILE
                    || markers.computeIfAbsent(file, source -> count(source.text())) == 0) {
                applied.add(entry);
            } else if (!resource.isLocalConfig() && !resource.type().group().equals(PolicySet.GROUP)) {
                skipped.add(file);
                collect(resource.body(), quoted.computeIfAbsent(file, source -> new ArrayList<>()));
            }
        }
        for (Source file : skipped) {
            List<Position> places = quoted.getOrDefault(file, List.of());
            if (places.size() >= markers.getOrDefault(file, 1)) {
                throw new Problem(
                        InputCode.MARKER_IN_VALUE,
                        places.get(0),
                        "this value holds " + Scalars.ARGOCD_SKIP
                                + ", with which Argo CD would leave out the whole file",
                        "reword the value; or, to leave the file out, put the marker in a comment");
            }
        }
        return applied;
    }

    private static int count(String text) {
        int count = 0;
        for (int at = text.indexOf(Scalars.ARGOCD_SKIP); at >= 0; at = text.indexOf(Scalars.ARGOCD_SKIP, at + 1)) {
            count++;
        }
        return count;
    }

    private static void collect(Node node, List<Position> places) {
        node.mapping().forEach((key, value) -> {
            collect(new Node.Text(key, value.at()), places);
            collect(value, places);
        });
        node.list().forEach(item -> collect(item, places));
        for (int i = count(node.text()); i > 0; i--) {
            places.add(node.at());
        }
    }
}
