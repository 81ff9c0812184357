package dev.pregen.convert.proof;

import dev.pregen.check.Result;
import dev.pregen.krm.Resource;
import dev.pregen.render.Rehearsal;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compares one rule with its conversion, cluster by cluster. */
final class RuleProof {
    /** Triggers are derived from one trigger for each way that the rule ends, up to this many. */
    private static final int MOST_BASES = 16;

    private final String id;
    private final Position at;
    private final Variants variants;
    private final Set<List<Object>> endings = new HashSet<>();
    private Optional<RuleVerdict> refusal = Optional.empty();
    private String unreached = "none of your resources triggers it";
    private boolean reached;
    private int real;
    private int derived;

    /** A rule, and the run that it is part of. */
    record Version(Result run, Rule rule, Rehearsal rehearsal) {
        Version(Result run, Rule rule) {
            this(run, rule, new Rehearsal(run.setup()));
        }

        boolean watches(Resource trigger) {
            return rule.watches(trigger.apiVersion(), trigger.type());
        }

        Effect effect(Subject subject) {
            return new Effect(
                    watches(subject.trigger())
                            ? rehearsal.run(rule, subject.trigger(), subject.namespace(), subject.fromSecret())
                            : Rehearsal.unwatched(rule, subject.trigger()));
        }
    }

    RuleProof(String id, Position at, Variants variants) {
        this.id = id;
        this.at = at;
        this.variants = variants;
    }

    RuleVerdict verdict() {
        return refusal.orElseGet(
                () -> reached ? new RuleVerdict.Equal(id, real, derived) : new RuleVerdict.Unproven(id, at, unreached));
    }

    boolean isRefused() {
        return refusal.isPresent();
    }

    void refuse(String reason) {
        refuse(at, reason);
    }

    private void refuse(Position place, String reason) {
        if (refusal.isEmpty()) {
            refusal = Optional.of(new RuleVerdict.NotConverted(id, place, reason));
        }
    }

    void cannotRun() {
        unreached = "only a live Kyverno runs it";
    }

    void compare(Version original, Version converted) {
        if (!settings(original.rule().flags()).equals(settings(converted.rule().flags()))) {
            refuse("its conversion has other lifecycle settings");
        }
        Result run = original.run();
        Set<Resource> triggers = new LinkedHashSet<>(run.triggers());
        if (original.rule().flags().chained()) {
            triggers.addAll(run.rendering().watched());
        }
        Deque<Subject> bases = new ArrayDeque<>();
        for (Resource trigger : triggers) {
            if (!isRefused()
                    && (original.watches(trigger) || converted.watches(trigger))
                    && run.options().resourceFilters().find(trigger).isEmpty()) {
                boolean fromSecret = run.rendering().madeFromSecrets().contains(trigger);
                Subject subject = new Subject(
                        trigger,
                        run.cluster().namespace(trigger.namespace()),
                        fromSecret,
                        fromSecret
                                ? "a generated " + trigger.kind()
                                : trigger.id().toString());
                real++;
                note(compare(subject, original, converted, bases));
            }
        }
        while (!bases.isEmpty()) {
            for (Subject subject : variants.of(bases.remove(), run.cluster().defaults())) {
                if (isRefused()) {
                    return;
                }
                derived++;
                compare(subject, original, converted, bases);
            }
        }
    }

    private void note(Effect effect) {
        reached |= effect.kind() == Effect.Kind.OBJECTS;
        if (effect.kind() == Effect.Kind.FAILURE || effect.kind() == Effect.Kind.MISSING_SOURCE) {
            unreached = "it " + effect;
        }
    }

    /** Gives the original's effect. A subject for which the rule ends in a new way joins the bases. */
    private Effect compare(Subject subject, Version original, Version converted, Deque<Subject> bases) {
        Effect effect = original.effect(subject);
        if (!effect.isUnknown()) {
            effect.differenceFrom(converted.effect(subject))
                    .ifPresent(how -> refuse(effect.at(), "for " + subject.description() + ", " + how));
        }
        if (endings.size() < MOST_BASES && endings.add(List.of(subject.trigger().type(), effect.kind(), effect.at()))) {
            bases.add(subject);
        }
        return effect;
    }

    /** Whether Kyverno takes over an existing object is no setting: it differs by dialect, and the hand-over covers it. */
    private static List<Object> settings(LifecycleFlags flags) {
        return List.of(flags.synchronize(), flags.generateExisting(), flags.orphanOnDelete(), flags.chained());
    }
}
