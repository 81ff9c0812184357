package dev.pregen.host.function;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputTree;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.BlockWriter;
import dev.pregen.yaml.Items;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.PlainForms;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The items of a package that is rendered in place, as a tree of files. Generated ones go in its folder generated/. */
final class PackageOutput implements OutputTree {

    private final PackagePaths paths;
    private final String folder;
    private final List<Node> items;
    private final List<StoredDocument> documents = new ArrayList<>();
    private final Map<String, Integer> documentsByFile = new HashMap<>();

    private record Item(
            String path, int index, Resource resource, Marks marks, boolean keepsSkipMarker, BlockWriter writer)
            implements StoredDocument.Generated {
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
            Mapping body = HostKeys.withoutCopies(resource.body(), HostKeys::contains);
            return body.with("metadata", HostKeys.strip(body.mapping("metadata")));
        }

        /** Most items are unchanged, and writing one is cheaper than parsing its target. */
        @Override
        public boolean isSameAs(RenderedTarget target) {
            Mapping tree = tree();
            return writer.write(tree, PlainForms.of(tree))
                            .filter(target::isWrittenAs)
                            .isPresent()
                    || StoredDocument.Generated.super.isSameAs(target);
        }
    }

    PackageOutput(ResourceList list, ItemResources resources, IntPredicate setAside) {
        this.paths = list.paths();
        this.folder = paths.output();
        this.items = list.items();
        BlockWriter writer = new BlockWriter(Integer.MAX_VALUE, Yaml.MAX_DEPTH);
        for (int i = 0; i < items.size(); i++) {
            Node item = items.get(i);
            String path = paths.of(item);
            Optional<Marks> marks = Marks.of(item);
            if (!setAside.test(i)) {
                documents.add(
                        marks.isPresent()
                                ? new Item(
                                        path,
                                        i,
                                        resources.at(i).orElseGet(() -> Resource.of(item)),
                                        marks.get(),
                                        // A host puts the comments back on an item that is replaced.
                                        hasSkipMarker(list, i) && !hasMarkerInValue(item),
                                        writer)
                                : new StoredDocument.Unmarked(path, i, item, isBareLedger(list, i)));
            }
            documentsByFile.merge(path, 1, Integer::sum);
        }
    }

    /** Argo CD would apply a ledger without the marker. It is a comment, which kpt pkg get or a function may drop. */
    private static boolean isBareLedger(ResourceList list, int index) {
        return LedgerFormat.isLedger(list.items().get(index))
                && !list.document().items().flow()
                && !hasSkipMarker(list, index);
    }

    /** pregen's JSON escapes the marker's first character. */
    private static boolean hasMarkerInValue(Node item) {
        return item.toString().contains(Scalars.ARGOCD_SKIP.substring(1));
    }

    private static boolean hasSkipMarker(ResourceList list, int index) {
        Items texts = list.document().items();
        return texts.text(index, list.items().get(index), other -> true).contains(Scalars.ARGOCD_SKIP);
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
        return paths.isInSubpackage(items.get(document.index()));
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
                    response.edit(remark.old().index(), remark.tree());
                } else if (change instanceof DocumentChange.Remove remove) {
                    response.drop(remove.old().index());
                }
            }
        }
    }
}
