package dev.pregen.host.function;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.Kustomizations;
import dev.pregen.rule.Marks;
import dev.pregen.tree.ManifestReader;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The items of a ResourceList as rules see them. Nothing here changes what goes back to the host. */
final class ItemResources {
    private final List<Optional<Resource>> resources = new ArrayList<>();
    private final Map<Integer, List<Diagnostic>> problems = new TreeMap<>();

    ItemResources(ResourceList list, PolicySet config) {
        for (Node item : list.items()) {
            try {
                resources.add(read(item.mapping(), config)
                        // A rule may look up the package's name in kpt's own objects, so there must be one of each.
                        .filter(found ->
                                !HostKeys.isKptFile(item) || !list.paths().isInSubpackage(item)));
            } catch (Problem problem) {
                problems.put(resources.size(), problem.diagnostics());
                resources.add(Optional.empty());
            }
        }
    }

    private static Optional<Resource> read(Mapping item, PolicySet config) {
        if (isGenerated(item)) {
            item.repeatedKey().ifPresent(repeat -> {
                throw new Problem(Diagnostic.of(repeat));
            });
            return Optional.of(Resource.of(item));
        } else if (isNoManifest(item)) {
            return Optional.empty();
        } else if (ObjectLists.isList(item)) {
            throw new Problem(
                    HostCode.INVALID_RESOURCE_LIST,
                    item.at(),
                    "the host sent this " + item.text("kind") + " unopened, so no rule would see its items",
                    "write each item as a document of its own");
        }
        return Optional.of(config.variables().applyTo(Resource.of(HostKeys.withoutCopies(item, HostKeys::contains))));
    }

    /** Whether it is a part of pregen's earlier output. */
    static boolean isGenerated(Node item) {
        return ResourceList.annotations(item).has(Marks.RULE) || LedgerFormat.isLedger(item);
    }

    static boolean isNoManifest(Node item) {
        String file = HostKeys.path(item);
        boolean nameless = item.text("metadata", "name").isEmpty();
        boolean kindless = item.text("kind").isEmpty();
        boolean foreign = Kustomizations.isPathOfOne(file) ? nameless || kindless : nameless && kindless;
        return !file.isEmpty() && (foreign || ManifestReader.isToolFile(item));
    }

    /** The resource that an item is, if any. */
    Optional<Resource> at(int index) {
        return resources.get(index);
    }

    /** Those of the chosen items. Throws a {@link Problem} with each of them that cannot be read. */
    List<Resource> require(IntPredicate chosen) {
        List<Diagnostic> errors = new ArrayList<>();
        problems.forEach((index, found) -> errors.addAll(chosen.test(index) ? found : List.of()));
        if (!errors.isEmpty()) {
            throw new Problem(errors.stream().map(Diagnostic::revealed).toList());
        }
        List<Resource> found = new ArrayList<>();
        IntStream.range(0, resources.size())
                .filter(chosen)
                .forEach(index -> at(index).ifPresent(found::add));
        return found;
    }
}
