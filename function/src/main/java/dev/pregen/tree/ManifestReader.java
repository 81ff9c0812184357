package dev.pregen.tree;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Manifests.Entry;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds the resources in documents, and tells manifests from the other YAML that lives beside them. */
public final class ManifestReader {
    /** What gives a manifest away in a text that does not parse. A values file may well have a nested kind. */
    private static final String MANIFEST_KEY =
            "(?im)^[^#\\n]*?(\\bapiVersion[\"']?|\"kind\")\\s*:|^(\\{ *)?'?kind'?\\s*:";

    private static final String FOREIGN_HINT =
            "give it metadata.name; or, if it is no manifest, list its file under exclude in a PolicySet";

    private ManifestReader() {}

    /**
     * The resources of a text. Lists are opened.
     *
     * @param optional whether a text without any manifest is passed over, as it is in a folder
     */
    public static List<Entry> read(Source source, boolean optional, Consumer<Diagnostic> diagnostics) {
        List<Document> documents;
        try {
            documents = Yaml.readLeniently(source);
        } catch (YamlException unreadable) {
            if (!optional || mentionsManifest(source.text())) {
                diagnostics.accept(Diagnostic.of(unreadable));
            }
            return List.of();
        }
        List<Entry> entries = new ArrayList<>(documents.size());
        if (!optional || anyManifest(documents)) {
            for (Document document : documents) {
                add(document, optional, entries, diagnostics);
            }
        }
        return entries;
    }

    static boolean mentionsManifest(String text) {
        return Pattern.compile(MANIFEST_KEY).matcher(text).find();
    }

    private static boolean anyManifest(List<Document> documents) {
        for (Document document : documents) {
            if (looksLikeManifest(document.root())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Two of the three fields, in any case: a Chart.yaml has an apiVersion, and a values.yaml may have a kind. kubectl
     * prints a list's kind and metadata after its items, so one that is cut short has neither.
     */
    private static boolean looksLikeManifest(Node node) {
        if (node instanceof Mapping map) {
            int fields = 0;
            for (int i = 0; i < map.size(); i++) {
                String key = map.key(i);
                if (key.equalsIgnoreCase("apiVersion")
                        || key.equalsIgnoreCase("kind")
                        || key.equalsIgnoreCase("metadata")) {
                    fields++;
                }
            }
            return fields >= 2 || (map.has("items") && (map.has("apiVersion") || looksLikeManifest(map.find("items"))));
        }
        return node.list().stream()
                .anyMatch(item -> item instanceof Mapping map && map.has("metadata") && looksLikeManifest(map));
    }

    private static void add(
            Document document, boolean inFolder, List<Entry> entries, Consumer<Diagnostic> diagnostics) {
        Node node = document.root();
        for (Node object : ObjectLists.opened(node)) {
            if (!(object instanceof Null) && !isToolFile(object)) {
                try {
                    entries.add(new Entry(Resource.of(object), ObjectLists.isCollection(node) ? null : document));
                } catch (Problem problem) {
                    // Many tools have a configuration file with an apiVersion and a kind.
                    boolean foreign = inFolder
                            && object.mapping().has("kind")
                            && !object.mapping().has("metadata");
                    diagnostics.accept(foreign ? problem.first().withHint(FOREIGN_HINT) : problem.first());
                }
            }
        }
    }

    /** A document that tells kustomize, kpt or the Kyverno CLI what to do. */
    public static boolean isToolFile(Node node) {
        String apiVersion = node.text("apiVersion");
        return apiVersion.startsWith("kustomize.config.k8s.io/")
                || (apiVersion.isEmpty() && node.text("kind").equals("Kustomization"))
                || (apiVersion.startsWith("kpt.dev/") && node.text("kind").equals(KptPackage.KPTFILE))
                || apiVersion.startsWith("cli.kyverno.io/");
    }
}
