package dev.pregen.host.load;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.input.Followed;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the pipeline is told of a walk. */
record WalkResult(Walk walk) {
    /** Argo CD leaves the objects of an Application in the cluster that it no longer names. */
    private static final Followed.Doubt ELSEWHERE = new Followed.Doubt("elsewhere", "is now for another cluster");

    Followed followed() {
        IdentityHashMap<Mapping, Resource> appliers = new IdentityHashMap<>();
        IdentityHashMap<Mapping, Resource> skipped = new IdentityHashMap<>();

        Map<String, List<Followed.Doubt>> doubts = new HashMap<>();
        walk.elsewhere().forEach(application -> doubts.put(application.key(), List.of(ELSEWHERE)));
        for (Walk.Visit visit : walk.visits()) {
            Step step = visit.step();
            visit.parent().ifPresent(parent -> {
                if (!parent.isHere()) {
                    appliers.put(step.object().body(), parent.step().object());
                }
            });
            if (visit.isHere()) {
                step.applied().forEach(resource -> appliers.put(resource.body(), step.object()));
                step.skipped().forEach(resource -> skipped.put(resource.body(), resource));
            }
            doubts.put(step.object().key(), doubts(visit));
        }
        List<Resource> objects =
                walk.visits().stream().map(visit -> visit.step().object()).toList();
        return new Followed(appliers, Optional.of(applications()), walk.unfilled(), skipped, doubts, objects);
    }

    private static List<Followed.Doubt> doubts(Walk.Visit visit) {
        Step step = visit.step();
        Resource object = step.object();
        List<Followed.Doubt> doubts = new ArrayList<>();
        if (step.unread() > 0) {
            doubts.add(new Followed.Doubt("unread=" + step.unread(), "now applies what pregen cannot read"));
        } else if (object.type().equals(ArgoKinds.APPLICATION)
                && step.applied().isEmpty()
                && !object.body().isTrue("spec", "syncPolicy", "automated", "allowEmpty")) {
            doubts.add(new Followed.Doubt(
                    "empty", "now gives nothing, and Argo CD does not sync that without allowEmpty"));
        } else if (!visit.isHere()
                && !step.readings().isEmpty()
                && step.applied().stream().noneMatch(Appliers::isArgo)) {
            doubts.add(ELSEWHERE);
        }
        if (!Appliers.prunes(object)) {
            doubts.add(new Followed.Doubt("prune=off", "no longer prunes"));
        }
        return doubts;
    }

    /** Those for this cluster. If an ApplicationSet gives them pregen's plugin, that generates for their Namespaces. */
    List<Resource> applications() {
        return walk.visits().stream()
                .filter(visit -> visit.isHere() && visit.step().object().type().equals(ArgoKinds.APPLICATION))
                .filter(visit -> !Application.usesPregen(
                                visit.step().object().body().find("spec"))
                        || visit.parent()
                                .filter(parent -> parent.step().object().type().equals(ArgoKinds.APPLICATION_SET))
                                .isEmpty())
                .map(visit -> visit.step().object())
                .toList();
    }

    /** The options that hold unless the user sets them. The applier is the tool that applies the output, or else anything. */
    Options defaults() {
        List<Step> steps = walk.steps();
        List<Step> ofOutput = steps.stream()
                .filter(step -> step.readings().stream()
                        .anyMatch(reading -> !reading.appliedOutputs().isEmpty()))
                .toList();
        Options options = Stream.concat(
                        ofOutput.stream(),
                        steps.stream().filter(step -> !step.applied().isEmpty()))
                .findFirst()
                .map(step -> Options.NONE.with(
                        Option.APPLIER, Appliers.isArgo(step.object()) ? "argocd" : "flux", Position.NONE))
                .orElse(Options.NONE);
        boolean serverSide = ofOutput.stream()
                .map(step -> step.object().body().texts("spec", "syncPolicy", "syncOptions"))
                .anyMatch(asked -> asked.contains("ServerSideApply=true") && !asked.contains("Replace=true"));
        return serverSide ? options.with(Option.SERVER_SIDE, "true", Position.NONE) : options;
    }
}
