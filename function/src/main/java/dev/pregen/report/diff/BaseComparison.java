package dev.pregen.report.diff;

import dev.pregen.check.Result;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Plan;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares the output as a run would leave it with the output at a Git ref. */
public final class BaseComparison {
    private BaseComparison() {}

    /** Takes what the output folder held then. Only the objects of the run's set count. */
    public static Diff of(Result run, List<Resource> committed) {
        Map<ResourceId, Resource> gone = generated(run.inputs().set(), committed);
        Redaction redaction = new Redaction(run);
        List<ObjectDiff> differences = new ArrayList<>();
        Map<ResourceId, String> reasons = new HashMap<>();
        int same = 0;
        for (Change change : run.plan().changes()) {
            Optional<Mapping> after = change.after();
            Resource before = after.isEmpty() ? null : gone.remove(change.id());
            if (after.isEmpty()) {
                reasons.put(change.id(), change.reason());
            } else if (before != null && before.body().equals(after.get())) {
                same++;
            } else if (before != null) {
                differences.add(ObjectDiff.update(change, "", before.body(), after.get(), redaction));
            } else {
                differences.add(new ObjectDiff(
                        ObjectDiff.Kind.CREATE,
                        change.id(),
                        change.rule(),
                        "",
                        redaction.fields(change.id(), change.target(), Mapping.empty(), Diff.content(after.get()))));
            }
        }
        return withDeletions(differences, gone, reasons, same, run.plan());
    }

    /** For a cluster that the PolicySet no longer has. */
    public static Diff removal(String set, List<Resource> committed) {
        return withDeletions(new ArrayList<>(), generated(set, committed), Map.of(), 0, Plan.NOTHING);
    }

    private static Map<ResourceId, Resource> generated(String set, List<Resource> committed) {
        Map<ResourceId, Resource> generated = new HashMap<>();
        for (Resource resource : committed) {
            if (Marks.of(resource.body())
                    .filter(marks -> marks.set().equals(set))
                    .isPresent()) {
                generated.put(resource.id(), resource);
            }
        }
        return generated;
    }

    private static Diff withDeletions(
            List<ObjectDiff> differences,
            Map<ResourceId, Resource> gone,
            Map<ResourceId, String> reasons,
            int same,
            Plan plan) {
        gone.forEach((id, resource) -> {
            String rule = Marks.of(resource.body()).orElseThrow().rule();
            differences.add(
                    rule.equals(Marks.IMPLIED_NAMESPACES)
                            ? new ObjectDiff(ObjectDiff.Kind.RELEASE, id, rule, Change.NEVER_PRUNED, List.of())
                            : new ObjectDiff(
                                    ObjectDiff.Kind.DELETE, id, rule, reasons.getOrDefault(id, ""), List.of()));
        });
        differences.sort(Comparator.comparing(ObjectDiff::id));
        return new Diff(
                List.of(ObjectDiff.Kind.CREATE, ObjectDiff.Kind.UPDATE, ObjectDiff.Kind.DELETE),
                differences,
                same,
                List.of(),
                plan);
    }
}
