package dev.pregen.convert;

import dev.pregen.classic.ClassicDialect;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts together what takes the place of each policy and exception. */
public final class KeptFiles {
    private final List<OriginalText> originals;
    private final Map<Resource, Resource> origins;

    /** @param origins the classic exception that each new one was made from */
    KeptFiles(List<OriginalText> originals, Map<Resource, Resource> origins) {
        this.originals = originals;
        this.origins = origins;
    }

    List<ConvertedFile> with(List<RuleConversion.Converted> converted) {
        Map<String, Resource> policies = converted.stream()
                .collect(Collectors.toMap(
                        RuleConversion::ruleId, RuleConversion.Converted::policy, (first, second) -> first));
        List<ConvertedFile> files = new ArrayList<>();
        for (OriginalText original : originals) {
            List<Resource> added = new ArrayList<>();
            List<Node> staying = new ArrayList<>();
            if (ClassicDialect.isException(original.resource())) {
                converted.stream()
                        .flatMap(rule -> rule.exceptions().stream())
                        .filter(exception -> original.resource().equals(origins.get(exception)))
                        .forEach(added::add);
                original.items()
                        .forEach(item ->
                                stillNeeded(item.mapping(), policies.keySet()).ifPresent(staying::add));
            } else {
                for (Node rule : original.items()) {
                    Optional.ofNullable(policies.get(Rule.idOf(original.resource(), rule.text("name"))))
                            .ifPresentOrElse(added::add, () -> staying.add(rule));
                }
            }
            List<String> documents = new ArrayList<>();
            added.forEach(resource -> documents.add(resource.at().source().text()));
            if (!staying.isEmpty() || added.isEmpty()) {
                documents.add(original.with(staying));
            }
            files.add(new ConvertedFile(original.resource(), String.join("---\n", documents)));
        }
        return files;
    }

    /** An item of an exception, less the names that fit only converted rules. */
    private Optional<Node> stillNeeded(Mapping item, Set<String> converted) {
        List<String> patterns = item.texts("ruleNames").stream()
                .filter(pattern -> {
                    List<String> named = ruleIds(item.text("policyName"), pattern);
                    return named.isEmpty() || !converted.containsAll(named);
                })
                .toList();
        return patterns.isEmpty() ? Optional.empty() : Optional.of(item.with("ruleNames", Sequence.ofTexts(patterns)));
    }

    private List<String> ruleIds(String policyName, String pattern) {
        return originals.stream()
                .map(OriginalText::resource)
                .filter(policy -> Rule.idOf(policy, "").equals(policyName.replace('/', ':')))
                .flatMap(policy -> policy.body().list("spec", "rules").stream()
                        .map(rule -> rule.text("name"))
                        .filter(name -> Wildcard.matches(pattern, name))
                        .map(name -> Rule.idOf(policy, name)))
                .toList();
    }
}
