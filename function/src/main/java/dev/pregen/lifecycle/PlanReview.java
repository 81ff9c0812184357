package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.cluster.validation.ImmutableFields;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Applier;
import dev.pregen.render.ImmutableUpdate;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what a plan does that its user might not expect, and refuses one that deletes too much. */
final class PlanReview {
    static final int EXAMPLES = 3;

    private PlanReview() {}

    static void review(Plan plan, Map<String, Rule> rules, Previous previous, Renderer.Setup setup, RunLog log) {
        Options options = setup.options();
        reportImmutable(plan, setup, log);
        reportHeldBack(plan, rules, log);
        reportOrphans(plan, log);
        reportMissing(plan, previous, log);
        reportSecretsBesideWrappers(plan, log);
        previous.otherSets().forEach((set, itsRules) -> {
            if (previous.ledger().isEmpty() && !Collections.disjoint(itsRules, rules.keySet())) {
                log.add(Diagnostic.of(
                                OutputCode.SET_RENAMED,
                                Position.NONE,
                                "this set is new, and set " + set
                                        + " has the same rules: if it was renamed, nothing prunes its old output",
                                "run with the same --config as before, or restore the set's name")
                        .scopedTo(set));
            }
        });
        Deletions.tooMany(
                        plan.deletions().stream()
                                .map(change -> change.id() + ": " + change.reason())
                                .toList(),
                        options)
                .ifPresent(log::add);
    }

    private static void reportImmutable(Plan plan, Renderer.Setup setup, RunLog log) {
        for (Change change : plan.changes()) {
            PreviousTarget before = change.before();
            RenderedTarget target = change.written();
            if (before != null
                    && target != null
                    && ImmutableFields.exist(target.id().type(), setup.cluster().crds())) {
                ImmutableUpdate.warning(
                                before.tree(),
                                target,
                                Applier.of(setup.options()),
                                setup.cluster().crds())
                        .ifPresent(log::add);
            }
        }
    }

    private static void reportHeldBack(Plan plan, Map<String, Rule> rules, RunLog log) {
        plan.heldBack()
                .forEach((id, triggers) -> log.add(Diagnostic.of(
                                OutputCode.HELD_BACK,
                                requireNonNull(rules.get(id)).at(),
                                "nothing new is generated for " + triggers.size()
                                        + (triggers.size() == 1 ? " trigger that is" : " triggers that are")
                                        + " older than the rule",
                                "to reach them, render once with --generate-existing (option generateExisting)")
                        .about(id)
                        .listing(List.copyOf(triggers), EXAMPLES)));
    }

    private static void reportOrphans(Plan plan, RunLog log) {
        List<String> orphans = plan.orphans().stream()
                .map(change -> change.id() + " (" + change.rule() + ")")
                .toList();
        if (!orphans.isEmpty()) {
            log.add(Diagnostic.of(
                            OutputCode.ORPHANS,
                            Position.NONE,
                            "no rule gives these any more, and they stay as orphans until you render with --prune-orphans:",
                            "")
                    .listing(orphans, EXAMPLES));
        }
    }

    /** Sealing the source of an unsynchronized clone leaves the plain copies as orphans. */
    private static void reportSecretsBesideWrappers(Plan plan, RunLog log) {
        Set<ResourceId> orphans = plan.changes().stream()
                .filter(change -> change.target() == null && change.remains())
                .map(Change::id)
                .collect(Collectors.toSet());
        for (Change change : orphans.isEmpty() ? List.<Change>of() : plan.changes()) {
            RenderedTarget target = change.target();
            if (target != null
                    && change.remains()
                    && target.producedSecret().filter(orphans::contains).isPresent()) {
                log.add(
                        target.blame(
                                Diagnostic.of(
                                        OutputCode.ORPHAN_CLASHES,
                                        target.rule().at(),
                                        "an orphaned Secret has the name of the one that the cloned "
                                                + change.id().kind() + " produces",
                                        "the two would overwrite each other; pregen diff --prune-orphans shows what removing the orphans would do")));
            }
        }
    }

    /** Only the run that records a deletion tells of it. Edited targets are just counted in the summary. */
    private static void reportMissing(Plan plan, Previous previous, RunLog log) {
        Map<String, String> recorded =
                previous.ledger().map(Ledger::deletedByHand).orElse(Map.of());
        for (Change change : plan.changes()) {
            RenderedTarget target = change.target();
            if (change.isMissing()
                    && target != null
                    && !recorded.containsKey(change.id().key())) {
                log.add(target.blame(Diagnostic.of(
                        OutputCode.UNSYNCHRONIZED_DIFFERS,
                        target.rule().at(),
                        "an unsynchronized target has no file, so it counts as deleted on purpose",
                        "if the file was left out of a commit, add it; --refresh (option refresh) writes it again")));
            }
        }
    }
}
