package dev.pregen.convert.proof;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.convert.Conversion;
import dev.pregen.convert.ConvertedFile;
import dev.pregen.convert.RuleConversion;
import dev.pregen.convert.RuleConversion.Converted;
import dev.pregen.convert.RuleConversion.Refused;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A conversion, held to its originals.
 *
 * @param verdicts one for each generate rule
 * @param converted the rules that may be written
 * @param files the text that was rendered for the proof, which has only those rules in CEL
 */
public record Proof(List<RuleVerdict> verdicts, List<Converted> converted, List<ConvertedFile> files) {
    /** Takes the run of each cluster. A rule that differs is put back, and the others are proved again without it. */
    public static Proof of(Conversion conversion, Originals originals, List<Result> clusters) {
        return of(conversion.rules(), conversion::files, originals, clusters);
    }

    static Proof of(
            List<RuleConversion> rules,
            Function<Set<String>, List<ConvertedFile>> writer,
            Originals originals,
            List<Result> clusters) {
        Map<String, RuleVerdict> verdicts = new LinkedHashMap<>();
        Map<String, Converted> candidates = new LinkedHashMap<>();
        for (RuleConversion rule : rules) {
            Optional<RuleVerdict> refusal = rule instanceof Refused refused
                    ? Optional.of(new RuleVerdict.NotConverted(rule.ruleId(), refused.at(), refused.construct()))
                    : originals.refusal(rule.ruleId());
            if (refusal.isPresent()) {
                verdicts.put(rule.ruleId(), refusal.get());
            } else if (rule instanceof Converted converted) {
                candidates.put(rule.ruleId(), converted);
            }
        }
        while (true) {
            List<ConvertedFile> files = writer.apply(Set.copyOf(candidates.keySet()));
            Map<Converted, RuleProof> proofs = new LinkedHashMap<>();
            for (Converted rule : candidates.values()) {
                Node written = originals.rule(rule.ruleId());
                List<Node> parts = new ArrayList<>(List.of(written));
                originals.exceptionsTo(rule.ruleId()).forEach(exception -> parts.add(exception.body()));
                proofs.put(rule, new RuleProof(rule.ruleId(), written.at(), new Variants(parts)));
            }
            for (Result before : candidates.isEmpty() ? List.<Result>of() : clusters) {
                compare(before, swapped(before, files), proofs);
            }
            proofs.forEach((rule, proof) -> verdicts.put(rule.ruleId(), proof.verdict()));
            if (!candidates.keySet().removeIf(id -> verdicts.get(id) instanceof RuleVerdict.NotConverted)) {
                return new Proof(
                        rules.stream()
                                .map(rule -> requireNonNull(verdicts.get(rule.ruleId())))
                                .toList(),
                        List.copyOf(candidates.values()),
                        files);
            }
        }
    }

    /** The cluster's run with each file's text in the place of its original. */
    private static Run swapped(Result before, List<ConvertedFile> files) {
        Map<ResourceId, List<Resource>> replacements = new HashMap<>();
        for (ConvertedFile file : files) {
            replacements.put(
                    file.original().id(),
                    Yaml.parseAll(file.text()).stream()
                            .filter(Mapping.class::isInstance)
                            .map(Resource::of)
                            .toList());
        }
        return Pipeline.plain()
                .run(
                        before.inputs()
                                .replacing(input -> PolicyKinds.isForKyverno(input)
                                        ? replacements.getOrDefault(before.idOf(input), List.of(input))
                                        : List.of(input)),
                        List.of());
    }

    private static void compare(Result before, Run run, Map<Converted, RuleProof> proofs) {
        Result after = run.result();
        proofs.forEach((rule, proof) -> {
            String id = Rule.idOf(after.roles().place(rule.policy()), "");
            Optional<Rule> original = find(before, rule.ruleId());
            Optional<Rule> converted = find(after, id);
            boolean left = before.setup().leftRule(rule.ruleId()).isPresent();
            if (original.isPresent() && converted.isPresent()) {
                proof.compare(
                        new RuleProof.Version(before, original.get()), new RuleProof.Version(after, converted.get()));
            } else if (left
                    && (converted.isPresent() || after.setup().leftRule(id).isPresent())) {
                proof.cannotRun();
            } else if (left || original.isPresent()) {
                proof.refuse("its conversion does not run" + cause(run, id));
            }
        });
        // The whole render also shows what rules do to each other. One wrong rule could implicate the right ones there.
        if (proofs.values().stream().noneMatch(RuleProof::isRefused)) {
            proofs.forEach((rule, proof) -> {
                List<RenderedTarget> old = before.rendering().targets().stream()
                        .filter(target -> target.rule().id().equals(rule.ruleId()))
                        .toList();
                Set<ResourceId> ids = old.stream().map(RenderedTarget::id).collect(Collectors.toSet());
                Effect.difference(
                                old,
                                after.rendering().targets().stream()
                                        .filter(target -> ids.contains(target.id()))
                                        .toList())
                        .ifPresent(how -> proof.refuse("in a whole render, "
                                + (old.stream()
                                                .anyMatch(target ->
                                                        target.origin().sensitive())
                                        ? Sensitive.hide(how)
                                        : Sensitive.reveal(how))));
            });
        }
    }

    private static Optional<Rule> find(Result run, String id) {
        return run.rules().stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    private static String cause(Run run, String id) {
        return run.diagnostics().stream()
                .filter(said ->
                        said.severity() != Severity.NOTICE && said.subject().equals(id))
                .map(Diagnostic::message)
                .map(message -> ": " + Sensitive.hide(message))
                .findFirst()
                .orElse("");
    }
}
