package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ApplicationFields;
import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.DirectorySource;
import dev.pregen.gitops.argocd.KustomizeSource;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Capabilities;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows Argo CD Applications to the folders of their sources. */
record ApplicationFollower(
        FollowScope scope, Facts facts, ArgoRepositories repositories, Function<Buildable, Optional<Manifests>> built) {
    Step application(Application application) {
        Resource object = application.resource();
        List<Unseen> unseen = new ArrayList<>();
        for (Diagnostic mistake : ApplicationFields.mistakes(application)) {
            unseen.add(Unseen.of(object.id(), mistake.message(), mistake.hint()));
        }
        // What goes to Argo CD's own namespace is often more Applications, and default is often a mere filler.
        boolean contained = !List.of("", "default", application.system(), object.namespace())
                .contains(application.namespace());
        Optional<String> fault = application.fault();
        if (fault.isPresent()) {
            Unseen gap = refused(object, fault.get());
            return Step.nothing(object, unseen)
                    .plus(contained && application.isOnlyNamespace() ? gap.as(Unseen.Cause.CONTAINED) : gap);
        }
        List<Step> parts = application.applying().stream().map(this::source).toList();
        parts.stream()
                .flatMap(part -> part.unseen().stream())
                .map(gap -> gap.cause() == Unseen.Cause.CONTAINED && !contained ? gap.as(Unseen.Cause.OTHER) : gap)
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
            return Step.nothing(
                    object,
                    List.of(Unseen.of(object.id(), "exclude hides the folder of an Application", "")
                            .as(Unseen.Cause.CONTAINED)));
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
            case PLUGIN -> Step.nothing(object, List.of(Unseen.notRun(object.id(), "plugin")));
            case DIRECTORY ->
                new ApplicationDirectory(
                                scope, new DirectorySource(folder, source.settings(ApplicationSource.Tool.DIRECTORY)))
                        .step(object);
            case KUSTOMIZE -> kustomize(source, folder);
            case HELM ->
                new ApplicationChart(scope, repositories, source, top.get(), folder)
                        .step(build -> step(object, Reading.of(build)));
        };
    }

    private ApplicationSource.Tool toolFor(UserPath folder) {
        if (folder.has(FileNames.KUSTOMIZATION) || scope.isListedOutput(folder)) {
            return ApplicationSource.Tool.KUSTOMIZE;
        }
        return folder.has(List.of(FileNames.CHART)) ? ApplicationSource.Tool.HELM : ApplicationSource.Tool.DIRECTORY;
    }

    /** kustomize may read outside the folder and run Helm. An Argo CD that forbids either fails, and gives nothing else. */
    private Step kustomize(ApplicationSource source, UserPath folder) {
        Resource object = source.application().resource();
        boolean output = scope.isOutput(folder.path());
        Optional<UserPath> file = KustomizeFields.fileIn(folder);
        if (file.isEmpty() && !scope.isListedOutput(folder)) {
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
