package dev.pregen.gitops.kustomize;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.tree.BrokenFiles;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The kustomizations and files that a kustomization leads to. A path that leads nowhere is left for kustomize to report. */
public final class KustomizeGraph {
    private final Set<Path> outs;
    private final Optional<Mapping> edited;
    private final Map<Path, Set<Path>> lists = new HashMap<>();
    private final List<Text> remote = new ArrayList<>();
    private final List<Text> remoteCharts = new ArrayList<>();
    private boolean charts;
    private final Map<Path, Layer> layers = new LinkedHashMap<>();
    private final List<UserPath> named = new ArrayList<>();
    private final Map<Path, UserPath> resourceFiles = new LinkedHashMap<>();
    private final Set<Path> patchFiles = new LinkedHashSet<>();
    private final Set<UserPath> dataFiles = new HashSet<>();
    private final List<Diagnostic> unreadable = new ArrayList<>();
    private final List<PassedOver> passedOver = new ArrayList<>();

    /**
     * One kustomization, in a folder that has no link in its path.
     *
     * @param file where it is, or where an applier would write it
     */
    public record Layer(UserPath folder, UserPath file, Mapping document) {}

    /** Walks from a folder, and does not enter the output folders. */
    public KustomizeGraph(UserPath folder, Set<Path> outs) {
        this(folder, outs, Optional.empty());
    }

    /** The same with the kustomization that an applier has edited or made, in place of the folder's own. */
    public KustomizeGraph(UserPath folder, Set<Path> outs, Optional<Mapping> edited) {
        this.outs = outs;
        this.edited = edited;
        named.add(folder);
        if (edited.isEmpty()) {
            enter(folder, Optional.empty());
        } else {
            Optional<UserPath> own = isReadable(folder) ? KustomizeFields.fileIn(folder) : Optional.empty();
            // It is read only for what may be wrong with it.
            own.ifPresent(this::read);
            UserPath file = own.orElse(folder.child(Node.of(FileNames.KUSTOMIZATION.get(0))));
            follow(new Layer(folder, file, edited.get()), Optional.empty());
        }
    }

    public UserPath folder() {
        return named.get(0);
    }

    public Optional<Mapping> edited() {
        return edited;
    }

    public boolean isOutput(UserPath path) {
        return Stream.iterate(path.real(), Objects::nonNull, Path::getParent).anyMatch(outs::contains);
    }

    /** The output folders that are named, and the paths in them. */
    public List<UserPath> outputs() {
        return named.stream().filter(this::isOutput).toList();
    }

    /** The kustomizations that would edit the objects of the output: those on the way to it, and their components. */
    public List<Layer> overOutput() {
        Set<Path> reaching = new HashSet<>();
        outputs().forEach(output -> reaching.add(output.real()));
        for (int size = 0; size < reaching.size(); ) {
            size = reaching.size();
            lists.forEach((folder, listed) -> {
                if (!Collections.disjoint(listed, reaching)) {
                    reaching.add(folder);
                    listed.stream().filter(this::isComponent).forEach(reaching::add);
                }
            });
        }
        return layers.values().stream()
                .filter(layer -> reaching.contains(layer.folder().path()))
                .toList();
    }

    /** Whether a folder's kustomization acts on the resources of the one that lists it. */
    public boolean isComponent(Path folder) {
        return layers.containsKey(folder)
                && requireNonNull(layers.get(folder)).document().text("kind").equals("Component");
    }

    /** The entries that kustomize would fetch. */
    public List<Text> remote() {
        return remote;
    }

    /** Whether one of those is the repository of a chart. */
    public boolean isChart(Text remoteEntry) {
        return remoteCharts.contains(remoteEntry);
    }

    /** Whether kustomize needs Helm. */
    public boolean hasCharts() {
        return charts;
    }

    /** The kustomizations, the first one first. */
    public List<Layer> layers() {
        return List.copyOf(layers.values());
    }

    /** Every path that any of them names, whether or not it exists, and their own files. */
    public List<UserPath> named() {
        return named;
    }

    /** The files that they take resources from, by their real paths. */
    public Map<Path, UserPath> resourceFiles() {
        return resourceFiles;
    }

    /** Whether a path may be no path at all, but a Secret's value that stands under files in place of literals. */
    public boolean mayBeValue(UserPath path) {
        return dataFiles.contains(path) && path.kind() == Tree.Kind.ABSENT;
    }

    public Set<Path> patchFiles() {
        return patchFiles;
    }

    /** The errors of the kustomizations that cannot be read, and so are missing from the graph. */
    public List<Diagnostic> unreadable() {
        return unreadable;
    }

    /** The kustomizations of which some or all is passed over. */
    public List<PassedOver> passedOver() {
        return passedOver;
    }

    /** @param configuring the folder whose plugins these resources configure, if they are not to be printed */
    private void enter(UserPath given, Optional<UserPath> configuring) {
        UserPath folder = given.with(given.real(), given.name());
        if (!isReadable(folder) || layers.containsKey(folder.path())) {
            return;
        }
        for (String name : FileNames.KUSTOMIZATION) {
            UserPath file = folder.child(Node.of(name));
            if (file.isFile()) {
                named.add(file);
                if (isReadable(file) && read(file) instanceof Mapping document) {
                    follow(new Layer(folder, file, document), configuring);
                }
            }
        }
    }

    private Node read(UserPath file) {
        try {
            Source source = file.source();
            Node kustomization = Yaml.parse(source);
            BrokenFiles.checkKustomization(file, source).ifPresent(passedOver::add);
            if (edited.isPresent() && kustomization instanceof Null) {
                // kustomize refuses such a file, but not once an applier has edited it.
                BrokenFiles.check(file.onDisk(), source).ifPresent(passedOver::add);
            }
            return kustomization;
        } catch (YamlException broken) {
            unreadable.add(Diagnostic.of(broken));
            passedOver.add(BrokenFiles.unparsed(file, broken));
        } catch (Problem problem) {
            unreadable.addAll(problem.diagnostics());
        }
        return Null.NULL;
    }

    private void follow(Layer layer, Optional<UserPath> configuring) {
        UserPath folder = layer.folder();
        Mapping kustomization = layer.document();
        layers.put(folder.path(), layer);
        for (Text entry : KustomizeFields.resources(kustomization)) {
            UserPath path = name(folder, entry);
            lists.computeIfAbsent(folder.path(), key -> new HashSet<>()).add(path.real());
            take(path, configuring);
        }
        for (Text entry : KustomizeFields.patchFiles(kustomization)) {
            patchFiles.add(name(folder, entry).real());
        }
        for (Node entry : KustomizeFields.plugins(kustomization)) {
            if (entry instanceof Text text && KustomizeFields.isInline(text)) {
                if (KustomizeFields.mayLeadOut(text)) {
                    dataFiles.add(name(folder, text));
                }
                for (Node plugin : documents(new Source("", text.value()))) {
                    KustomizeFields.dataFiles(plugin).forEach(file -> name(folder, new Text(file.value(), text.at())));
                    nameCharts(folder, plugin);
                }
            } else if (entry instanceof Text text && !text.value().isEmpty()) {
                take(name(folder, text), Optional.of(folder));
            }
        }
        nameDataFiles(folder, kustomization);
    }

    private void take(UserPath path, Optional<UserPath> configuring) {
        if (path.isFolder()) {
            enter(path, configuring);
        } else if (configuring.isPresent()) {
            documents(path).forEach(plugin -> nameDataFiles(configuring.get(), plugin));
        } else if (path.isFile() && isReadable(path)) {
            resourceFiles.putIfAbsent(path.real(), path);
        }
    }

    private void nameDataFiles(UserPath folder, Node document) {
        KustomizeFields.dataFiles(document).forEach(entry -> dataFiles.add(name(folder, entry)));
        nameCharts(folder, document);
    }

    private void nameCharts(UserPath folder, Node document) {
        try {
            for (InflatedChart chart : InflatedChart.in(document)) {
                charts = true;
                chart.valueFiles().forEach(file -> name(folder, file));
                chart.homes().forEach(home -> named.add(folder.lexical(home)));
                UserPath own = folder.lexical(chart.folder());
                named.add(own);
                if (own.isFolder() && isReadable(own)) {
                    named.addAll(ChartFiles.under(own));
                } else if (chart.repository() instanceof Text repository) {
                    remote.add(repository);
                    remoteCharts.add(repository);
                }
            }
        } catch (Problem problem) {
            unreadable.addAll(problem.diagnostics());
        }
    }

    private UserPath name(UserPath folder, Text entry) {
        UserPath path = folder.lexical(entry);
        if (RemoteParts.isRemote(entry.value())
                && !KustomizeFields.isInline(entry)
                && path.kind() == Tree.Kind.ABSENT) {
            remote.add(entry);
        } else {
            named.add(path);
        }
        return path;
    }

    private boolean isReadable(UserPath path) {
        return path.isInside() && !isOutput(path);
    }

    /** The documents of a file, or none if it cannot be read. */
    public List<Node> documents(UserPath file) {
        try {
            return file.isFile() && isReadable(file) ? documents(file.source()) : List.of();
        } catch (Problem | YamlException broken) {
            return List.of();
        }
    }

    /** Those of an entry of the field patches, in the kustomization of a folder. */
    public List<Node> patchDocuments(UserPath folder, Mapping patch) {
        return KustomizeFields.field(patch, "path") instanceof Text path
                ? documents(folder.lexical(path))
                : documents(new Source("", KustomizeFields.field(patch, "patch").text()));
    }

    static List<Node> documents(Source source) {
        try {
            return Yaml.readLeniently(source).stream()
                    .filter(document -> !document.isEmpty())
                    .map(Document::root)
                    .toList();
        } catch (YamlException broken) {
            return List.of();
        }
    }
}
