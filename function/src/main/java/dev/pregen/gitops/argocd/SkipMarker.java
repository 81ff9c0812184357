package dev.pregen.gitops.argocd;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.util.ArrayList;
import java.util.List;

/** Argo CD applies nothing of a plain file that has its marker anywhere. Rules still see such a file. */
public final class SkipMarker {
    private SkipMarker() {}

    /**
     * Whether Argo CD leaves out the file that gave these resources.
     *
     * @throws Problem if the file has the marker only in a value. Skipping it could prune what its author never meant
     *     to, and applying it could create what was meant to stay out
     */
    public static boolean skips(List<Resource> resources) {
        int markers =
                resources.isEmpty() ? 0 : count(resources.get(0).at().source().text());
        List<Position> quoted = new ArrayList<>();
        for (Resource resource : markers == 0 ? List.<Resource>of() : resources) {
            if (!resource.isLocalConfig() && !resource.type().group().equals(PolicySet.GROUP)) {
                collect(resource.body(), quoted);
            }
        }
        if (markers > 0 && quoted.size() >= markers) {
            throw new Problem(
                    InputCode.MARKER_IN_VALUE,
                    quoted.get(0),
                    "this value holds " + Scalars.ARGOCD_SKIP + ", with which Argo CD would leave out the whole file",
                    "reword the value; or, to leave the file out, put the marker in a comment");
        }
        return markers > 0;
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
