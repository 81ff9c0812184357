package dev.pregen.render;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decides who gets an id: merges equal targets, and reports those that clash with each other or with an input. */
final class Claims {
    static final int MOST_TARGETS = 2_000_000;

    /** What the run holds for a target besides its text, in bytes. */
    private static final int OVERHEAD = 256;

    private final Ownership owners;
    private final long heap;
    private final RunLog log;
    private final Map<ResourceId, RenderedTarget> granted = new LinkedHashMap<>();
    private final Map<ResourceId, Mapping> contested = new HashMap<>();

    private long held;

    Claims(Ownership owners, long heap, RunLog log) {
        this.heap = heap;
        this.owners = owners;
        this.log = log;
    }

    boolean has(ResourceId id) {
        return granted.containsKey(id);
    }

    /** Whether the target is new to the output. */
    boolean claim(RenderedTarget target) {
        if (yieldsToInput(target)) {
            return false;
        }
        RenderedTarget first = granted.putIfAbsent(target.id(), target);
        if (first != null) {
            merge(first, target);
            return false;
        }
        held += OVERHEAD + target.heldBytes();
        if (granted.size() > MOST_TARGETS) {
            throw tooMany(target, MOST_TARGETS + " resources", "");
        } else if (held > heap / 3 * 2) {
            throw tooMany(
                    target,
                    granted.size() - 1 + " resources, the limit for a heap of " + (heap >> 20) + " MiB",
                    ", or raise the heap with JDK_JAVA_OPTIONS=-Xmx4g");
        }
        return true;
    }

    private static Problem tooMany(RenderedTarget target, String limit, String otherWay) {
        return new Problem(target.blame(Diagnostic.of(
                PolicyCode.LIMIT_EXCEEDED,
                target.origin().at(),
                "the run generates more than " + limit,
                "render each cluster or application on its own" + otherWay)));
    }

    private boolean yieldsToInput(RenderedTarget target) {
        ResourceId id = target.id();
        Position at = target.origin().at();
        String owner = owners.generator(id).orElse(null);
        if (owner != null) {
            log.add(
                    target.blame(
                            Diagnostic.of(
                                    TargetCode.OWNED_ELSEWHERE,
                                    at,
                                    name(id) + " belongs to " + owner,
                                    "if this is that set, run it with its own configuration and name (--config, or configPath in a Kptfile); otherwise have the rule of one of the two exclude the trigger")));
            return true;
        }
        Position written = owners.handWritten(id).orElse(null);
        if (written == null && target.producedSecret().isPresent()) {
            // A cloned wrapper would overwrite the Secret that it produces.
            id = target.producedSecret().get();
            written = owners.handWritten(id).orElse(null);
        }
        if (written == null) {
            return false;
        }
        String clash = name(id) + " is also written by hand, at " + Sensitive.mark(written.toString());
        log.add(target.blame(
                target.rule().flags().takesOver()
                        ? Diagnostic.of(
                                TargetCode.OVERWRITES_HAND_WRITTEN,
                                at,
                                clash + ", and Kyverno would overwrite it",
                                "to keep it, exclude the trigger or set synchronize: false; to generate it instead, remove the hand-written one")
                        : displaced(target, id, clash)));
        return true;
    }

    /** Only a synchronized rule promises that the object is as the rule gives it. */
    private static Diagnostic displaced(RenderedTarget target, ResourceId id, String clash) {
        Diagnostic stays = Diagnostic.of(
                        TargetCode.HAND_WRITTEN_STAYS, target.origin().at(), clash + ", and stays as it is", "")
                .scopedTo(Sensitive.mark(Allowance.nameOf(id)));
        return target.rule().flags().synchronize()
                ? stays.withHint("to generate it instead, remove the hand-written one")
                : stays.as(Severity.NOTICE);
    }

    private void merge(RenderedTarget first, RenderedTarget second) {
        if (!contested.computeIfAbsent(first.id(), id -> content(first)).equals(content(second))) {
            log.add(second.blame(Diagnostic.of(
                    TargetCode.CONFLICTING_TARGETS,
                    second.origin().at(),
                    name(second.id()) + " is also generated, with other content, by "
                            + first.rule().id() + " (" + first.origin().at() + ") for "
                            + Sensitive.mark(first.trigger().id().toString()),
                    "give the targets different names, or exclude the trigger from one rule")));
        } else if (second.rule().flags().synchronize() && !first.rule().flags().synchronize()) {
            granted.put(second.id(), second);
        }
    }

    private static Mapping content(RenderedTarget target) {
        return Marks.strip(Applier.release(target.tree()));
    }

    /** Ids are marked so that a clash that repeats in every namespace is reported once. */
    private static String name(ResourceId id) {
        return Sensitive.mark(id.toString());
    }

    /** The granted targets in the order of their ids. They arrive almost in that order, which makes sorting cheap. */
    List<RenderedTarget> targets() {
        List<RenderedTarget> sorted = new ArrayList<>(granted.values());
        sorted.sort((a, b) -> a.id().compareTo(b.id()));
        return sorted;
    }
}
