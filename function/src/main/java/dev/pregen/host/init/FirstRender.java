package dev.pregen.host.init;

import dev.pregen.config.Allowance;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Printable;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Builds;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the first render of a proposed cluster will find. Nothing is written.
 *
 * @param failure why its inputs cannot be read, if so
 */
record FirstRender(Optional<FileRender.Planned> planned, List<Diagnostic> failure) {
    /** The gaps that init accepts for the user. */
    private static final Set<Code> GAPS =
            Set.of(InputCode.SOURCE_UNSEEN, InputCode.PATH_MISSING, InputCode.NAMESPACE_UNDECLARED);

    /** @param set the text of the PolicySet, with the policy in it */
    static FirstRender of(String set, String cluster, UserPath top, Builds builds, ProcessContext process) {
        ConfigFile file = new ConfigFile(PolicySet.of(Yaml.parse(set)), top);
        PolicySet own = file.set().one(file.set().clusters().isEmpty() ? "" : cluster);
        Request request = Request.of(own, top)
                .options(Options.NONE.with(Option.STRICT, "false", Position.NONE), process::path)
                .output(Optional.empty(), file.outs())
                .build();
        try {
            FileRender render = new FileRender(Pipeline.plain(), List.of(), process);
            return new FirstRender(
                    Optional.of(render.plan(
                            Loader.load(List.of(request), builds, process).get(0))),
                    List.of());
        } catch (Problem problem) {
            return new FirstRender(Optional.empty(), problem.diagnostics());
        }
    }

    /** The entries of option allow that it needs, each with its comment. */
    SortedMap<String, String> gaps() {
        SortedMap<String, String> gaps = new TreeMap<>();
        planned.stream()
                .flatMap(found -> found.run().diagnostics().stream())
                .filter(message -> message.severity() == Severity.WARNING && GAPS.contains(message.code()))
                .flatMap(group -> Stream.concat(Stream.of(group), group.others().stream()))
                .forEach(one -> gaps.put(
                        Allowance.narrowest(one).toString(),
                        Printable.of(one.message().replaceFirst(", so rules .*", ""))));
        return gaps;
    }

    /** Whether it builds or follows a folder, which is then no cluster of its own. */
    boolean reads(Path folder) {
        return Stream.concat(
                        planned.stream()
                                .flatMap(found -> found.loaded().parts().stream())
                                .flatMap(part -> part.graphs().stream())
                                .flatMap(graph -> graph.named().stream())
                                .map(path -> path.onDisk().real()),
                        visits().flatMap(visit -> visit.step().readings().stream())
                                .flatMap(reading -> reading.read().stream()))
                .anyMatch(path -> path.startsWith(folder));
    }

    /** Whether a followed object applies this very file, or builds this folder. */
    boolean applies(Path path) {
        return visits().flatMap(visit -> visit.step().readings().stream())
                .anyMatch(reading -> reading.read().contains(path));
    }

    Optional<Walk> walk() {
        return planned.flatMap(found -> found.loaded().walk());
    }

    Stream<Walk.Visit> visits() {
        return walk().stream().flatMap(walk -> walk.visits().stream());
    }

    Stream<Step> kustomizations() {
        return visits().map(Walk.Visit::step)
                .filter(step -> FluxKinds.isKustomization(step.object())
                        && !step.readings().isEmpty());
    }

    /** Whether Argo CD would take a new file for a manifest. */
    boolean takes(Path file) {
        return visits().flatMap(visit -> visit.step().readings().stream())
                .anyMatch(
                        reading -> reading.build().isEmpty() && reading.takes().test(file));
    }

    /** Whether Flux takes every manifest in the top folder, and so would apply what init writes. */
    boolean scans(Path top) {
        return kustomizations()
                .map(step -> step.readings().get(0).folder())
                .anyMatch(folder -> folder.onDisk().real().equals(top) && !folder.has(FileNames.KUSTOMIZATION));
    }

    boolean appliesOutput() {
        return visits().filter(Walk.Visit::isHere)
                .flatMap(visit -> visit.step().readings().stream())
                .anyMatch(reading -> !reading.appliedOutputs().isEmpty());
    }
}
