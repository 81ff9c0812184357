package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ApplicationFields;
import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.DirectorySource;
import dev.pregen.gitops.argocd.KustomizeSource;
import dev.pregen.gitops.argocd.SkipMarker;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Capabilities;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows Argo CD Applications to the folders of their sources. */
record ApplicationFollower(
        FollowScope scope, Facts facts, ArgoRepositories repositories, Function<Buildable, Optional<Manifests>> built) {
    private static final String LIST_NAMESPACES = "if it gives Namespaces, list their manifests under resources";

    Step application(Application application) {
        Resource object = application.resource();
        List<Unseen> unseen = new ArrayList<>();
        for (Diagnostic mistake : ApplicationFields.mistakes(application)) {
            unseen.add(Unseen.of(object.id(), mistake.message(), mistake.hint()).as(Unseen.Cause.PART));
        }
        Optional<String> fault = application.fault();
        if (fault.isPresent()) {
            return Step.nothing(object, unseen).plus(refused(object, fault.get()));
        }
        List<Step> parts = application.sources().stream()
                .filter(source ->
                        !source.path().value().isEmpty() || !source.chart().isEmpty())
                .map(this::source)
                .toList();
        // What goes to Argo CD's own namespace is often more Applications, and default is often a mere filler.
        boolean contained = !List.of("", "default", application.system(), object.namespace())
                .contains(application.namespace());
        parts.stream()
                .flatMap(part -> part.unseen().stream())
                .map(gap -> gap.cause() == Unseen.Cause.CONTAINED && !contained ? gap.as(Unseen.Cause.PART) : gap)
                .distinct()
                .forEach(unseen::add);
        Set<Resource> skipped = new LinkedHashSet<>();
        parts.forEach(part -> skipped.addAll(part.skipped()));
        Manifests all = Manifests.joined(parts.stream().map(Step::manifests).toList());
        Mapping settings = facts.object(new ResourceId(GroupKind.CONFIG_MAP, application.system(), ArgoKinds.SETTINGS))
                .map(map -> map.body().mapping("data"))
                .orElse(Mapping.empty());
        Manifests applied = application.applied(
                all.only(each -> !skipped.contains(each)).map(scope.set().variables()::applyTo), settings);
        Manifests idle = new Manifests(all.only(skipped::contains).entries(), List.of(), List.of())
                .map(each ->
                        each.namespace().isEmpty() && !each.isNamespace() ? each.in(application.namespace()) : each);
        Set<Resource> passedOver = new LinkedHashSet<>(idle.resources());
        passedOver.addAll(applied.only(ArgoKinds::isSkipped).resources());
        return new Step(
                object,
                parts.stream().flatMap(part -> part.readings().stream()).toList(),
                Manifests.joined(List.of(applied, idle)),
                passedOver,
                Set.of(),
                unseen);
    }

    private static Unseen refused(Resource object, String fault) {
        return Unseen.of(object.id(), object.id() + " " + fault + ", and Argo CD cannot sync it", "correct it");
    }

    private Step source(ApplicationSource written) {
        Resource object = written.application().resource();
        Text path = written.chart().isEmpty()
                ? written.path()
                : new Text(written.chart(), written.spec().at());
        Optional<UserPath> top = repositories.top(written.url(), written.revision());
        if (top.isEmpty()) {
            return Step.nothing(
                    object,
                    List.of(repositories.unseen(
                            object, written.url(), written.chart().isEmpty() ? path.value() : "")));
        }
        UserPath given = top.get().lexical(new Text("./" + path.value(), path.at()));
        given.requireInside();
        UserPath folder = given.with(given.real(), given.name());
        boolean output = scope.isOutput(folder.path());
        if (path.value().startsWith("/")) {
            return Step.nothing(object, List.of(refused(object, "has a path that starts with a slash")));
        } else if (!output && !scope.isFolder(folder)) {
            return Step.nothing(object, List.of(Unseen.missing(object.id(), "the folder " + folder.name(), false)));
        } else if (scope.excluded().test(folder.path())) {
            return contained(object, "exclude hides the folder of an Application", "");
        }
        ApplicationSource source = written.in(folder);
        List<ApplicationSource.Tool> named = source.namedTools();
        if (named.size() > 1) {
            return Step.nothing(
                    object,
                    List.of(refused(
                            object, "has settings for more than one of helm, kustomize, directory and plugin")));
        }
        return switch (named.isEmpty() ? toolFor(folder) : named.get(0)) {
            case PLUGIN -> contained(object, "pregen does not run an Application's plugin", LIST_NAMESPACES);
            case DIRECTORY ->
                directory(object, new DirectorySource(folder, source.settings(ApplicationSource.Tool.DIRECTORY)));
            case KUSTOMIZE -> kustomize(source, folder);
            case HELM ->
                new ApplicationChart(scope, repositories, source, top.get(), folder)
                        .step(build -> step(object, Reading.of(build)));
        };
    }

    private ApplicationSource.Tool toolFor(UserPath folder) {
        if (folder.has(FileNames.KUSTOMIZATION) || isListedOutput(folder)) {
            return ApplicationSource.Tool.KUSTOMIZE;
        }
        return folder.has(List.of(FileNames.CHART)) ? ApplicationSource.Tool.HELM : ApplicationSource.Tool.DIRECTORY;
    }

    /** Whether it is an output folder that the render will give a kustomization. */
    private boolean isListedOutput(UserPath folder) {
        return scope.outs().contains(folder.path()) && scope.options().isOn(Option.KUSTOMIZATION);
    }

    private static Step contained(Resource object, String why, String hint) {
        return Step.nothing(object, List.of(Unseen.of(object.id(), why, hint).as(Unseen.Cause.CONTAINED)));
    }

    private Step directory(Resource object, DirectorySource directory) {
        UserPath folder = directory.folder();
        List<Manifests> manifests = new ArrayList<>();
        List<Unseen> unseen = new ArrayList<>();
        Set<Resource> skipped = new LinkedHashSet<>();
        Set<Path> read = new HashSet<>();
        for (UserPath found :
                directory.files(path -> scope.isOutput(path) || scope.excluded().test(path))) {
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
                    unseen.addAll(contained(object, "pregen does not run an Application's Jsonnet", LIST_NAMESPACES)
                            .unseen());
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
                .filter(out -> out.has(FileNames.KUSTOMIZATION) || isListedOutput(out))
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

    /** Argo CD's own settings say whether kustomize may read outside the folder and run Helm. Where it may not, it fails. */
    private Step kustomize(ApplicationSource source, UserPath folder) {
        Resource object = source.application().resource();
        boolean output = scope.isOutput(folder.path());
        Optional<UserPath> file = KustomizeFields.fileIn(folder);
        if (file.isEmpty() && !isListedOutput(folder)) {
            return Step.nothing(
                    object, List.of(Unseen.missing(object.id(), "a kustomization in " + folder.name(), false)));
        }
        file.ifPresent(UserPath::requireInside);
        Mapping own = output
                ? Mapping.of("resources", Sequence.of(List.of()))
                : scope.cache()
                        .once(
                                Mapping.class,
                                List.of(folder.path()),
                                () -> Yaml.parse(file.orElseThrow().source()).mapping());
        Mapping edited = new KustomizeSource(source, folder).edited(own);
        Mapping settings = source.settings(ApplicationSource.Tool.KUSTOMIZE);
        Capabilities cluster = Capabilities.of(scope.options())
                .overriddenBy(settings.text("kubeVersion"), settings.texts("apiVersions"));
        Reading reading = scope.cache()
                .once(
                        Reading.class,
                        List.of(folder.path(), edited, cluster, scope.isOffline()),
                        () -> Reading.of(
                                new Buildable.Overlay(
                                        new KustomizeGraph(folder, scope.outs(), Optional.of(edited)),
                                        true,
                                        scope.isOffline(),
                                        Optional.of(cluster),
                                        List.of()),
                                path -> true));
        return output
                ? new Step(object, List.of(reading), Manifests.NONE, Set.of(), Set.of(), List.of())
                : step(object, reading);
    }

    private Step step(Resource object, Reading reading) {
        Buildable build = reading.build().orElseThrow();
        Manifests manifests = built.apply(build).orElse(Manifests.NONE);
        Optional<Unseen> hindrance = Unseen.hindering(build, manifests, object.id());
        // kustomize does not print local-config objects. Argo CD itself would apply them.
        Set<Resource> skipped = new LinkedHashSet<>(manifests
                .only(each -> reading.graph().isPresent() && each.isLocalConfig())
                .resources());
        return hindrance.isPresent()
                ? Step.nothing(object, List.of(hindrance.get()))
                : new Step(
                        object,
                        List.of(reading),
                        manifests,
                        skipped,
                        Set.of(),
                        Unseen.leftOutOf(build, Allowance.nameOf(object.id())));
    }
}
