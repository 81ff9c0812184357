package dev.pregen.report.explain;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One rule and one trigger, with all that the run has to say of them. Its texts may be shown.
 *
 * @param said the run's diagnostics for this pair
 * @param fates what becomes of its targets, and of those that it gave earlier
 */
public record ExplainedRule(RuleResult verdict, List<Diagnostic> said, List<Fate> fates) {
    public enum State {
        GENERATED("generated", Ansi.Tone.GOOD),
        SKIPPED("skipped", Ansi.Tone.FAINT),
        KEPT("kept", Ansi.Tone.NOTABLE),
        HELD("held", Ansi.Tone.NOTABLE),
        FAILED("failed", Ansi.Tone.BAD);

        final String word;
        final Ansi.Tone tone;

        State(String word, Ansi.Tone tone) {
            this.word = word;
            this.tone = tone;
        }
    }

    /** What happens to an object. The word is that of a {@link Change.Action}, or one of the constants here. */
    record Fate(ResourceId id, String word, String reason) {
        static final String HELD = "held";
        static final String UNWRITTEN = "not written";

        static Fate of(Change change) {
            return new Fate(change.id(), change.action().done(), change.reason());
        }
    }

    public Rule rule() {
        return verdict.rule();
    }

    public Resource trigger() {
        return verdict.trigger();
    }

    public State state() {
        if (said.stream().anyMatch(Diagnostic::isError)) {
            return State.FAILED;
        } else if (has(Fate.HELD)
                || (verdict.heldBack()
                        && (fates.isEmpty() || !verdict.problems().isEmpty()))) {
            return State.HELD;
        } else if (has(Change.Action.KEEP.done())) {
            return State.KEPT;
        }
        boolean sourceDeleted =
                verdict.manifests().isEmpty() && verdict.sources().stream().anyMatch(source -> !source.found());
        return verdict.outcome() instanceof Outcome.Generated && !sourceDeleted ? State.GENERATED : State.SKIPPED;
    }

    private boolean has(String word) {
        return fates.stream().anyMatch(fate -> fate.word().equals(word));
    }

    /** The step that turned the trigger away, or "". */
    String stage() {
        return verdict.outcome() instanceof Outcome.Skipped skip
                ? skip.stage().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                : "";
    }

    /** The clause that decided. */
    Position at() {
        return verdict.outcome() instanceof Outcome.Skipped skip ? skip.at() : rule().at();
    }

    public String reason() {
        if (verdict.outcome() instanceof Outcome.Skipped skip) {
            return verdict.show(skip.reason().get());
        } else if (state() == State.HELD) {
            return "the trigger is older than the rule; set generateExisting in the policy, or render once with --generate-existing";
        }
        return verdict.outcome() instanceof Outcome.Generated
                        && verdict.manifests().isEmpty()
                        && said.isEmpty()
                ? "the rule applies, but gives no object: its list is empty, or its source is its target"
                : "";
    }

    /** A pair that is held back has failures that the run does not count yet. */
    List<Diagnostic> diagnostics() {
        if (state() != State.HELD) {
            return said;
        }
        return Stream.concat(
                        said.stream(),
                        verdict.problems().stream()
                                .map(problem -> Diagnostic.of(
                                                ReportCode.WOULD_FAIL,
                                                problem.at(),
                                                "it would fail: " + problem.message(),
                                                problem.hint())
                                        .settled(verdict.sensitive())))
                .toList();
    }

    List<String> lookups() {
        return verdict.reads().stream().map(this::describe).distinct().toList();
    }

    private String describe(Lookups.Read read) {
        if (!read.name().isEmpty()) {
            // The name of an input is no secret. One that found nothing may have been made from a Secret.
            String place = Phrases.place(new ResourceId(read.type(), read.namespace(), read.name()));
            return (read.forClone() ? "clone " : "get ") + read.type().kind() + " "
                    + (read.found() > 0 ? place + ": found" : verdict.show(Sensitive.mark(place)) + ": not found");
        }
        return verdict.show("list " + read.type().kind()
                + (read.namespace().isEmpty()
                        ? ""
                        : " in " + (read.found() > 0 ? read.namespace() : Sensitive.mark(read.namespace())))
                + (read.selector().requirements().isEmpty()
                        ? ""
                        : " with " + Sensitive.mark(read.selector().toString()))
                + ": " + read.found() + " found");
    }

    Mapping json() {
        return Mapping.builder()
                .put("trigger", trigger().id().key())
                .put("rule", rule().id())
                .put("state", state().word)
                .put("stage", stage())
                .put("at", at().known() ? at().toString() : "")
                .put("reason", reason())
                .put("lookups", Sequence.ofTexts(lookups()))
                .put(
                        "targets",
                        Sequence.of(fates.stream()
                                .map(fate -> Mapping.builder()
                                        .put("id", fate.id().key())
                                        .put("action", fate.word())
                                        .put("reason", fate.reason())
                                        .build())
                                .toList()))
                .put(
                        "diagnostics",
                        Sequence.of(
                                diagnostics().stream().map(ExplainedRule::json).toList()))
                .build();
    }

    static Mapping json(Diagnostic diagnostic) {
        return Mapping.builder()
                .put("severity", diagnostic.severity().word())
                .put("at", diagnostic.at().known() ? diagnostic.at().toString() : "")
                .put("message", Sensitive.hide(diagnostic.message()))
                .put("hint", Sensitive.hide(diagnostic.hint()))
                .build();
    }
}
