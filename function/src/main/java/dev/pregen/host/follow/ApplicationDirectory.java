package dev.pregen.host.follow;

import dev.pregen.gitops.argocd.DirectorySource;
import dev.pregen.gitops.argocd.SkipMarker;
import dev.pregen.krm.Resource;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a source of an Application that is plain files. */
record ApplicationDirectory(FollowScope scope, DirectorySource directory) {
    Step step(Resource object) {
        UserPath folder = directory.folder();
        List<Manifests> manifests = new ArrayList<>();
        List<Unseen> unseen = new ArrayList<>();
        Set<Resource> skipped = new LinkedHashSet<>();
        Set<Path> ignored = scope.ignoredIn(folder);
        Set<Path> read = new HashSet<>();
        for (UserPath found : directory.files(
                path -> scope.isOutput(path) || scope.excluded().test(path) || ignored.contains(path))) {
            found.requireInside();
            UserPath file = found.with(found.real(), found.name());
            read.add(file.path());
            Manifests own = found.fileName().endsWith(".jsonnet")
                    ? Manifests.NONE
                    : scope.cache().read(file, true);
            if (own.entries().isEmpty() || !own.problems().isEmpty()) {
                String text = file.source().text();
                if (text.contains(Scalars.ARGOCD_SKIP)) {
                    continue;
                } else if (found.fileName().endsWith(".jsonnet")) {
                    unseen.add(Unseen.notRun(object.id(), "Jsonnet"));
                } else if (FileNames.KUSTOMIZATION.contains(found.fileName())
                        && text.contains("kustomize.config.k8s.io/")) {
                    unseen.add(takesKustomization(object, found));
                }
            } else if (SkipMarker.skips(own.resources())) {
                skipped.addAll(own.resources());
            }
            manifests.add(own);
        }
        List<UserPath> outputs = scope.isOutput(folder.path())
                ? List.of(folder)
                : scope.outs().stream()
                        .filter(out -> out.startsWith(folder.path()))
                        .map(out -> folder.child(
                                new Text(folder.path().relativize(out).toString(), folder.at())))
                        .toList();
        outputs.stream()
                .filter(out -> out.has(FileNames.KUSTOMIZATION) || scope.isListedOutput(out))
                .map(out -> out.child(Node.of(Kustomizations.FILE_NAME)))
                .filter(file -> directory.takes(file.path()))
                .forEach(file -> unseen.add(takesKustomization(object, file)));
        Reading reading = new Reading(folder, read, Optional.empty(), outputs, directory::takes);
        return new Step(object, List.of(reading), Manifests.joined(manifests), skipped, Set.of(), unseen);
    }

    private static Unseen takesKustomization(Resource object, UserPath file) {
        return Unseen.of(
                object.id(),
                object.id() + " takes " + file.name() + " for a manifest, and its sync fails",
                "remove directory from its source, so that Argo CD runs kustomize; or list that file under directory.exclude");
    }
}
