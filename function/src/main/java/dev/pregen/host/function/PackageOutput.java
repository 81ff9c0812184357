package dev.pregen.host.function;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.Layout;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputTree;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The items of a package that is rendered in place, as a tree of files. Generated ones go in its folder generated/. */
final class PackageOutput implements OutputTree {
    private static final String FOLDER = "generated/";

    private final String ownPackage;
    private final String folder;
    private final List<Node> items;
    private final List<StoredDocument> documents = new ArrayList<>();
    private final Map<String, Integer> documentsByFile = new HashMap<>();

    private record Item(String path, int index, Resource resource, Marks marks) implements StoredDocument.Generated {
        @Override
        public ResourceId id() {
            return resource.id();
        }

        @Override
        public Position at() {
            return resource.at();
        }

        @Override
        public Mapping tree() {
            return resource.body()
                    .with("metadata", HostKeys.strip(resource.body().mapping("metadata")));
        }
    }

    PackageOutput(ResourceList list) {
        this.ownPackage = ownPackage(list);
        this.folder = base(list) + FOLDER;
        this.items = list.items();
        for (int i = 0; i < items.size(); i++) {
            Node item = items.get(i);
            String path = pathOf(item);
            Optional<Marks> marks = Marks.of(item);
            documents.add(
                    marks.isPresent()
                            ? new Item(path, i, Resource.of(item), marks.get())
                            : new StoredDocument.Unmarked(path, i, item));
            documentsByFile.merge(path, 1, Integer::sum);
        }
    }

    /** kpt shows a package the items of its subpackages too. Its own has the shortest path. */
    private static String ownPackage(ResourceList list) {
        return list.items().stream()
                .map(PackageOutput::packageOf)
                .filter(path -> !path.isEmpty())
                .min(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private static String packageOf(Node item) {
        return ResourceList.annotations(item).text(HostKeys.PACKAGE_PATH);
    }

    /** kustomize fn run shows a function only the files in and below the folder that declares it. */
    static String base(ResourceList list) {
        boolean declared = ResourceList.annotations(list.functionConfig()).has("config.kubernetes.io/function")
                && list.items().stream().allMatch(item -> packageOf(item).isEmpty());
        String folder = declared ? Layout.folderOf(HostKeys.path(list.functionConfig())) : "";
        return folder.replaceFirst("(^|/)functions/$", "$1");
    }

    /** An item's path from the root of this package. */
    String pathOf(Node item) {
        String own = packageOf(item);
        return (own.startsWith(ownPackage + "/") ? own.substring(ownPackage.length() + 1) + "/" : "")
                + HostKeys.path(item);
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public List<StoredDocument> documents() {
        return documents;
    }

    @Override
    public Optional<String> obstacle(String path) {
        return documentsByFile.containsKey(path) ? Optional.of(path) : Optional.empty();
    }

    @Override
    public String nameOf(String path) {
        return path.isEmpty() ? "./" : path;
    }

    @Override
    public boolean isInSubpackage(StoredDocument document) {
        return !document.path().equals(HostKeys.path(items.get(document.index())));
    }

    /** Carries out a plan on the items that go back to the host. */
    void apply(OutputPlan plan, ResourceListWriter response) {
        Map<String, Integer> sizes = new HashMap<>(documentsByFile);
        for (List<DocumentChange> changes : List.of(plan.objects(), plan.records())) {
            for (DocumentChange change : changes) {
                if (change instanceof DocumentChange.Add add) {
                    response.add(add.text(), add.path(), sizes.merge(add.path(), 1, Integer::sum) - 1);
                } else if (change instanceof DocumentChange.Replace replace) {
                    response.replace(replace.old().index(), replace.text().get());
                } else if (change instanceof DocumentChange.Remark remark) {
                    response.replace(remark.old().index(), Yaml.write(remark.tree()));
                } else if (change instanceof DocumentChange.Remove remove) {
                    response.drop(remove.old().index());
                }
            }
        }
    }
}
