package dev.pregen.host.argocd;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Option;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.FileTree;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.IoErrors;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.ReadingRules;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.Kustomizations;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An application's folder, within the copy of the repository that Argo CD gives a plugin. */
final class ArgoCdFolder {
    private final UserPath place;

    ArgoCdFolder(ProcessContext process) {
        Path folder = UserPath.real(process.folder());
        this.place = UserPath.confined(
                folder,
                ".",
                Boundary.of(repository(folder, process.environment().get("ARGOCD_APP_SOURCE_PATH")), "the repository"));
    }

    /** The copy may lack .git, and with manifest-generate-paths also the upper folders of the source path. */
    private static Path repository(Path folder, @Nullable String sourcePath) {
        if (sourcePath == null) {
            return Boundary.repository(folder).map(Boundary::root).orElse(folder);
        }
        Path top = folder;
        for (Path rest = Path.of(sourcePath).normalize();
                rest != null && rest.getFileName() != null && top.endsWith(rest.getFileName());
                rest = rest.getParent()) {
            top = requireNonNull(top.getParent());
        }
        return top;
    }

    UserPath place() {
        return place;
    }

    /** The PolicySet among the files at the top, if there is one. */
    PolicySet policySet() {
        List<Resource> sets = new ArrayList<>();
        for (FileTree.Found file : filesAtTop()) {
            resourcesWith(PolicySet.GROUP, file).stream()
                    .filter(resource ->
                            resource.type().group().equals(PolicySet.GROUP) && !LedgerFormat.isLedger(resource.body()))
                    .forEach(sets::add);
        }
        if (sets.size() > 1) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    sets.get(1).at(),
                    "the application's folder has another PolicySet at "
                            + sets.get(0).at(),
                    "choose one with the parameter config");
        }
        return sets.isEmpty() ? PolicySet.NONE : PolicySet.of(sets.get(0).body());
    }

    /** Warns of manifests at the top that a list of resources leaves out, since Argo CD would prune them. */
    List<Diagnostic> unread(InputPaths request) {
        List<Path> named = Stream.of(request.resources(), request.policies(), request.context())
                .flatMap(List::stream)
                .map(input -> input.real())
                .toList();
        if (isBuilt(place.path())
                && named.stream().noneMatch(place.path()::startsWith)
                && request.options().isOn(Option.BUILD)) {
            return List.of(Diagnostic.of(
                            HostCode.NOT_APPLIED,
                            Position.NONE,
                            "the application's own kustomization or chart is not among the resources, so it is not applied",
                            "add . to resources")
                    .as(Severity.ERROR));
        }
        return filesAtTop().stream()
                .filter(file -> named.stream().noneMatch(file.real()::startsWith)
                        && !request.rules().excludes(file.real()))
                .flatMap(file -> resourcesWith("kind", file).stream()
                        .filter(resource -> !resource.isLocalConfig()
                                && !resource.type().group().equals(PolicySet.GROUP))
                        .limit(1))
                .map(resource -> Diagnostic.of(
                        HostCode.NOT_APPLIED,
                        resource.at(),
                        resource.id() + " is not under any path of resources, so it is not applied",
                        "add its file to resources"))
                .toList();
    }

    private List<FileTree.Found> filesAtTop() {
        return children(place.path()).stream()
                .filter(child -> Files.isRegularFile(child) && FileTree.isManifestName(nameOf(child)))
                .flatMap(child -> FileTree.under(place.child(Node.of(nameOf(child))), Set.of()).stream())
                .toList();
    }

    /** A file that names pregen and cannot be read may be the PolicySet, so that is an error. */
    private static List<Resource> resourcesWith(String word, FileTree.Found file) {
        byte[] bytes = InputBytes.file(file.real(), file.name());
        Source source = Source.decode(file.name(), bytes);
        if (!source.text().contains(word)) {
            return List.of();
        }
        return ManifestReader.read(source, true, problem -> {
                    if (problem.isError()) {
                        throw new Problem(problem);
                    }
                })
                .stream()
                .map(ManifestReader.Entry::resource)
                .toList();
    }

    /** Read as plain manifests, a kustomization would lose its patches and generators, and a chart its values. */
    void refuseTemplates(InputPaths request, boolean piped) {
        boolean building = request.options().isOn(Option.BUILD);
        // Whatever a PolicySet names, the application is what its kustomization or chart says.
        if (!piped && !(building && isBuilt(place.path()))) {
            children(place.path()).forEach(this::refuseTemplate);
        }
        Set<Path> passed = new HashSet<>();
        request.context().forEach(context -> passed.add(context.real()));
        for (UserPath resources : request.resources()) {
            if (!resources.isStdin()) {
                refuseTemplatesUnder(resources.path(), passed, building, request.rules());
            }
        }
    }

    private static boolean isBuilt(Path folder) {
        return FileTree.hasKustomization(folder) || FileTree.hasChart(folder);
    }

    private void refuseTemplatesUnder(Path folder, Set<Path> passed, boolean building, ReadingRules rules) {
        Path real = UserPath.real(folder);
        if (Files.isDirectory(folder) && isInside(folder) && passed.add(real) && !(building && isBuilt(folder))) {
            for (Path child : children(real)) {
                if (!rules.excludes(child)) {
                    refuseTemplate(child);
                    refuseTemplatesUnder(child, passed, building, rules);
                }
            }
        }
    }

    private void refuseTemplate(Path file) {
        String name = nameOf(file);
        String shown = place.path().relativize(file.normalize()).toString();
        if (name.endsWith(".jsonnet")) {
            throw new Problem(
                    HostCode.NEEDS_BUILD,
                    Position.NONE,
                    shown + " needs jsonnet, which pregen does not run",
                    "use a plugin that pipes it in: jsonnet -y " + shown + " | pregen argocd -");
        }
        boolean chart = name.equals(FileTree.CHART_FILE);
        if (chart || (Kustomizations.FILE_NAMES.contains(name) && !isOwnListing(file, shown))) {
            throw new Problem(
                    HostCode.NEEDS_BUILD,
                    Position.NONE,
                    shown + " needs " + (chart ? "helm" : "kustomize") + ", and option build is off",
                    "set the parameter build to \"true\", in a sidecar that has that program");
        }
    }

    private boolean isOwnListing(Path file, String shown) {
        return isInside(file)
                && Yaml.read(Source.decode(shown, InputBytes.file(file, shown))).stream()
                        .anyMatch(document -> Kustomizations.isOurs(document.root()));
    }

    private boolean isInside(Path path) {
        return place.boundary().orElseThrow().contains(UserPath.real(path));
    }

    private static List<Path> children(Path folder) {
        try {
            return FileTree.children(folder).stream()
                    .filter(child -> !nameOf(child).startsWith("."))
                    .toList();
        } catch (IOException failure) {
            throw IoErrors.reading(nameOf(folder), failure);
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
