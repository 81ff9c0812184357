package dev.pregen.host.function;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Previous;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.Layout;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The generated part of a package that is rendered in place: finds it among the items, and applies a plan to it. */
final class PackageOutput {
    private static final String FOLDER = "generated/";

    private final ResourceList list;
    private final String set;
    private final String ownPackage;
    private final Map<String, Integer> documentsByFile = new HashMap<>();
    private final Set<String> generatedFiles = new HashSet<>();
    private final Set<String> ofOtherSets = new HashSet<>();
    private final Map<String, Integer> kustomizations = new HashMap<>();
    private final Previous previous;
    private final String folder;
    private int ledger = -1;

    private record Item(int index, Resource resource, Marks marks) implements PreviousTarget {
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

    PackageOutput(ResourceList list, String set) {
        this.list = list;
        this.set = set;
        this.ownPackage = ownPackage(list);
        this.folder = base(list) + FOLDER;
        Previous.Collector collector = new Previous.Collector(set);
        for (int i = 0; i < list.items().size(); i++) {
            sort(i, list.items().get(i), collector);
        }
        this.previous = collector.build();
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

    private void sort(int index, Node item, Previous.Collector collector) {
        String path = pathOf(item);
        boolean own = path.equals(HostKeys.path(item));
        Optional<Marks> marks = Marks.of(item);
        documentsByFile.merge(path, 1, Integer::sum);
        if (marks.isPresent()) {
            Resource resource = Resource.of(item);
            generatedFiles.add(path);
            if (!own) {
                collector.foreign(resource.id(), "the subpackage that holds " + path);
            } else if (!collector.generated(new Item(index, resource, marks.get()))) {
                ofOtherSets.add(path);
            }
        } else if (own
                && (LedgerFormat.isLedger(item) || path.equals(folder + Layout.ledger(set)))
                && collector.ledger(item)) {
            if (!path.isEmpty() && !Layout.folderOf(path).equals(folder)) {
                throw Layout.ledgerElsewhere(item.at(), Layout.folderOf(path), folder);
            }
            ledger = index;
        } else if (Kustomizations.FILE_NAMES.contains(
                path.substring(Layout.folderOf(path).length()))) {
            kustomizations.put(Layout.folderOf(path), index);
        }
    }

    Previous previous() {
        return previous;
    }

    /** Edits the response, and gives what there is to warn of. */
    List<Diagnostic> apply(Run run, ResourceListWriter response) {
        Set<String> files = new TreeSet<>(ofOtherSets);
        for (Change change : run.plan().changes()) {
            apply(change, response, files);
        }
        Ledger next = run.plan().ledger().orElseThrow();
        if (ledger < 0) {
            add(folder + Layout.ledger(set), "the ledger", () -> LedgerFormat.write(next), response);
        } else if (!previous.ledger().equals(Optional.of(next))) {
            response.replace(ledger, LedgerFormat.write(next));
        }
        Map<String, Node> listings = new HashMap<>();
        kustomizations.forEach((path, index) -> listings.put(path, list.items().get(index)));
        if (run.inputs().options().isOn(Option.KUSTOMIZATION)
                || Kustomizations.isOurs(listings.getOrDefault(folder, Null.NULL))) {
            listings.put(folder, list(files, response));
        }
        return Kustomizations.leftOut(listings, files, path -> path.isEmpty() ? "./" : path);
    }

    private void apply(Change change, ResourceListWriter response, Set<String> files) {
        RenderedTarget written = change.written();
        Mapping remarked = change.remarked();
        if (change.before() instanceof Item item) {
            if (!change.remains()) {
                response.drop(item.index());
                return;
            }
            files.add(pathOf(item.resource().body()));
            if (written != null) {
                response.replace(item.index(), written.text());
            } else if (remarked != null) {
                response.replace(item.index(), Yaml.write(remarked));
            }
        } else if (written != null) {
            String path = folder + Layout.file(change.id());
            files.add(path);
            add(path, change.id().toString(), written::text, response);
            generatedFiles.add(path);
        }
    }

    private void add(String path, String what, Supplier<String> block, ResourceListWriter response) {
        int position = documentsByFile.merge(path, 1, Integer::sum) - 1;
        if (position > 0 && !generatedFiles.contains(path)) {
            throw Layout.occupied(path, what);
        }
        response.add(block, path, position);
    }

    private Mapping list(Set<String> files, ResourceListWriter response) {
        Mapping listing = Kustomizations.listing(files.stream()
                .filter(path -> path.startsWith(folder))
                .map(path -> path.substring(folder.length()))
                .toList());
        Integer index = kustomizations.get(folder);
        if (index == null) {
            add(folder + Kustomizations.FILE_NAME, "the kustomization", () -> Yaml.write(listing), response);
        } else if (!Kustomizations.isOurs(list.items().get(index))) {
            throw Layout.occupied(pathOf(list.items().get(index)), "the kustomization");
        } else if (!list.items().get(index).find("resources").equals(listing.find("resources"))) {
            response.replace(index, Yaml.write(listing));
        }
        return listing;
    }
}
