package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.host.follow.Reading;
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
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that what Flux or Argo CD makes of the output is what the rules gave. {@link OutputListings} finds what would move it. */
public record OutputAppliers(Request request, Walk walk) implements Check {

    @Override
    public void check(Result run, RunLog log) {
        Optional<UserPath> out = request.configuredOut().or(request::out);
        if (out.isEmpty()) {
            return;
        }
        checkEarlierOutput(run, out.get(), log);
        checkClusters(out.get(), log);
        if (run.isStoppedBy(log)) {
            return;
        }
        List<Step> applying = reaching(out.get());
        if (applying.isEmpty() && request.configuredOut().isPresent()) {
            walk.visits().stream()
                    .map(Walk.Visit::step)
                    .filter(step ->
                            !step.readings().isEmpty() && !step.object().type().equals(FluxKinds.HELM_RELEASE))
                    .findFirst()
                    .ifPresent(model -> log.add(notApplied(model.object(), out.get())));
        }
        for (Step step : applying) {
            if (!Appliers.isArgo(step.object())) {
                UnfilledVariables.underFlux(run, step.object(), walk.postBuild(step), log);
                if (!step.object().body().mapping("spec").has("decryption")) {
                    checkCiphertext(run, step.object(), log);
                }
            }
        }
    }

    private Diagnostic notApplied(Resource model, UserPath out) {
        Path path =
                request.folder().orElseThrow().boundary().orElseThrow().root().relativize(out.real());
        boolean argo = Appliers.isArgo(model);
        return Diagnostic.of(
                InputCode.OUTPUT_NOT_APPLIED,
                Position.NONE,
                "no " + (argo ? "Application" : "Flux Kustomization") + " that pregen has followed applies "
                        + out.name(),
                "add one with path " + (argo ? "" : "./") + path
                        + "; if you have changed out, change the path of the one that you have");
    }

    /** This cluster must get no other's output, and the one that runs Argo CD must not get this one's. */
    private void checkClusters(UserPath out, RunLog log) {
        for (Walk.Visit visit : walk.visits()) {
            Resource object = visit.step().object();
            for (UserPath entry : visit.step().readings().stream()
                    .flatMap(reading -> reading.appliedOutputs().stream())
                    .toList()) {
                if (visit.isHere()) {
                    OutputListings.checkOwn(request, entry, log);
                } else if (entry.isWithin(out)) {
                    log.add(Diagnostic.of(
                                    InputCode.OTHER_OUTPUT_LISTED,
                                    object.at(),
                                    object.id() + " applies " + out.name()
                                            + " to the cluster that runs Argo CD, and that output is for another",
                                    "correct its destination, or leave that folder out of its source")
                            .scopedTo(request.nameOf(entry)));
                }
            }
        }
    }

    private static Stream<Reading> reaching(Step step, UserPath out) {
        return step.readings().stream()
                .filter(reading -> reading.outputs().stream().anyMatch(path -> path.isWithin(out)));
    }

    private List<Step> reaching(UserPath out) {
        return walk.steps().stream()
                .filter(step -> reaching(step, out).findAny().isPresent())
                .toList();
    }

    /** A warning if what reaches the output would leave out some of its files, which are given by their paths in it. */
    public Optional<Diagnostic> ignoring(UserPath out, Collection<String> files) {
        List<Step> steps = reaching(out);
        List<Reading> readings =
                steps.stream().flatMap(step -> reaching(step, out)).toList();
        Path folder = out.real();
        List<String> ignored = files.stream()
                .filter(file ->
                        readings.stream().noneMatch(reading -> reading.takes().test(folder.resolve(file))))
                .toList();
        if (steps.isEmpty() || ignored.isEmpty()) {
            return Optional.empty();
        }
        // The one whose folder is nearest was meant for it.
        Resource applier = steps.stream()
                .max(Comparator.comparing(step ->
                        reaching(step, out).findFirst().orElseThrow().path().getNameCount()))
                .orElseThrow()
                .object();
        return Optional.of(Diagnostic.of(
                        OutputCode.NOT_LISTED,
                        applier.at(),
                        "the source of " + applier.id() + " leaves out files of " + out.name() + ", so "
                                + Appliers.toolOf(applier) + " would not apply them:",
                        Appliers.isArgo(applier)
                                ? "apply the output from a source with directory: {recurse: true}, and no include or exclude that hides them"
                                : "bring them back with a last line such as !/" + request.nameOf(out)
                                        + "/ in .sourceignore, or in the source's ignore")
                .listing(ignored, 3)
                .scopedTo(request.nameOf(out)));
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
            if (!earlier.isEmpty() && !step.readings().isEmpty()) {
                String name = request.nameOf(step.readings().get(0).folder().onDisk());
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
