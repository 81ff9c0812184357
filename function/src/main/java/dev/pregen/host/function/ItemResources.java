package dev.pregen.host.function;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.Kustomizations;
import dev.pregen.render.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The items of a ResourceList as rules see them. Nothing here changes what goes back to the host. */
final class ItemResources {
    private final Map<Integer, Resource> byIndex = new HashMap<>();
    private final List<Resource> resources = new ArrayList<>();
    private final List<Resource> context = new ArrayList<>();
    private final Set<Integer> setAside = new HashSet<>();

    private ItemResources() {}

    /** The items that kustomize has built. They are in no file, so a PolicySet's exclude does not reach them. */
    static ItemResources built(ResourceList list, PolicySet config) {
        return list.caller() == ResourceList.Caller.GENERATOR ? new ItemResources() : read(list, config, item -> false);
    }

    /** The files of a package, less its patches and what the PolicySet excludes. */
    static ItemResources inPackage(ResourceList list, PolicySet config, PackageKustomizations kustomizations) {
        PackagePaths paths = list.paths();
        return read(list, config, item -> {
            String path = paths.of(item);
            return !path.isEmpty()
                    && (kustomizations.isPatch(path)
                            || (path.startsWith(paths.base())
                                    && config.exclude()
                                            .covers(path.substring(paths.base().length()))));
        });
    }

    /** Throws a {@link dev.pregen.diagnostic.Problem} with every item that cannot be read. */
    private static ItemResources read(ResourceList list, PolicySet config, Predicate<Node> leftOut) {
        ItemResources found = new ItemResources();
        CompileLog log = CompileLog.collecting();
        for (int i = 0; i < list.items().size(); i++) {
            Mapping item = list.items().get(i).mapping();
            boolean generated = ResourceList.annotations(item).has(Marks.RULE) || LedgerFormat.isLedger(item);
            if (generated && item.repeatedKey().isPresent()) {
                log.add(Diagnostic.of(item.repeatedKey().get()));
            } else if (!generated && !Kustomizations.isPathOfOne(HostKeys.path(item)) && leftOut.test(item)) {
                found.setAside.add(i);
            } else if (generated || !isNoManifest(item)) {
                Optional<Resource> resource =
                        identify(generated ? item : HostKeys.withoutCopies(item, HostKeys::contains), log);
                if (resource.isPresent()) {
                    found.add(i, generated ? resource.get() : config.variables().applyTo(resource.get()), list.paths());
                }
            }
        }
        log.throwIfAny();
        return found;
    }

    static boolean isNoManifest(Node item) {
        String file = HostKeys.path(item);
        boolean nameless = item.text("metadata", "name").isEmpty();
        boolean kindless = item.text("kind").isEmpty();
        boolean foreign = Kustomizations.isPathOfOne(file) ? nameless || kindless : nameless && kindless;
        return !file.isEmpty() && (foreign || ManifestReader.isToolFile(item));
    }

    private static Optional<Resource> identify(Mapping item, CompileLog log) {
        if (ObjectLists.isList(item)) {
            log.add(Diagnostic.of(
                    HostCode.INVALID_RESOURCE_LIST,
                    item.at(),
                    "the host sent this " + item.text("kind") + " unopened, so no rule would see its items",
                    "write each item as a document of its own"));
            return Optional.empty();
        }
        return log.attempt(() -> Resource.of(item));
    }

    private void add(int index, Resource resource, PackagePaths paths) {
        if (!HostKeys.isKptFile(resource.body())) {
            byIndex.put(index, resource);
            resources.add(resource);
        } else if (!paths.isInSubpackage(resource.body())) {
            context.add(resource);
        }
    }

    /** The items that may be triggers or policies, and pregen's earlier output. */
    List<Resource> resources() {
        return resources;
    }

    /** kpt's own objects for this package. A rule may look up the package's name in them. */
    List<Resource> context() {
        return context;
    }

    /** Whether an item is a patch or is excluded. It may have the id of a target without being in its way. */
    boolean isSetAside(int index) {
        return setAside.contains(index);
    }

    /** The one of the {@link #resources} that an item gave, if any. */
    Optional<Resource> at(int index) {
        return Optional.ofNullable(byIndex.get(index));
    }
}
