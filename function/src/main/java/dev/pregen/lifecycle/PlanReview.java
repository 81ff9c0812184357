package dev.pregen.lifecycle;

import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what a plan does that its user might not expect, and refuses one that deletes too much. */
final class PlanReview {
    private static final int EXAMPLES = 3;

    private PlanReview() {}

    static void review(Plan plan, Map<String, Rule> rules, Previous previous, Options options, RunLog log) {
        reportSkipped(plan.ledger().orElseThrow(), rules, log);
        reportOutdated(plan, log);
        reportSecretsBesideWrappers(plan, log);
        previous.otherSets().forEach((set, itsRules) -> {
            if (previous.ledger().isEmpty() && !Collections.disjoint(itsRules, rules.keySet())) {
                log.add(Diagnostic.of(
                        OutputCode.SET_RENAMED,
                        Position.NONE,
                        "this set is new, and set " + set
                                + " has the same rules: if it was renamed, nothing prunes its old output",
                        "restore the name, or delete that set's files and ledger"));
            }
        });
        List<Change> deletions = plan.changes().stream()
                .filter(change -> change.action() == Change.Action.DELETE)
                .toList();
        if (deletions.size() > options.maxDeletions()) {
            log.add(Diagnostic.of(
                            OutputCode.TOO_MANY_DELETIONS,
                            Position.NONE,
                            "the run would delete " + deletions.size() + ", and maxDeletions is "
                                    + options.maxDeletions() + ":",
                            "check that the inputs are complete; pregen diff lists every deletion. Raise --max-deletions if they are meant")
                    .listing(
                            deletions.stream()
                                    .map(change -> change.id() + ": " + change.reason())
                                    .toList(),
                            EXAMPLES));
        }
    }

    private static void reportSkipped(Ledger ledger, Map<String, Rule> rules, RunLog log) {
        Map<String, Long> counts =
                ledger.skipped().keySet().stream().collect(Collectors.groupingBy(Pair::rule, Collectors.counting()));
        rules.forEach((id, rule) -> {
            long count = counts.getOrDefault(id, 0L);
            if (count > 0) {
                log.add(Diagnostic.of(
                                OutputCode.HELD_BACK,
                                rule.at(),
                                "nothing new is generated for " + count
                                        + (count == 1 ? " trigger that is" : " triggers that are")
                                        + " older than the rule",
                                "set generateExisting in the policy, or render once with --generate-existing (option generateExisting)")
                        .about(id));
            }
        });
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
                log.add(target.blame(Diagnostic.of(
                        OutputCode.ORPHAN_CLASHES,
                        target.rule().at(),
                        "an orphaned Secret has the name of the one that the cloned "
                                + change.id().kind() + " produces",
                        "delete the orphan's file")));
            }
        }
    }

    private static void reportOutdated(Plan plan, RunLog log) {
        for (Change change : plan.changes()) {
            RenderedTarget target = change.target();
            if (change.action() == Change.Action.KEEP
                    && target != null
                    && !change.after().equals(Optional.of(target.tree()))) {
                log.add(target.blame(Diagnostic.of(
                        OutputCode.UNSYNCHRONIZED_DIFFERS,
                        target.rule().at(),
                        change.before() == null
                                ? "an unsynchronized target was deleted by hand, and stays deleted"
                                : "an unsynchronized target differs from the rule, and stays as it is",
                        "--refresh (option refresh) writes it again")));
            }
        }
    }
}
