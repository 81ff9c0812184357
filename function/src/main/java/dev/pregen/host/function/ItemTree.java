package dev.pregen.host.function;

import dev.pregen.config.Exclusions;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.BrokenFiles;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The items of a package that is rendered in place, as files. The host mounts nothing, so a PolicySet's paths lead here. */
final class ItemTree implements Tree {
    private static final Path ROOT = Path.of("/package");

    private final ResourceList list;
    private final ItemResources items;
    private final Exclusions exclude;
    private final NavigableMap<String, List<Integer>> files = new TreeMap<>();
    private final List<Resource> always = new ArrayList<>();

    ItemTree(ResourceList list, ItemResources items, Exclusions exclude) {
        this.list = list;
        this.items = items;
        this.exclude = exclude;
        for (int i = 0; i < list.items().size(); i++) {
            Node item = list.items().get(i);
            if (HostKeys.isKptFile(item)
                    || (ItemResources.isGenerated(item)
                            && list.paths().of(item).startsWith(list.paths().output()))) {
                items.at(i).ifPresent(always::add);
            } else {
                files.computeIfAbsent(ROOT + "/" + fileOf(i), path -> new ArrayList<>())
                        .add(i);
            }
        }
    }

    /** An item with no usable path gets one, since it is a part of the package all the same. */
    private String fileOf(int index) {
        return PackagePaths.resolve("", list.paths().of(list.items().get(index)))
                .filter(path -> !path.isEmpty() && path.indexOf('\0') < 0)
                .orElse("(item " + index + ")");
    }

    UserPath root() {
        return new UserPath(this, ROOT, ".", Optional.of(new Boundary(ROOT, "the package")), Position.NONE);
    }

    /** Where a PolicySet's paths start. */
    UserPath base() {
        return root().with(ROOT.resolve(list.paths().base()).normalize(), ".");
    }

    /** kpt's own objects and pregen's output, which are read whatever the PolicySet names. */
    List<Resource> always() {
        return always;
    }

    /** Whether an item is excluded or is one of these patches. It may have the id of a target without being in its way. */
    boolean isSetAside(int index, Set<Path> patches) {
        Node item = list.items().get(index);
        String path = list.paths().of(item);
        return !path.isEmpty()
                && !ItemResources.isGenerated(item)
                && !Kustomizations.isPathOfOne(path)
                && (patches.contains(ROOT.resolve(fileOf(index)))
                        || (path.startsWith(list.paths().base())
                                && exclude.covers(
                                        path.substring(list.paths().base().length()))));
    }

    private SortedMap<String, List<Integer>> under(Path folder) {
        // In ASCII, 0 comes after the slash.
        return files.subMap(folder + "/", folder + "0");
    }

    @Override
    public Kind kind(Path path) {
        return real(path).equals(ROOT) || !under(real(path)).isEmpty()
                ? Kind.FOLDER
                : files.containsKey(real(path).toString()) ? Kind.FILE : Kind.ABSENT;
    }

    @Override
    public Path real(Path path) {
        return path.normalize();
    }

    @Override
    public Path reach(UserPath path) {
        path.requireInside();
        if (path.kind() == Kind.ABSENT) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    path.at(),
                    "the package has no resource under " + path.name(),
                    "paths start at the root of the package; a selector in the Kptfile may hide the files");
        }
        return path.real();
    }

    @Override
    public List<Path> children(UserPath folder) {
        Path real = folder.real();
        return under(real).keySet().stream()
                .map(file -> real.resolve(Path.of(file).getName(real.getNameCount())))
                .distinct()
                .toList();
    }

    private List<Integer> itemsOf(UserPath file) {
        return files.getOrDefault(file.real().toString(), List.of());
    }

    @Override
    public Source source(UserPath file) {
        return named(
                file,
                itemsOf(file).stream()
                        .map(index -> list.document()
                                .items()
                                .block(index, list.items().get(index)))
                        .collect(Collectors.joining("---\n")));
    }

    /** The host has rewritten the text, so its lines are not the file's. */
    private static Source named(UserPath file, String text) {
        Source source = new Source(ROOT.relativize(file.real()).toString(), text);
        source.setOrigins(offset -> Optional.of(source.name()));
        return source;
    }

    /** A host sends nothing at all of an empty file. */
    @Override
    public Manifests manifests(UserPath file, boolean inFolder) {
        List<Resource> resources = new ArrayList<>();
        List<PassedOver> broken = new ArrayList<>();
        for (int index : itemsOf(file)) {
            Node item = list.items().get(index);
            if (!isSetAside(index, Set.of())
                    && !FileNames.KUSTOMIZATION.contains(file.fileName())
                    && ItemResources.isNoManifest(item)) {
                // The host has put its annotations there.
                BrokenFiles.check(file, named(file, Yaml.write(item.mapping().without("metadata"))))
                        .ifPresent(broken::add);
            } else if (!isSetAside(index, Set.of())) {
                items.at(index).ifPresent(resources::add);
            }
        }
        return new Manifests(Manifests.of(resources).entries(), List.of(), broken);
    }

    @Override
    public boolean isPackage() {
        return true;
    }
}
