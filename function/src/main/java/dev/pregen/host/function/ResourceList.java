package dev.pregen.host.function;

import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Shape;
import dev.pregen.tree.KptPackage;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;

/** The input of a KRM function. Its items can be given back with the bytes that they came with. */
record ResourceList(Document document, List<Node> items, Node functionConfig, PackagePaths paths) {
    static final String API_VERSION = "config.kubernetes.io/v1";
    static final String KIND = "ResourceList";

    /** How the function was called, which decides what it gives back. */
    enum Caller {
        /** kpt or kustomize fn run: the items are files, earlier output included. */
        IN_PLACE,
        GENERATOR,
        TRANSFORMER
    }

    /** Throws a {@link Problem} if the text is anything else. */
    static ResourceList read(Source source) {
        List<Document> documents = new ArrayList<>(Yaml.readLeniently(source));
        documents.removeIf(Document::isEmpty);
        Node root = documents.size() == 1 ? documents.get(0).root() : Null.NULL;
        if (!root.text("kind").equals(KIND) && !root.text("kind").equals("List")) {
            throw new Problem(
                    HostCode.INVALID_RESOURCE_LIST,
                    Position.NONE,
                    documents.isEmpty() ? "stdin is empty" : "stdin is not one ResourceList",
                    "with no arguments pregen is a KRM function; for manifests use pregen render -, and see pregen --help");
        }
        Shape.listOf(Shape.ANY_MAP).check(root.find("items"), "items", problem -> {
            throw new Problem(problem);
        });
        List<Node> items = root.list("items");
        Node config = root.find("functionConfig");
        ResourceList list = new ResourceList(documents.get(0), items, config, new PackagePaths(items, config));
        source.setOrigins(new ItemOrigins(list)::fileAt);
        return list;
    }

    Caller caller() {
        if (!items.isEmpty()
                && items.stream().allMatch(item -> annotations(item).has(HostKeys.KUSTOMIZE_ID))) {
            return Caller.TRANSFORMER;
        }
        // kustomize sends a generator one item: a copy of its configuration.
        boolean copy = items.size() == 1 && isConfig(items.get(0));
        return copy && HostKeys.path(items.get(0)).isEmpty() ? Caller.GENERATOR : Caller.IN_PLACE;
    }

    /** Only kpt names an item's package, and only kpt sends a Kptfile. */
    boolean isFromKpt() {
        return items.stream()
                .anyMatch(item -> annotations(item).has(HostKeys.PACKAGE_PATH)
                        || item.text("kind").equals(KptPackage.KPTFILE));
    }

    boolean isConfig(Node item) {
        return functionConfig instanceof Mapping
                && item.text("kind").equals(functionConfig.text("kind"))
                && item.text("apiVersion").equals(functionConfig.text("apiVersion"))
                && item.text("metadata", "name").equals(functionConfig.text("metadata", "name"))
                && item.text("metadata", "namespace").equals(functionConfig.text("metadata", "namespace"));
    }

    static Mapping annotations(Node item) {
        return item.mapping("metadata").mapping("annotations");
    }
}
