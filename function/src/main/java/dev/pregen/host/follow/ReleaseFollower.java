package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.ChartEntry;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.HelmRelease;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.gitops.helm.HelmHooks;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Capabilities;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.BrokenFiles;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows the HelmReleases whose chart is in this repository. */
record ReleaseFollower(
        FollowScope scope, Facts facts, FluxSources sources, Function<Buildable, Optional<Manifests>> built) {

    Step release(Resource object) {
        Optional<Resource> shared = SourcePath.of(object)
                .map(SourcePath::source)
                .filter(source -> source.kind().equals("HelmChart"))
                .flatMap(facts::object);
        SourcePath use = SourcePath.of(shared.orElse(object)).orElse(null);
        if (use == null) {
            return Step.nothing(object, List.of(remote(object)));
        }
        List<Unseen> unseen = new ArrayList<>();
        Optional<Artifact> artifact = sources.artifact(use.source(), unseen);
        if (artifact.isEmpty()) {
            return Step.nothing(object, isRemote(use.source()) ? List.of(remote(object)) : unseen);
        }
        UserPath folder = artifact.get().at(use.path());
        // An artifact may be a packed chart, whose files are in one folder.
        if (use.isTop()
                && folder.children().size() == 1
                && folder.children().get(0).isFolder()) {
            folder = folder.children().get(0);
        }
        if (!folder.has(List.of(FileNames.CHART))) {
            return unseen.isEmpty() ? Step.missing(object, folder, "the chart") : Step.nothing(object, unseen);
        }
        Mapping chart = shared.map(own -> own.body().mapping("spec"))
                .orElse(object.body().mapping("spec", "chart", "spec"));
        return local(new HelmRelease(object), chart, artifact.get(), folder, unseen);
    }

    /** A Git source that is not among the inputs may well be this repository. */
    private boolean isRemote(ResourceId source) {
        return Set.of("HelmRepository", "OCIRepository", "HelmChart").contains(source.kind())
                || facts.object(source).isPresent();
    }

    private static Unseen remote(Resource object) {
        return new Unseen(
                Unseen.Cause.CONTAINED,
                Allowance.nameOf(object.id()),
                "a HelmRelease's chart is not in this repository",
                "if the chart is here, give the folder of its source under sources in the PolicySet");
    }

    private Step local(HelmRelease release, Mapping chart, Artifact artifact, UserPath folder, List<Unseen> unseen) {
        Resource object = release.resource();
        Optional<Mapping> defaults = Optional.empty();
        List<PassedOver> emptied = new ArrayList<>();
        for (Node path : chart.list("valuesFiles")) {
            UserPath file = artifact.at(path);
            if (file.isFile()) {
                Node values = Yaml.parse(file.source());
                defaults = Optional.of(ChartValues.merged(defaults.orElse(Mapping.empty()), values.mapping()));
                if (!(values instanceof Mapping)) {
                    BrokenFiles.check(file.onDisk(), file.source()).ifPresent(emptied::add);
                }
            } else if (!chart.isTrue("ignoreMissingValuesFiles")) {
                return Step.missing(object, file, "the file");
            }
        }
        List<String> lacking = new ArrayList<>();
        ChartValues values = release.values(defaults, facts, lacking::add);
        facts.unfilledIn(List.of(
                                values.inline(),
                                values.flags(),
                                release.name(),
                                release.namespace(),
                                release.spec().find("valuesFrom"),
                                chart.find("valuesFiles"))
                        .toString())
                .forEach(name -> lacking.add("${" + name + "}"));

        if (!lacking.isEmpty()) {
            unseen.add(
                    Unseen.of(
                            object.id(),
                            "the chart " + folder.onDisk().name() + " cannot be built without " + lacking.get(0),
                            "give a ConfigMap under context, or a variable under variables; pregen reads no Secret's values, so for those list the chart under resources, with values of your own"));
            return Step.nothing(object, unseen);
        }
        String name = ChartEntry.releaseName(new Text(release.name(), object.at()));
        Buildable.Chart build = new Buildable.Chart(
                scope.chart(folder),
                new Buildable.Release(name, release.namespace(), List.of(), values, Capabilities.of(scope.options())),
                scope.isOffline());
        Manifests manifests = built.apply(build).orElse(Manifests.NONE).only(HelmHooks::isInstalled);
        Optional<Unseen> hindrance = Unseen.hindering(build, manifests, object.id());
        if (hindrance.isPresent()) {
            return Step.nothing(object, unseen).plus(hindrance.get());
        }
        unseen.addAll(Unseen.leftOutOf(build, Allowance.nameOf(object.id())));
        for (Node renderer : release.spec().list("postRenderers")) {
            manifests = rendered(manifests, renderer.mapping("kustomize"), release);
        }
        return new Step(
                object,
                List.of(Reading.of(build)),
                Manifests.joined(
                        List.of(manifests.map(release::applied), new Manifests(List.of(), List.of(), emptied))),
                Set.of(),
                Set.of(),
                unseen);
    }

    private Manifests rendered(Manifests manifests, Mapping renderer, HelmRelease release) {
        List<Mapping> objects = manifests.only(release::renders).resources().stream()
                .map(Resource::body)
                .toList();
        Mapping edits = Mapping.of("patches", Sequence.of(FluxKinds.patches(renderer.list("patches"))))
                .with("images", Sequence.of(renderer.list("images")));
        return objects.isEmpty()
                ? manifests
                : Manifests.joined(List.of(
                        manifests.only(each -> !release.renders(each)),
                        built.apply(new Buildable.Patched(objects, edits, release.resource(), scope.top()))
                                .orElse(Manifests.NONE)));
    }
}
