package dev.pregen.gitops.kustomize;

import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The paths that a kustomization names, as they are written: relative to its folder, or else a URL. */
public final class KustomizeFields {
    private KustomizeFields() {}

    /** The kustomization of a folder. */
    public static Optional<UserPath> fileIn(UserPath folder) {
        return FileNames.KUSTOMIZATION.stream()
                .map(name -> folder.child(Node.of(name)))
                .filter(UserPath::isFile)
                .findFirst();
    }

    /** The kustomization with this value, whichever way it spelt the field. */
    public static Mapping with(Mapping kustomization, String field, Node value) {
        return kustomization.without(field::equalsIgnoreCase).with(field, value);
    }

    /** The kustomization with more items at the end of a list. */
    public static Mapping plus(Mapping kustomization, String list, List<Node> more) {
        List<Node> all = entries(kustomization, list);
        return all.addAll(more) ? with(kustomization, list, Sequence.of(all)) : kustomization;
    }

    /** Files of resources, and folders with a kustomization. */
    public static List<Text> resources(Node kustomization) {
        return paths(entries(kustomization, "resources", "bases", "components"));
    }

    /** Its patches, each as an entry of the field patches. */
    public static List<Mapping> patches(Node kustomization) {
        return entries(kustomization, "patchesStrategicMerge", "patches").stream()
                .map(entry -> entry instanceof Text text
                        ? Mapping.of(isInline(text) ? "patch" : "path", text)
                        : entry.mapping())
                .toList();
    }

    /** The files that hold patches, and so no resources. */
    public static List<Text> patchFiles(Node kustomization) {
        List<Node> named = entries(kustomization, "patchesStrategicMerge");
        for (Node patch : entries(kustomization, "patches", "patchesJson6902")) {
            named.add(patch instanceof Text ? patch : field(patch, "path"));
        }
        return paths(named);
    }

    /** The entries that configure kustomize's built-in generators and transformers: paths, or YAML in a string. */
    public static List<Node> plugins(Node kustomization) {
        return entries(kustomization, "generators", "transformers", "validators");
    }

    /** Every other file that a kustomization, or the configuration of a built-in plugin, has kustomize read. */
    public static List<Text> dataFiles(Node document) {
        List<Node> named = entries(document, "crds", "configurations", "paths");
        named.add(field(document, "path"));
        named.add(field(document, "targetFilePath"));
        named.add(field(field(document, "openapi"), "path"));
        for (Node replacement : entries(document, "replacements")) {
            named.add(field(replacement, "path"));
        }
        List<Node> generators = entries(document, "configMapGenerator", "secretGenerator");
        generators.add(document);
        for (Node generator : generators) {
            named.add(field(generator, "env"));
            named.addAll(entries(generator, "envs"));
            for (Text file : paths(entries(generator, "files"))) {
                // An entry may be KEY=PATH.
                named.add(new Text(file.value().substring(file.value().indexOf('=') + 1), file.at()));
            }
        }
        return paths(named);
    }

    /** The items of some lists. */
    public static List<Node> entries(Node parent, String... lists) {
        List<Node> entries = new ArrayList<>();
        for (String list : lists) {
            entries.addAll(field(parent, list).list());
        }
        return entries;
    }

    /** kustomize reads a field's name in any case. Of two spellings it takes the one that sorts last. */
    public static Node field(Node parent, String name) {
        Mapping map = parent.mapping();
        String taken = "";
        for (int i = 0; i < map.size(); i++) {
            if (map.key(i).equalsIgnoreCase(name) && map.key(i).compareTo(taken) > 0) {
                taken = map.key(i);
            }
        }
        return taken.isEmpty() ? Null.NULL : map.find(taken);
    }

    /** Whether an entry is YAML in a string, which some fields take in place of a path. */
    public static boolean isInline(Text entry) {
        return entry.value().contains("\n") || entry.value().startsWith("{");
    }

    /** kustomize takes an entry for a path if it is no manifest, however it looks. */
    static boolean mayLeadOut(Text entry) {
        return entry.value().contains("/../") || entry.value().startsWith("/");
    }

    static List<Text> paths(List<Node> entries) {
        List<Text> paths = new ArrayList<>();
        for (Node entry : entries) {
            if (entry instanceof Text text && !text.value().isEmpty() && (!isInline(text) || mayLeadOut(text))) {
                paths.add(text);
            }
        }
        return paths;
    }
}
