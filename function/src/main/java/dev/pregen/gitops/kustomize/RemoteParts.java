package dev.pregen.gitops.kustomize;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What kustomize would fetch, and how a folder is built without it. */
public final class RemoteParts {
    private RemoteParts() {}

    /** A URL, an address as scp takes it, or one of kustomize's short forms for Git. */
    static boolean isRemote(String entry) {
        return entry.contains("://") || entry.matches("(?is)(git::|gh:|github\\.com[:/]|[\\w-]+@).+");
    }

    /** What a message calls an entry. A URL may hold a password, and the file of a generator may be a misplaced value. */
    public static String nameOf(Text entry, KustomizeGraph graph) {
        boolean base = graph.layers().stream()
                .anyMatch(layer -> KustomizeFields.resources(layer.document()).contains(entry));
        return base
                ? entry.value().replaceFirst("://[^?]*@", "://").replaceFirst("\\?.*", "")
                : entry.at().file();
    }

    /**
     * Each kustomization of a graph without its remote entries, by its file.
     *
     * @throws Problem if one stands elsewhere
     */
    public static Map<UserPath, Mapping> leftOut(KustomizeGraph graph) {
        Map<UserPath, Mapping> kustomizations = new LinkedHashMap<>();
        Set<Position> left = new HashSet<>();
        graph.remote().forEach(entry -> left.add(entry.at()));
        Set<Position> remote = Set.copyOf(left);
        for (KustomizeGraph.Layer layer : graph.layers()) {
            Node local = without(layer.document(), node -> {
                Node entry = node instanceof Mapping map
                        ? KustomizeFields.field(map, map.has("repo") ? "repo" : "path")
                        : node;
                boolean dropped = entry instanceof Text && remote.contains(entry.at());
                if (dropped) {
                    left.remove(entry.at());
                }
                return dropped;
            });
            kustomizations.put(layer.file(), withTargets(local.mapping(), layer.folder(), graph));
        }
        for (Text entry : graph.remote()) {
            if (left.contains(entry.at())) {
                throw new Problem(
                        InputCode.BUILD_FAILED,
                        entry.at(),
                        "kustomize would fetch this, and it cannot be left out",
                        "copy the file into the repository, or leave option offline off");
            }
        }
        return kustomizations;
    }

    private static Node without(Node node, Predicate<Node> dropped) {
        if (node instanceof Mapping map) {
            Mapping.Builder kept = Mapping.builder();
            map.forEach((key, value) -> {
                if (!dropped.test(value)) {
                    kept.put(key, without(value, dropped));
                }
            });
            return kept.build();
        }
        return node instanceof Sequence list
                ? Sequence.of(list.items().stream()
                        .filter(dropped.negate())
                        .map(item -> without(item, dropped))
                        .toList())
                : node;
    }

    /** A patch may be for an object of the remote part. With a target, kustomize does not mind that it is absent. */
    private static Mapping withTargets(Mapping kustomization, UserPath folder, KustomizeGraph graph) {
        List<Node> patches = new ArrayList<>();
        for (Mapping patch : KustomizeFields.patches(kustomization)) {
            List<Node> documents = graph.patchDocuments(folder, patch);
            boolean named = !documents.isEmpty()
                    && documents.stream()
                            .allMatch(document -> Resource.tryOf(document).isPresent());
            if (named && KustomizeFields.field(patch, "target") instanceof Null) {
                documents.forEach(document -> patches.add(patch.without("path"::equalsIgnoreCase)
                        .with("patch", Yaml.writeAsSpelt(document))
                        .with("target", targetOf(Resource.of(document)))));
            } else {
                patches.add(patch);
            }
        }
        return KustomizeFields.with(
                kustomization.without("patchesStrategicMerge"::equalsIgnoreCase), "patches", Sequence.of(patches));
    }

    /** Each field of a target is a regular expression. A patch that names no namespace is for the default one. */
    private static Mapping targetOf(Resource patch) {
        return Mapping.builder()
                .put("group", "(" + Pattern.quote(patch.type().group()) + ")")
                .put("kind", Pattern.quote(patch.kind()))
                .put("name", Pattern.quote(patch.name()))
                .put(
                        "namespace",
                        List.of("", "default").contains(patch.namespace())
                                ? "default|_non_namespaceable_"
                                : Pattern.quote(patch.namespace()) + "|_non_namespaceable_")
                .build();
    }
}
