package dev.pregen.check;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.input.Followed;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.Previous;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A trigger that leaves the inputs takes its targets with it. That is wrong if its applier leaves it in the cluster, or if it
 * has only gone out of pregen's sight, and only the ledger can tell.
 */
public final class StayingTriggers {
    private StayingTriggers() {}

    /** What the next run must know. */
    public static Ledger.Routes routes(Result result) {
        Followed followed = result.inputs().followed();
        if (!followed.any()) {
            return Ledger.Routes.NONE;
        }
        Ledger.Routes routes = new Ledger.Routes(new HashSet<>(), new HashSet<>());
        for (RenderedTarget target : result.rendering().targets()) {
            Resource object = target.trigger();
            boolean fresh = true;
            while (fresh && followed.applierOf(object).isPresent()) {
                Resource applier = followed.applierOf(object).get();
                if (Appliers.outlasts(object, applier)) {
                    routes.unpruned().add(object.key());
                }
                fresh = routes.followed().add(applier.key());
                followed.doubts()
                        .getOrDefault(applier.key(), List.of())
                        .forEach(doubt -> routes.followed().add(applier.key() + " " + doubt.state()));
                object = applier;
            }
            if (followed.applierOf(object).isEmpty()
                    && routes.followed().contains(object.key())
                    && ArgoKinds.leavesItsOwn(object)) {
                routes.unpruned().add(object.key());
            }
        }
        return routes;
    }

    public static void check(Result result, RunLog log) {
        Optional<Ledger> ledger = result.inputs().previous().flatMap(Previous::ledger);
        if (ledger.isEmpty() || result.plan().count(Change.Action.DELETE) == 0) {
            return;
        }
        Ledger.Routes before = ledger.get().routes();
        Followed followed = result.inputs().followed();
        Set<String> present = Stream.concat(result.triggers().stream(), followed.objects().stream())
                .map(Resource::key)
                .collect(Collectors.toSet());
        String tool = Applier.of(result.options()) == Applier.ARGOCD ? "Argo CD" : "Flux";
        Map<String, List<Change>> lost = result.plan().deletions().stream()
                .collect(Collectors.groupingBy(
                        change -> requireNonNull(change.before()).marks().trigger()));
        lost.keySet().removeAll(present);
        SortedMap<String, String> reasons = new TreeMap<>();
        before.unpruned().stream()
                .filter(key -> !present.contains(key))
                .forEach(key -> reasons.put(
                        key,
                        " has left the inputs, and " + tool + " does not prune it"
                                + (key.startsWith(ArgoKinds.APPLICATION + "/") ? ", or what it has applied" : "")));
        followed.doubts()
                .forEach((key, doubts) -> doubts.stream()
                        .filter(doubt -> !before.followed().contains(key + " " + doubt.state()))
                        .forEach(doubt -> reasons.putIfAbsent(key, " " + doubt.reason())));
        followed.skipped()
                .values()
                .forEach(object -> reasons.put(result.idOf(object).key(), " is passed over by " + tool));
        reasons.forEach((key, reason) -> {
            // The ledger does not say which triggers came through which followed object.
            List<Change> changes = before.followed().contains(key)
                    ? lost.values().stream().flatMap(List::stream).toList()
                    : lost.getOrDefault(key, List.of());
            ResourceId.fromKey(key)
                    .filter(id -> !changes.isEmpty())
                    .ifPresent(id -> log.add(Diagnostic.of(
                                    OutputCode.NAMESPACE_STAYS,
                                    Position.NONE,
                                    id + reason
                                            + ". So the cluster may keep the triggers of these, which would be deleted:",
                                    "delete those triggers from the cluster first, or list their manifests under resources")
                            .listing(
                                    changes.stream()
                                            .map(change -> change.id().toString())
                                            .sorted()
                                            .toList(),
                                    3)
                            .scopedTo(Allowance.nameOf(id))));
        });
    }
}
