package dev.pregen.convert;

import java.util.List;
import java.util.Set;

/** What became of each generate rule. */
public record Conversion(List<RuleConversion> rules, KeptFiles kept) {
    /**
     * The YAML to keep for one original policy or exception when only these rules (by id) are converted: their
     * GeneratingPolicies, the converted exceptions, and the original with the rules that stay.
     */
    public List<ConvertedFile> files(Set<String> ruleIds) {
        return kept.with(rules.stream()
                .filter(rule -> rule instanceof RuleConversion.Converted && ruleIds.contains(rule.ruleId()))
                .map(RuleConversion.Converted.class::cast)
                .toList());
    }
}
