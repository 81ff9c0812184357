package dev.pregen.host.load;

import java.util.HashMap;
import java.util.Map;

import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.input.Followed;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the pipeline is told of a walk. */
record WalkResult(Walk walk) {
    Followed followed() {
        IdentityHashMap<Mapping, Resource> appliers = new IdentityHashMap<>();
        IdentityHashMap<Mapping, Resource> skipped = new IdentityHashMap<>();
        // Argo CD leaves the objects of an Application in the cluster that it no longer names.
        Map<String, Integer> unread = new HashMap<>();
 walk.elsewhere().forEach(application -> unread.put(application.key(), Followed.ALL));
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
            if (!visit.isHere() && !step.readings().isEmpty() && step.applied().stream().noneMatch(Appliers::isArgo)) {
 unread.put(step.object().key(), Followed.ALL);
 } else if (step.unread() > 0) { unread.put(step.object().key(), step.unread()); }
        }
        List<Resource> objects =
                walk.visits().stream().map(visit -> visit.step().object()).toList();
        return new Followed(appliers, Optional.of(applications()), walk.unfilled(), skipped, unread, objects);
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

    /** The value of option applier: the tool that applies the output, or else the first that applies anything. */
    Optional<String> applier() {
        List<Step> steps = walk.steps();
        return Stream.concat(
                        steps.stream()
                                .filter(step -> step.readings().stream()
                                        .anyMatch(reading ->
                                                !reading.appliedOutputs().isEmpty())),
                        steps.stream().filter(step -> !step.applied().isEmpty()))
                .findFirst()
                .map(step -> Appliers.isArgo(step.object()) ? "argocd" : "flux");
    }
}
