package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.ChartEntry;
import dev.pregen.formats.Envsubst;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.flux.HelmRelease;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.Resource;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Follows the HelmReleases whose chart is in this repository. */
record ReleaseFollower(
        FollowScope scope, Facts facts, FluxSources sources, Function<Buildable, Optional<Manifests>> built) {

    /** @param unfilled the variables that are left in the object */
    Step release(Resource object, Set<String> unfilled) {
        HelmRelease release = new HelmRelease(object);
        Optional<SourcePath> named = SourcePath.of(object);
        Optional<Resource> shared = named.map(SourcePath::source)
                .filter(source -> source.kind().equals("HelmChart"))
                .flatMap(facts::object);
        Optional<SourcePath> use = shared.flatMap(SourcePath::of).or(() -> named);
        List<Unseen> unseen = new ArrayList<>();
        Optional<Artifact> artifact = use.flatMap(chart -> sources.artifact(chart.source(), unseen));
        if (artifact.isEmpty()) {
            return Step.nothing(object, List.of(remote(object)));
        }
        UserPath folder = artifact.get().at(use.orElseThrow().path());
        if (!folder.has(List.of(FileNames.CHART))) {
            return use.get().isTop() || !unseen.isEmpty()
                    ? Step.nothing(object, List.of(remote(object)))
                    : Step.missing(object, folder, "the chart");
        }
        Mapping spec = shared.map(chart -> chart.body().mapping("spec"))
                .orElse(release.spec().mapping("chart", "spec"));
        Optional<Mapping> defaults = Optional.empty();
        for (Node path : spec.list("valuesFiles")) {
            UserPath file = artifact.get().at(path);
            if (file.isFile()) {
                defaults = Optional.of(ChartValues.merged(
                        defaults.orElse(Mapping.empty()),
                        Yaml.parse(file.source()).mapping()));
            } else if (!spec.find("ignoreMissingValuesFiles").isTrue()) {
                return Step.missing(object, file, "the file");
            }
        }
        ChartFiles files = scope.cache()
                .once(ChartFiles.class, List.of(artifact.get(), folder.real()), () -> new ChartFiles(folder, true));
        List<String> lacking = new ArrayList<>();
        ChartValues values = release.values(defaults, facts, id -> lacking.add("the values in " + id));
        Envsubst.names(Json.write(values.inline()) + values.flags() + release.name() + release.namespace()).stream()
                .filter(unfilled::contains)
                .forEach(name -> lacking.add("${" + name + "}"));
        files.missing().forEach(chart -> lacking.add("the dependency " + chart.text("name")));
        if (!lacking.isEmpty()) {
            unseen.add(new Unseen(
                    Allowance.nameOf(object.id()),
                    "the chart " + folder.onDisk().name() + " cannot be built without " + lacking.get(0),
                    files.missing().isEmpty()
                            ? "give a ConfigMap under context, and a variable under variables; a Secret's values count only with plaintextSecrets: allow"
                            : "run helm dependency build in the chart's folder first",
                    false));
            return Step.nothing(object, unseen);
        }
        Buildable.Chart chart = new Buildable.Chart(
                files,
                new Buildable.Release(
                        ChartEntry.releaseName(new Text(release.name(), object.at())),
                        release.namespace(),
                        List.of(),
                        values,
                        "",
                        List.of()));
        Manifests manifests = built.apply(chart).orElse(Manifests.NONE);
        for (Node renderer : release.spec().list("postRenderers")) {
            manifests = rendered(manifests, renderer.mapping("kustomize"), object);
        }
        Step.Reading reading = new Step.Reading(folder, Set.of(folder.onDisk().path()), chart);
        return new Step(object, Optional.of(reading), manifests.map(release::applied), Set.of(), unseen, List.of());
    }

    private static Unseen remote(Resource object) {
        return new Unseen(
                Allowance.nameOf(object.id()),
                "a HelmRelease's chart is not in this repository",
                "if the chart is here, give the folder of its source under sources in the PolicySet",
                true);
    }

    /** Helm keeps hooks from a post-renderer. */
    private Manifests rendered(Manifests manifests, Mapping edits, Resource owner) {
        Predicate<Resource> hook = each -> !each.annotation("helm.sh/hook").isEmpty();
        List<Mapping> objects = manifests.only(hook.negate()).resources().stream()
                .map(Resource::body)
                .toList();
        return edits.isEmpty() || objects.isEmpty()
                ? manifests
                : Manifests.joined(List.of(
                        manifests.only(hook),
                        built.apply(new Buildable.Patched(objects, edits, owner))
                                .orElse(Manifests.NONE)));
    }
}
