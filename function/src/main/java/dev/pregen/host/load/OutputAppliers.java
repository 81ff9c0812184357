package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.secrets.Sops;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Checks that what Flux makes of the output is what the rules gave. {@link OutputListings} finds what would move it. */
public record OutputAppliers(Request request, Walk walk) implements Check {

    @Override
    public void check(Result run, RunLog log) {
        Optional<UserPath> out = request.configuredOut().or(request::out);
        if (out.isEmpty()) {
            return;
        }
        checkEarlierOutput(run, out.get(), log);
        if (run.isStoppedBy(log)) {
            return;
        }
        List<Step> applying = applying(out.get());
        Optional<Step> local =
                walk.steps().stream().filter(step -> step.graph().isPresent()).findFirst();
        if (applying.isEmpty() && local.isPresent() && request.configuredOut().isPresent()) {
            Path top = request.folder().orElseThrow().boundary().orElseThrow().root();
            log.add(Diagnostic.of(
                    InputCode.OUTPUT_NOT_APPLIED,
                    Position.NONE,
                    "no Flux Kustomization that pregen has followed applies "
                            + out.get().name(),
                    "add one with path ./" + top.relativize(out.get().real())
                            + "; if you have changed out, change the path of the one that you have"));
        }
        for (Step step : applying) {
            UnfilledVariables.underFlux(run, step.object(), walk.postBuild(step), log);
            if (!step.object().body().mapping("spec").has("decryption")) {
                checkCiphertext(run, step.object(), log);
            }
        }
    }

    private List<Step> applying(UserPath out) {
        return walk.steps().stream()
                .filter(step -> step.graph().stream()
                        .flatMap(graph -> graph.outputs().stream())
                        .anyMatch(path -> path.onDisk().isWithin(out)))
                .toList();
    }

    /** A warning for each Kustomization whose source would lack some of the output's files, given by their paths in it. */
    public List<Diagnostic> ignoring(UserPath out, Collection<String> files) {
        List<Diagnostic> warnings = new ArrayList<>();
        Path real = out.real();
        for (Step step : applying(out)) {
            Artifact artifact = (Artifact) step.reading().orElseThrow().folder().tree();
            List<String> ignored = artifact.outputs().values().stream()
                    .filter(output -> output.real().equals(real))
                    .flatMap(output -> files.stream().filter(output.holds().negate()))
                    .toList();
            if (!ignored.isEmpty()) {
                warnings.add(ignored(step.object(), out, ignored));
            }
        }
        return warnings;
    }

    private Diagnostic ignored(Resource kustomization, UserPath out, List<String> files) {
        return Diagnostic.of(
                        OutputCode.NOT_LISTED,
                        kustomization.at(),
                        "the source of " + kustomization.id() + " leaves out files of " + out.name()
                                + ", so Flux would not apply them:",
                        "bring them back with a last line such as !/" + request.nameOf(out)
                                + "/ in .sourceignore, or in the source's ignore")
                .listing(files, 3)
                .scopedTo(request.nameOf(out));
    }

    private static void checkCiphertext(Result run, Resource kustomization, RunLog log) {
        for (Change change : run.plan().changes()) {
            RenderedTarget target = change.target();
            if (target != null
                    && change.remains()
                    && target.text().contains("sops")
                    && Sops.holdsCiphertext(target.tree())) {
                log.add(target.blame(Diagnostic.of(
                                TargetCode.NOT_DECRYPTED,
                                kustomization.at(),
                                "this Flux Kustomization applies the output and has no decryption, so the cluster would"
                                        + " get a " + target.id().kind() + " as SOPS has encrypted it",
                                "give it the spec.decryption of the Kustomization that applies the source"))
                        .scopedTo(Allowance.nameOf(kustomization.id())));
            }
        }
    }

    /** Such files are not pruned any more, so they go on granting what a rule has taken back. */
    private void checkEarlierOutput(Result run, UserPath out, RunLog log) {
        for (Step step : walk.steps()) {
            List<Resource> earlier = step.manifests().resources().stream()
                    .filter(resource -> Marks.of(resource.body())
                            .filter(marks -> marks.set().equals(run.inputs().set()))
                            .isPresent())
                    .toList();
            if (!earlier.isEmpty()) {
                String name =
                        request.nameOf(step.reading().orElseThrow().folder().onDisk());
                log.add(Diagnostic.of(
                                InputCode.OTHER_OUTPUT_LISTED,
                                step.object().at(),
                                step.object().id()
                                        + " applies objects that this set has generated, and that are not in "
                                        + out.name() + ", so they are never updated:",
                                "if you have changed out, move the old folder there, and change this path")
                        .listing(earlier.stream().map(Resource::toString).toList(), 3)
                        .scopedTo(name));
            }
        }
    }
}
