package dev.pregen.lifecycle;

import dev.pregen.cluster.Cluster;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.History;
import dev.pregen.render.Renderer;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Follows a render: holds back new rules, decides which failures count, and notes what the plan will need. */
public final class RenderRecord implements History {
    final Map<Pair, String> skipped = new HashMap<>();
    final Set<String> sources = new HashSet<>();
    final Set<Pair> fired = new HashSet<>();
    final Set<Pair> excepted = new HashSet<>();

    /** Pairs whose evaluation stopped at a deleted source, so that nothing is known of their other targets. */
    final Set<Pair> interrupted = new HashSet<>();

    /** The failures of pairs that are held back, by the key of their trigger. */
    final Map<String, List<RuleResult>> excused = new HashMap<>();

    final Ledger ledger;

    private final Optional<Previous> previous;
    private final boolean generateExisting;
    private final Cluster cluster;
    private final RunLog findings;
    private final Consumer<RuleResult> observer;
    private final Map<Resource, String> digests = new HashMap<>();

    public RenderRecord(
            Renderer.Setup setup, Optional<Previous> previous, RunLog findings, Consumer<RuleResult> observer) {
        this.previous = previous;
        this.ledger = previous.isPresent() && previous.get().ledger().isPresent()
                ? previous.get().ledger().get()
                : Ledger.empty(setup.set());
        this.generateExisting = setup.options().isOn(Option.GENERATE_EXISTING);
        this.cluster = setup.cluster();
        this.findings = findings;
        this.observer = observer;
    }

    String digest(Resource trigger) {
        return digests.computeIfAbsent(trigger, Ledger::digest);
    }

    @Override
    public boolean holdsBack(Rule rule, Resource trigger) {
        if (generateExisting
                || rule.flags().generateExisting()
                || ledger.triggers().isEmpty()) {
            return false;
        }
        if (!ledger.rules().containsKey(rule.id())) {
            return ledger.triggers().contains(trigger.id().key());
        }
        String digest = ledger.skipped().get(Pair.of(rule, trigger));
        return digest != null && digest.equals(digest(trigger));
    }

    @Override
    public boolean gave(ResourceId target) {
        return previous.isPresent()
                && (previous.get().targets().containsKey(target)
                        || ledger.unsynchronized().containsKey(target.key()));
    }

    @Override
    public void record(RuleResult verdict, boolean withheld) {
        observer.accept(verdict);
        List<Diagnostic> failures = failures(verdict);
        if (!verdict.heldBack()) {
            report(verdict, failures);
        } else if (!failures.isEmpty()) {
            excused.computeIfAbsent(verdict.trigger().id().key(), key -> new ArrayList<>())
                    .add(verdict);
        }
        if (previous.isPresent()) {
            note(verdict, withheld);
        }
    }

    void report(RuleResult verdict, List<Diagnostic> failures) {
        for (Diagnostic failure : failures) {
            findings.add(verdict.blame(failure), verdict.sensitive());
        }
    }

    /** The pair's errors. A source that the ledger remembers was deleted, which is none. */
    List<Diagnostic> failures(RuleResult verdict) {
        if (deletedSource(verdict).isPresent()) {
            return List.of();
        }
        List<Diagnostic> failures = verdict.problems();
        for (RuleResult.SourceRequest source : verdict.sources()) {
            if (!source.found() && !ledger.sources().contains(source.id().key())) {
                failures = new ArrayList<>(failures);
                failures.add(MissingSources.neverSeen(source, cluster));
            }
        }
        return failures;
    }

    private Optional<ResourceId> deletedSource(RuleResult verdict) {
        return verdict.outcome() instanceof Outcome.Failed failed
                ? failed.notFound().filter(id -> ledger.sources().contains(id.key()))
                : Optional.empty();
    }

    private void note(RuleResult verdict, boolean withheld) {
        Pair pair = Pair.of(verdict.rule(), verdict.trigger());
        if (withheld) {
            skipped.put(pair, digest(verdict.trigger()));
        }
        if (verdict.outcome() instanceof Outcome.Generated) {
            fired.add(pair);
        } else if (verdict.outcome() instanceof Outcome.Skipped skip && skip.stage() == Outcome.Stage.EXCEPTION) {
            excepted.add(pair);
        }
        for (RuleResult.SourceRequest source : verdict.sources()) {
            if (source.found()) {
                sources.add(source.id().key());
            } else if (ledger.sources().contains(source.id().key())) {
                noteDeleted(verdict, source.id(), source.at(), "");
            }
        }
        Optional<ResourceId> deleted = deletedSource(verdict);
        if (deleted.isPresent()) {
            interrupted.add(pair);
            noteDeleted(
                    verdict,
                    deleted.get(),
                    verdict.problems().get(0).at(),
                    "; the policy reads it too, so its other targets stay as they are, and no new one is made");
        }
    }

    private void noteDeleted(RuleResult verdict, ResourceId source, Position at, String consequence) {
        sources.add(source.key());
        findings.add(
                verdict.blame(MissingSources.deleted(source, verdict.rule(), at, consequence)), verdict.sensitive());
    }
}
