package dev.pregen.report.explain;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one rule made of one trigger, with the messages and changes that followed. Its texts hold no Secret's value.
 *
 * @param reported the run's diagnostics for this rule and trigger
 * @param fates what the run does with the targets, including those that only an earlier run generated
 */
public record ExplainedRule(RuleResult result, List<Diagnostic> reported, List<TargetFate> fates) {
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

    /** Explains each result: in the order of the triggers, and for each trigger in the order of the rules. */
    public static List<ExplainedRule> all(Run run, List<RuleResult> results) {
        Map<String, Integer> order = new HashMap<>();
        run.result().rules().forEach(rule -> order.put(rule.id(), order.size()));
        return results.stream()
                .map(new RunIndex(run)::explain)
                .sorted(Comparator.comparing(
                                (ExplainedRule each) -> each.trigger().id())
                        .thenComparing(each -> order.getOrDefault(each.rule().id(), 0)))
                .toList();
    }

    public Rule rule() {
        return result.rule();
    }

    public Resource trigger() {
        return result.trigger();
    }

    public State state() {
        if (reported.stream().anyMatch(Diagnostic::isError)) {
            return State.FAILED;
        } else if (has(TargetFate.HELD)
                || (result.heldBack() && (fates.isEmpty() || !result.problems().isEmpty()))) {
            return State.HELD;
        } else if (has(Change.Action.KEEP.done())) {
            return State.KEPT;
        }
        boolean sourceDeleted =
                result.manifests().isEmpty() && result.sources().stream().anyMatch(source -> !source.found());
        return result.outcome() instanceof Outcome.Generated && !sourceDeleted ? State.GENERATED : State.SKIPPED;
    }

    private boolean has(String word) {
        return fates.stream().anyMatch(fate -> fate.word().equals(word));
    }

    /** The step that turned the trigger away, or "". */
    String stage() {
        return result.outcome() instanceof Outcome.Skipped skip
                ? skip.stage().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                : "";
    }

    /** The clause that decided. */
    Position at() {
        return result.outcome() instanceof Outcome.Skipped skip ? skip.at() : rule().at();
    }

    public String reason() {
        if (result.outcome() instanceof Outcome.Skipped skip) {
            return result.show(skip.reason().get());
        } else if (state() == State.HELD) {
            return "the trigger is older than the rule; set generateExisting in the policy, or render once with --generate-existing";
        }
        return result.outcome() instanceof Outcome.Generated
                        && result.manifests().isEmpty()
                        && reported.isEmpty()
                ? "the rule applies, but gives no object: its list is empty, or its source is its target"
                : "";
    }

    /** The reported diagnostics. If a new rule passes over an existing trigger, also the errors that the run ignored. */
    List<Diagnostic> diagnostics() {
        if (state() != State.HELD) {
            return reported;
        }
        return Stream.concat(
                        reported.stream(),
                        result.problems().stream()
                                .map(problem -> Diagnostic.of(
                                                ReportCode.WOULD_FAIL,
                                                problem.at(),
                                                "it would fail: " + problem.message(),
                                                problem.hint())
                                        .settled(result.sensitive())))
                .toList();
    }

    List<String> lookups() {
        return result.reads().stream().map(this::describe).distinct().toList();
    }

    private String describe(Lookups.Read read) {
        if (!read.name().isEmpty()) {
            // The name of an input is no secret. One that found nothing may have been made from a Secret.
            String place = Phrases.place(new ResourceId(read.type(), read.namespace(), read.name()));
            return (read.forClone() ? "clone " : "get ") + read.type().kind() + " "
                    + (read.found() > 0 ? place + ": found" : result.show(Sensitive.mark(place)) + ": not found");
        }
        return result.show("list " + read.type().kind()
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
                .put("trigger", trigger().key())
                .put("rule", rule().id())
                .put("state", state().word)
                .put("stage", stage())
                .put("at", at().known() ? at().toString() : "")
                .put("reason", reason())
                .put("lookups", Sequence.ofTexts(lookups()))
                .put(
                        "targets",
                        Sequence.of(
                                fates,
                                fate -> Mapping.of("id", fate.id().key())
                                        .with("action", fate.word())
                                        .with("reason", fate.reason())))
                .put("diagnostics", Sequence.of(diagnostics(), ExplainedRule::json))
                .build();
    }

    static Mapping json(Diagnostic diagnostic) {
        return Mapping.of("severity", diagnostic.severity().word())
                .with("code", diagnostic.code().id())
                .with("at", diagnostic.at().known() ? diagnostic.at().toString() : "")
                .with("message", Sensitive.hide(diagnostic.message()))
                .with("hint", Sensitive.hide(diagnostic.hint()));
    }
}
