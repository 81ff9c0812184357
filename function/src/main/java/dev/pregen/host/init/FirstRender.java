package dev.pregen.host.init;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Allowance;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.flux.FolderArtifact;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.follow.Step;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the first render of a proposed cluster will find. Nothing is written.
 *
 * @param failure why its inputs cannot be read, if so
 */
record FirstRender(Optional<FileRender.Planned> planned, List<Diagnostic> failure) {
    /** The gaps that init accepts for the user, and the comment that each gets. */
    private static final Map<Code, String> GAPS = Map.of(
            InputCode.SOURCE_UNSEEN, "not read: its Namespaces get nothing",
            InputCode.PATH_MISSING, "its path is not in this repository",
            InputCode.NAMESPACE_UNDECLARED, "it has no manifest, and gets nothing");

    /** @param set the text of the PolicySet, with the policy in it */
    static FirstRender of(String set, String cluster, UserPath top, ProcessContext process) {
        ConfigFile file = new ConfigFile(PolicySet.of(Yaml.parse(set)), top);
        PolicySet own = file.set().one(file.set().clusters().isEmpty() ? "" : cluster);
        Request request = Request.of(own, top)
                .options(Options.NONE.with(Option.STRICT, "false", Position.NONE), process::path)
                .output(Optional.empty(), file.outs())
                .build();
        try {
            FileRender render = new FileRender(Pipeline.plain(), List.of(), process);
            return new FirstRender(Optional.of(render.plan(List.of(request)).get(0)), List.of());
        } catch (Problem problem) {
            return new FirstRender(Optional.empty(), problem.diagnostics());
        }
    }

    /** The entries of option allow that it needs, each with its comment. */
    SortedMap<String, String> gaps() {
        SortedMap<String, String> gaps = new TreeMap<>();
        planned.stream()
                .flatMap(found -> found.run().diagnostics().stream())
                .filter(message -> message.severity() == Severity.WARNING && GAPS.containsKey(message.code()))
                .flatMap(group -> Stream.concat(Stream.of(group), group.others().stream()))
                .forEach(one -> gaps.put(Allowance.narrowest(one).toString(), requireNonNull(GAPS.get(one.code()))));
        return gaps;
    }

    /** Whether it builds or follows a folder, which is then no cluster of its own. */
    boolean reads(Path folder) {
        return planned.stream()
                .flatMap(found -> found.loaded().parts().stream())
                .flatMap(part -> part.graph().stream())
                .flatMap(graph -> graph.named().stream())
                .anyMatch(path -> path.onDisk().real().startsWith(folder));
    }

    private Stream<Step> kustomizations() {
        return planned.flatMap(found -> found.loaded().walk()).stream()
                .flatMap(walk -> walk.steps().stream())
                .filter(step -> step.graph().isPresent());
    }

    /** Whether Flux takes every manifest in the top folder, and so would apply what init writes. */
    boolean scans(Path top) {
        return kustomizations()
                .map(step -> step.graph().orElseThrow().folder())
                .anyMatch(folder -> folder.onDisk().real().equals(top) && !folder.has(FileNames.KUSTOMIZATION));
    }

    boolean appliesOutput() {
        return kustomizations()
                .anyMatch(step -> !step.graph().orElseThrow().outputs().isEmpty());
    }

    /**
     * The Kustomization that is to apply the output, after those that it takes for models. Flux applies nothing of one
     * while a namespace that it needs is missing, so the output gets its own.
     */
    String kustomizationFor(String out, Path top) {
        Optional<FluxKustomization> first = kustomizations()
                .filter(step -> step.reading().orElseThrow().folder().tree() instanceof FolderArtifact artifact
                        && artifact.top().real().equals(top))
                .map(step -> new FluxKustomization(step.object()))
                .findFirst();
        String namespace = first.map(model -> model.resource().namespace()).orElse(FluxKinds.SYSTEM);
        Mapping source = first.map(model -> model.spec().mapping("sourceRef"))
                .orElse(Mapping.empty().with("kind", "GitRepository").with("name", FluxKinds.SYSTEM));
        StringBuilder text = new StringBuilder(
                """
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: generated, namespace: %s}
                spec:
                  sourceRef: %s
                  path: ./%s
                  interval: 10m
                  prune: true
                """.formatted(ProposedCluster.flow(Node.of(namespace)), ProposedCluster.flow(source), out));
        // Where Flux is locked down for tenants, one without an account may do nothing. Clones may be encrypted.
        for (String field : List.of("serviceAccountName", "decryption")) {
            kustomizations()
                    .filter(step -> step.object().namespace().equals(namespace))
                    .map(step -> step.object().body().find("spec", field))
                    .filter(value -> !(value instanceof Null))
                    .findFirst()
                    .ifPresent(value -> text.append("  " + field + ": " + ProposedCluster.flow(value) + "\n"));
        }
        List<Node> before = dependencies(namespace);
        return text + (before.isEmpty() ? "" : "  dependsOn: " + ProposedCluster.flow(Sequence.of(before)) + "\n");
    }

    /** Those that give Namespaces. The first one applies the new one too, and would wait for it in turn. */
    private List<Node> dependencies(String namespace) {
        return kustomizations()
                .filter(step -> step.manifests().resources().stream().anyMatch(Resource::isNamespace))
                .filter(step -> step.manifests().resources().stream()
                        .noneMatch(own -> own.id().equals(step.object().id())))
                .map(Step::object)
                .filter(sync -> !sync.name().equals(FluxKinds.SYSTEM)
                        && !sync.body().find("spec", "suspend").isTrue())
                .sorted(Comparator.comparing(Resource::id))
                .<Node>map(sync -> sync.namespace().equals(namespace)
                        ? Mapping.empty().with("name", sync.name())
                        : Mapping.empty().with("name", sync.name()).with("namespace", sync.namespace()))
                .toList();
    }
}
