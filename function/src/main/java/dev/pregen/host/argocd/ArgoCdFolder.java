package dev.pregen.host.argocd;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.load.Request;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.ManifestReader;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An application's folder, within the copy of the repository that Argo CD gives a plugin. */
final class ArgoCdFolder {
    private final UserPath place;

    ArgoCdFolder(ProcessContext process) {
        Path folder = DiskTree.DISK.real(process.folder());
        this.place = DiskTree.confined(
                folder,
                ".",
                new Boundary(
                        repository(folder, process.environment().get("ARGOCD_APP_SOURCE_PATH")), "the repository"));
    }

    /** The copy may lack .git, and with manifest-generate-paths also the upper folders of the source path. */
    private static Path repository(Path folder, @Nullable String sourcePath) {
        if (sourcePath == null) {
            return DiskTree.DISK.repository(folder).map(Boundary::root).orElse(folder);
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
        List<Resource> sets = filesAtTop().stream()
                .flatMap(file -> resourcesWith(PolicySet.GROUP, file).stream())
                .filter(resource ->
                        resource.type().group().equals(PolicySet.GROUP) && !LedgerFormat.isLedger(resource.body()))
                .toList();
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
    List<Diagnostic> unread(Request request) {
        List<Path> named =
                request.paths(Unit.Role.values()).stream().map(UserPath::real).toList();
        if (place.has(FileNames.BUILT) && named.stream().noneMatch(place.path()::startsWith) && request.builds()) {
            return List.of(Diagnostic.of(
                            HostCode.NOT_APPLIED,
                            Position.NONE,
                            "the application's own kustomization or chart is not among the resources, so it is not applied",
                            "add . to resources")
                    .as(Severity.ERROR));
        }
        return filesAtTop().stream()
                .filter(file -> named.stream().noneMatch(file.real()::startsWith) && !request.excludes(file.real()))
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

    private List<UserPath> filesAtTop() {
        return visible(place)
                .filter(child -> child.isFile() && FileNames.isManifest(child.fileName()))
                .map(child -> FileWalk.under(child).get(0).path())
                .toList();
    }

    /** A file that names pregen and cannot be read may be the PolicySet, so that is an error. */
    private static List<Resource> resourcesWith(String word, UserPath file) {
        Source source = file.source();
        if (!source.text().contains(word)) {
            return List.of();
        }
        return ManifestReader.read(source, true, problem -> {
                    if (problem.isError()) {
                        throw new Problem(problem);
                    }
                })
                .stream()
                .map(Manifests.Entry::resource)
                .toList();
    }

    /** Read as plain manifests, a kustomization would lose its patches and generators, and a chart its values. */
    void refuseTemplates(Request request, boolean piped) {
        // Whatever a PolicySet names, the application is what its kustomization or chart says.
        if (!piped && !(request.builds() && place.has(FileNames.BUILT))) {
            visible(place).forEach(this::refuseTemplate);
        }
        Set<Path> passed = new HashSet<>();
        request.paths(Unit.Role.CONTEXT).forEach(context -> passed.add(context.real()));
        request.paths(Unit.Role.RESOURCES).forEach(folder -> refuseTemplatesUnder(folder, passed, request));
    }

    private void refuseTemplatesUnder(UserPath folder, Set<Path> passed, Request request) {
        if (folder.isFolder()
                && folder.isInside()
                && passed.add(folder.real())
                && !(request.builds() && folder.has(FileNames.BUILT))) {
            visible(folder.with(folder.real(), folder.name()))
                    .filter(child -> !request.excludes(child.path()))
                    .forEach(child -> {
                        refuseTemplate(child);
                        refuseTemplatesUnder(child, passed, request);
                    });
        }
    }

    private void refuseTemplate(UserPath file) {
        String name = file.fileName();
        String shown = place.path().relativize(file.path().normalize()).toString();
        if (name.endsWith(".jsonnet")) {
            throw new Problem(
                    HostCode.NEEDS_BUILD,
                    Position.NONE,
                    shown + " needs jsonnet, which pregen does not run",
                    "use a plugin that pipes it in: jsonnet -y " + shown + " | pregen argocd -");
        }
        if (FileNames.BUILT.contains(name) && !(file.isInside() && Kustomizations.isOurs(Yaml.parse(file.source())))) {
            throw new Problem(
                    HostCode.NEEDS_BUILD,
                    Position.NONE,
                    shown + " needs " + (name.equals(FileNames.CHART) ? "helm" : "kustomize")
                            + ", and option build is off",
                    "set the parameter build to \"true\", in a sidecar that has that program");
        }
    }

    private static Stream<UserPath> visible(UserPath folder) {
        return folder.children().stream().filter(child -> !child.fileName().startsWith("."));
    }
}
