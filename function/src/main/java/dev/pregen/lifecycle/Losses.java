package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Allowance;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Collects what a plan gives up, and warns of the part that a slip may have caused. */
final class Losses {
    private final Map<String, Rule> rules;
    private final RenderRecord record;
    private final Predicate<ResourceId> exists;
    private final List<Resource> resources;
    private final Set<String> released = new HashSet<>();
    private final SortedMap<String, List<Change>> deletedByRule = new TreeMap<>();
    private final SortedMap<String, List<Change>> deletedByNamespace = new TreeMap<>();
    private final SortedMap<String, List<Change>> orphanedByRule = new TreeMap<>();

    /** @param exists whether an object is among the inputs, or is generated and so may trigger a chained rule */
    Losses(Map<String, Rule> rules, RenderRecord record, Predicate<ResourceId> exists, List<Resource> resources) {
        this.resources = resources;
        this.rules = rules;
        this.record = record;
        this.exists = exists;
    }

    /** An implied Namespace that leaves the output. It must come before its contents. */
    Change released(Change namespace) {
        released.add(namespace.id().name());
        return namespace;
    }

    /** A deletion that the user has not asked for by name. */
    Change deleted(Change change) {
        if (released.contains(change.id().namespace())) {
            add(deletedByNamespace, change.id().namespace(), change);
        } else if (!record.givesAnything(change.rule())) {
            add(deletedByRule, change.rule(), change);
        }
        return change;
    }

    /** A new orphan that nothing says to keep. */
    Change orphaned(Change change) {
        add(orphanedByRule, change.rule(), change);
        return change;
    }

    boolean hasTrigger(Marks target) {
        return ResourceId.fromKey(target.trigger()).filter(exists).isPresent();
    }

    private static void add(Map<String, List<Change>> groups, String name, Change change) {
        groups.computeIfAbsent(name, first -> new ArrayList<>()).add(change);
    }

    void report(RunLog log) {
        deletedByRule.forEach((rule, lost) -> {
            if (!wentWithTheirTriggers(lost)) {
                log.add(listing(emptied(rule, lost), lost));
            }
        });
        deletedByNamespace.forEach((name, lost) -> log.add(listing(
                Diagnostic.of(
                                OutputCode.NAMESPACE_STAYS,
                                Position.NONE,
                                "nothing implies Namespace " + name + " any more. It stays in the cluster, but "
                                        + objects(lost) + " in it would be deleted",
                                "delete the Namespace from the cluster first, or write a manifest for it")
                        .scopedTo(Allowance.nameOf(ResourceId.ofNamespace(name))),
                lost)));
        orphanedByRule.forEach((rule, kept) -> log.add(listing(
                Diagnostic.of(
                                OutputCode.ORPHANED,
                                Position.NONE,
                                "the rule is gone, and nothing says whether to delete " + objects(kept)
                                        + " that it gave",
                                "restore the rule if it went by mistake; --prune-orphans (option pruneOrphans) deletes them, and all other orphans")
                        .about(rule),
                kept)));
    }

    private Diagnostic emptied(String id, List<Change> lost) {
        Rule rule = rules.get(id);
        String outcome = ", so " + objects(lost) + " would be deleted";
        Optional<RuleResult.SourceRequest> source = record.missingSource(Pair.of(marks(lost.get(0))));
        return (rule == null
                        ? Diagnostic.of(
                                OutputCode.RULE_EMPTIED,
                                Position.NONE,
                                "the rule no longer runs" + outcome,
                                "check that its policy is still among the policies")
                        : Diagnostic.of(
                                OutputCode.RULE_EMPTIED,
                                rule.at(),
                                "the rule now gives nothing" + outcome,
                                source.isPresent()
                                        ? "restore its clone source, or pass that with --context"
                                        : "pregen explain --rule " + id + " says why"))
                .about(id);
    }

    /**
     * Whether each trigger has left the inputs, and the inputs still look whole. They do not if they are empty, or if
     * several Namespaces have left and none remains.
     */
    private boolean wentWithTheirTriggers(List<Change> lost) {
        Set<ResourceId> namespaces = new HashSet<>();
        for (Change change : lost) {
            Optional<ResourceId> trigger = ResourceId.fromKey(marks(change).trigger());
            if (trigger.isEmpty() || exists.test(trigger.get())) {
                return false;
            } else if (trigger.get().type().equals(GroupKind.NAMESPACE)) {
                namespaces.add(trigger.get());
            }
        }
        return resources.stream()
                .anyMatch(resource ->
                        namespaces.size() > 1 ? resource.isNamespace() : !PolicyKinds.isForKyverno(resource));
    }

    private static Marks marks(Change leftover) {
        return requireNonNull(leftover.before()).marks();
    }

    private static String objects(List<Change> changes) {
        return changes.size() + (changes.size() == 1 ? " object" : " objects");
    }

    private static Diagnostic listing(Diagnostic warning, List<Change> changes) {
        return warning.listing(
                changes.stream().map(change -> change.id().toString()).toList(), Deletions.MOST_NAMED);
    }
}
